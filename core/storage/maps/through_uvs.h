#pragma once

#include "core/model/mesh/udim.h"
#include "core/storage/maps/map_image.h"
#include "core/storage/maps/resample.h"

#include <variant>

/// Converts between maps and pictures through a mesh's UVs. One picture repeats outside 0 to 1, and UDIM
/// tiles do not. The functions throw an Error for a mesh that has no UVs.
namespace coif {

struct MapPictures {
    /// One picture, or one for each UDIM tile. A tile that has none is black.
    std::variant<MapImage, std::map<UdimTile, MapImage>> images;
    /// For each part of the mesh, the texture transform through which it is read.
    std::vector<mat3> transforms;
};

PaintMap paintFromPictures(const MapPictures& pictures, const Surface& surface, float range,
                           QStringList& warnings, const Progress& progress);

/// A square of values, with the bottom row first: those of one UDIM tile, or else of all the UVs. Islands are
/// padded, so that filtering draws no seam.
std::vector<float> bakeToTexels(const Mesh& mesh, const std::function<float(uint32_t, vec2)>& valueAt,
                                int side, std::optional<UdimTile> tile, QStringList& warnings,
                                const Progress& progress);

} // namespace coif
