#pragma once

#include <QString>

#include <span>
#include <string_view>

namespace coif {

/// The maps that can be painted. Density says where roots grow, the two Lod maps choose a level of detail (0
/// strands, 0.5 clusters, 1 cards), and CardDetail where exported cards are finer. The rest multiply a field,
/// and are 1 where they are not painted.
enum class MapKind {
    Density,
    Length,
    Width,
    Clump,
    Curl,
    Wave,
    Frizz,
    Gravity,
    Stiffness,
    Melanin,
    Redness,
    LodFinest,
    LodCoarsest,
    CardDetail
};
inline constexpr std::size_t mapCount = 14;
inline constexpr float highestDensity = 4;

struct MapInfo {
    MapKind kind;
    std::string_view name;  ///< As commands and files spell it.
    std::string_view field; ///< The field that it varies over the skin, if any.
    const char* labelText;  ///< Untranslated.
    float highest;          ///< Values run from 0 to this.

    QString label() const;
};

/// Indexed by MapKind.
std::span<const MapInfo> mapTable();
const MapInfo& mapInfo(MapKind kind);

} // namespace coif
