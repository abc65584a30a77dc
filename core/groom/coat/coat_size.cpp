#include "core/groom/coat/coat_size.h"

#include "core/model/fields/field_table.h"

#include <algorithm>

namespace coif {
namespace {

constexpr float wolfArea = 1.3f;
/// Fur grows more slowly than its animal: a bear's is three times a cat's, though the bear is five times as
/// long.
constexpr float lengthPower = 0.75f;
/// The fibres' side area over the skin's. Leaning, clumping and cuts waste about half, and e^-3 is 5%.
constexpr float hidingDepth = 6.5f;

/// A length or a frequency, for a coat that is `scale` times as long.
FieldValue scaled(const FieldInfo& field, const FieldValue& value, float scale) {
    const auto* number = std::get_if<float>(&value);
    const bool isLength = field.unit == Unit::Metres || field.unit == Unit::Millimetres;
    if (!number || (!isLength && field.unit != Unit::PerMetre))
        return value;
    return float(
        std::clamp<double>(isLength ? *number * scale : *number / scale, field.range.min, field.range.max));
}

} // namespace

void scaleCoat(std::span<GroomFields* const> grooms, float area) {
    const float scale = std::pow(area / wolfArea, 0.5f * lengthPower);
    const float crowding = area / wolfArea / (scale * scale);
    float strands = 0;
    for (const GroomFields* fields : grooms)
        strands += crowding * float(fields->strands);
    for (GroomFields* fields : grooms) {
        const auto isOwn = [&](std::string_view name) { return fields->setByHand.contains(name); };
        for (const Field<GroomFields>& field : groomFields()) {
            if (!isOwn(field.name) && field.group != FieldGroup::Mask)
                field.set(*fields, scaled(field, field.get(*fields), scale));
        }
        // A few strands, such as whiskers, are counted and not spread.
        if (constexpr int step = 1000; !isOwn("strands") && fields->strands >= step)
            fields->strands = step * std::max(1, int(float(fields->strands) * crowding *
                                                     std::min(coatBudget / strands, 1.0f) / step));
        for (Modifier& modifier : fields->modifiers) {
            for (std::size_t i = 0; i < modifier.values.size(); ++i)
                modifier.values[i] = scaled(modifier.type->fields[i], modifier.values[i], scale);
            if (modifier.type->makesClumps)
                modifier.set("count", std::max(1, int(crowding * float(modifier.get<int>("count")))));
        }
    }
}

void widenToCover(std::span<GroomFields* const> grooms, std::span<const int> counts, float area) {
    float depth = 0;
    for (std::size_t i = 0; i < grooms.size(); ++i) {
        const GroomFields& fields = *grooms[i];
        if (fields.setByHand.contains("widthRoot") || fields.setByHand.contains("widthTip") ||
            fields.setByHand.contains("density") || fields.setByHand.contains("length") ||
            fields.lengthMode != LengthMode::Metres)
            return;
        depth += float(counts[i]) * fields.density * 0.0005f * (fields.widthRoot + fields.widthTip) *
                 fields.length * (1 - 0.5f * fields.lengthVariation) / area;
    }
    if (!(depth > 0 && depth < hidingDepth))
        return;
    for (GroomFields* fields : grooms) {
        for (const Field<GroomFields>& field : groomFields()) {
            if (field.name == "widthRoot" || field.name == "widthTip")
                field.set(*fields, scaled(field, field.get(*fields), hidingDepth / depth));
        }
    }
}

} // namespace coif
