#include "core/model/fields/map_table.h"

#include "core/base/error.h"

#include <array>

namespace coif {

namespace {

using enum MapKind;

constexpr std::array<MapInfo, mapCount> maps{{
    {Density, "density", "strands", QT_TRANSLATE_NOOP("coif::Text", "Density"), highestDensity},
    {Length, "length", "length", QT_TRANSLATE_NOOP("coif::Text", "Length"), 10},
    {Width, "width", "widthRoot", QT_TRANSLATE_NOOP("coif::Text", "Width"), 10},
    {Clump, "clumpStrength", "clumpStrength", QT_TRANSLATE_NOOP("coif::Text", "Clump strength"), 4},
    {Curl, "curlRadius", "curlRadius", QT_TRANSLATE_NOOP("coif::Text", "Curl"), 4},
    {Wave, "wave", "wave", QT_TRANSLATE_NOOP("coif::Text", "Wave"), 4},
    {Frizz, "frizz", "frizz", QT_TRANSLATE_NOOP("coif::Text", "Frizz"), 4},
    {Gravity, "gravity", "gravity", QT_TRANSLATE_NOOP("coif::Text", "Gravity"), 10},
    {Stiffness, "stiffness", "stiffness", QT_TRANSLATE_NOOP("coif::Text", "Stiffness"), 4},
    {Melanin, "melanin", "melanin", QT_TRANSLATE_NOOP("coif::Text", "Melanin"), 4},
    {Redness, "redness", "redness", QT_TRANSLATE_NOOP("coif::Text", "Redness"), 4},
    {LodFinest, "lodFinest", "lodFinest", QT_TRANSLATE_NOOP("coif::Text", "Finest detail"), 1},
    {LodCoarsest, "lodCoarsest", "lodCoarsest", QT_TRANSLATE_NOOP("coif::Text", "Coarsest detail"), 1},
    {CardDetail, "cardDetail", "", QT_TRANSLATE_NOOP("coif::Text", "Card detail"), 4},
}};

} // namespace

QString MapInfo::label() const {
    return Text::tr(labelText);
}

std::span<const MapInfo> mapTable() {
    return maps;
}

const MapInfo& mapInfo(MapKind kind) {
    return maps[std::size_t(kind)];
}

} // namespace coif
