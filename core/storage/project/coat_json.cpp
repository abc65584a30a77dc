#include "core/storage/project/coat_json.h"

#include "core/base/error.h"

namespace coif {
namespace {

QStringList coatAreaNames() {
    return {"body", "mane", "tail", "whiskers"};
}

constexpr std::array<std::pair<const char*, float CoatRegions::*>, 6> coatShares{
    {{"face", &CoatRegions::face},
     {"ruff", &CoatRegions::ruff},
     {"belly", &CoatRegions::belly},
     {"tail", &CoatRegions::tail},
     {"legs", &CoatRegions::legs},
     {"paleness", &CoatRegions::paleness}}};

void readRegions(const JsonValue& object, const char* otherKey, CoatRegions& regions) {
    QStringList keys{"area", otherKey};
    for (const auto& [key, member] : coatShares) {
        keys << key;
        if (const auto value = object.find(key))
            regions.*member = value->toFloat(member == &CoatRegions::paleness ? Range{0, 1} : Range{0.02, 3});
    }
    object.allowKeys(keys);
    if (const auto area = object.find("area"))
        regions.area = CoatArea(area->toChoice(coatAreaNames()));
}

} // namespace

Json toJson(const Coat& coat) {
    Json object{{"area", toJson(coatAreaNames()[int(coat.regions.area)])}};
    for (const auto& [key, member] : coatShares)
        object[key] = toJson(coat.regions.*member);
    for (const BodyMark& mark : coat.marks.all)
        object["marks"].push_back({{"position", toJson(mark.position)}, {"radius", toJson(mark.radius)}});
    return object;
}

Coat readCoat(const JsonValue& object) {
    Coat coat;
    readRegions(object, "marks", coat.regions);
    for (const JsonValue& mark : object["marks"].items()) {
        mark.allowKeys({"position", "radius"});
        coat.marks.all.push_back({mark["position"].toVector(), mark["radius"].toFloat({1e-20, 1e20})});
    }
    const std::size_t count = coat.marks.all.size();
    if (count < BodyMarks::SpineMarks || (count - BodyMarks::SpineMarks) % BodyMarks::LimbMarks != 0 ||
        coat.marks.limbCount() > BodyMarks::mostLimbs)
        object["marks"].refuse(Text::tr("7 marks for the spine, and 3 for each of at most 16 limbs"));
    return coat;
}

CoatRecipe readCoatRecipe(const JsonValue& object, CoatRecipe base) {
    readRegions(object, "followsSize", base.regions);
    if (const auto follows = object.find("followsSize"))
        base.followsSize = follows->toBool();
    return base;
}

} // namespace coif
