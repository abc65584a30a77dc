#include "core/budget/ladder.h"

#include "core/groom/grown/shape.h"
#include "core/groom/guides/guides.h"
#include "core/model/fields/field_table.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

/// A groom keeps all its strands while it has under this share of the points that the largest groom keeps:
/// brows cost little, and every strand that they lose shows.
constexpr double sparedShare = 0.5;
constexpr double fewestStrands = 50;
/// A groom with under this share of the largest groom's points keeps its segments and its level of detail.
constexpr double minorShare = 0.1;

const Field<GroomFields>& fieldNamed(std::string_view name) {
    return *std::ranges::find(groomFields(), name, &FieldInfo::name);
}

void setByHand(GroomFields& fields, std::string_view name, const FieldValue& value) {
    const Field<GroomFields>& field = fieldNamed(name);
    if (field.get(fields) == value)
        return;
    field.set(fields, value);
    fields.setByHand.insert(field.name);
}

/// Rounds to three significant digits, since an artist will read these settings.
double rounded(double value) {
    const double step = std::pow(10.0, std::floor(std::log10(value)) - 2);
    return step * std::round(value / step);
}

int segmentsAt(const GrownGroom& groom, double cut) {
    const int own = groom.fields.segments;
    if (groom.fields.showsSource())
        return own;
    const int fewest = std::min(std::max({segmentsNeeded(groom), (own + 2) / 3, 3}), own);
    return int(std::lround(std::lerp(double(own), double(fewest), cut)));
}

void thinStrands(GroomFields& fields, const GrownGroom& groom, double share, double mostPoints) {
    const auto count = double(groom.strandCount());
    const double sparing = std::max(sparedShare * mostPoints / double(groom.pointCount()), 1.0);
    const double kept = std::max(sparing * share * count, fewestStrands);
    if (kept >= count)
        return;
    // Density paint may have added or removed strands since the field was set, so the field is scaled in
    // proportion and not set to the count.
    const int before = fields.showsSource() ? int(count) : fields.strands;
    const int after = std::clamp(int(std::lround(rounded(before * kept / count))), 1, before);
    if (fields.guides == 0 && !fields.sourceAsGuides)
        setByHand(fields, "guides", guideCountFor(0, std::size_t(before)));
    setByHand(fields, "strands", after);
    // For imported strands, `strands` limits the count only once it is marked as set by hand, so mark it even
    // if its value is unchanged.
    fields.setByHand.insert(fieldNamed("strands").name);
    const double density = rounded(double(drawnWidthScale(groom)) * before / after);
    setByHand(fields, "density", float(std::min(density, fieldNamed("density").range.max)));
    fields.setByHand.insert(fieldNamed("density").name);
}

void scaleDensityKeys(Tracks& tracks, float factor) {
    const FieldInfo& field = fieldNamed("density");
    if (const auto track = std::ranges::find(tracks, field.name, &Track::field); track != tracks.end()) {
        for (Key& key : track->keys)
            key.value = std::min(std::get<float>(key.value) * factor, float(field.range.max));
    }
}

void coarsenDetail(GroomFields& fields, double depth, float picturePixels) {
    if (fields.lod == DetailChoice::Strands)
        setByHand(fields, "lod", int(DetailChoice::Auto));
    // At depth 1, even a groom that is larger than the picture is drawn as cards.
    const double from = std::max(fields.cardsBelow, 16.0f);
    const double to = std::max(2.0 * picturePixels, from);
    if (fields.lod == DetailChoice::Auto && depth > 0)
        setByHand(fields, "cardsBelow", float(std::round(from * std::pow(to / from, depth))));
}

} // namespace

std::vector<Ladder> laddersFor(std::span<const GrownGroom> grooms, const FitSettings& settings) {
    using enum Ladder::Lowers;
    const auto differ = [&](double a, double b) {
        return settings.changesSegments && std::ranges::any_of(grooms, [&](const GrownGroom& groom) {
                   return segmentsAt(groom, a) != segmentsAt(groom, b);
               });
    };
    std::vector<Ladder> ladders;
    if (settings.changesStrands) {
        ladders.push_back({Strands, 0});
        if (differ(0, 0.5) && differ(0.5, 1))
            ladders.push_back({Strands, 0.5});
        if (differ(0, 1))
            ladders.push_back({Strands, 1});
    } else if (differ(0, 1)) {
        ladders.push_back({Segments, 0});
    }
    if (settings.changesDetail) {
        ladders.push_back({Detail, 0});
        if (differ(0, 1))
            ladders.push_back({Detail, 1});
    }
    return ladders;
}

Document lowered(Document document, std::span<const GrownGroom> grooms, const Ladder& ladder, double depth,
                 const FitSettings& settings) {
    std::size_t mostPoints = 0;
    for (const GrownGroom& groom : grooms)
        mostPoints = std::max(mostPoints, groom.pointCount());
    for (Entity& entity : document.entities) {
        for (Groom& groom : entity.grooms) {
            const auto grown = std::ranges::find(grooms, groom.id, &GrownGroom::id);
            if (grown == grooms.end())
                continue;
            const double cut = ladder.lowers == Ladder::Lowers::Segments ? depth : ladder.segmentCut;
            const bool isMinor = double(grown->pointCount()) < minorShare * double(mostPoints);
            if (!isMinor)
                setByHand(groom.fields, "segments", segmentsAt(*grown, cut));
            const float density = groom.fields.density;
            if (ladder.lowers == Ladder::Lowers::Strands)
                thinStrands(groom.fields, *grown, std::pow(Ladder::leastShare, depth), double(mostPoints));
            else if (ladder.lowers == Ladder::Lowers::Detail && !isMinor)
                coarsenDetail(groom.fields, depth, settings.picturePixels);
            if (groom.fields.density != density)
                scaleDensityKeys(groom.tracks, groom.fields.density / density);
        }
    }
    return document;
}

} // namespace coif
