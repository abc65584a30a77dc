#pragma once

#include <QString>

#include <optional>
#include <span>
#include <string_view>

namespace coif {

/// What can be painted. Density says where roots grow, and the last two name a level of detail (0 strands,
/// 0.5 clusters, 1 cards). The rest multiply a field, and are 1 where they are not painted.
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
    LodCoarsest
};
inline constexpr std::size_t mapCount = 13;

struct MapInfo {
    MapKind kind;
    std::string_view name;  ///< As commands and files spell it.
    std::string_view field; ///< The field that it stands beside; empty for density.
    std::string_view alias; ///< Another name that commands accept, or empty.
    const char* labelText;  ///< Untranslated.
    float highest;          ///< Values run from 0 to this.

    QString label() const;
};

/// Indexed by MapKind.
std::span<const MapInfo> mapTable();
const MapInfo& mapInfo(MapKind kind);

/// By its name, its field's or its alias.
std::optional<MapKind> findMap(std::string_view name);

} // namespace coif
