#pragma once

#include "core/storage/maps/map_image.h"
#include "core/storage/maps/resample.h"

/// Converts between maps and pictures through a mesh's UVs. UVs outside 0 to 1 wrap. Both functions throw an
/// Error for a mesh that has no UVs.
namespace coif {

PaintMap paintFromImage(const MapImage& image, const Surface& surface, float range, QStringList& warnings,
                        const Progress& progress);

/// A square of values, with the bottom row first. Islands are padded, so that filtering draws no seam.
std::vector<float> bakeToTexels(const Mesh& mesh, const std::function<float(uint32_t, vec2)>& valueAt,
                                int side, QStringList& warnings, const Progress& progress);

} // namespace coif
