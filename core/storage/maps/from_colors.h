#pragma once

#include "core/storage/maps/encoding.h"
#include "core/storage/maps/resample.h"

namespace coif {

/// Makes a map from the vertex colours of `colored`: corner by corner if it is the same mesh, else by closest
/// point, after aligning it with the surface if its unit, position or up axis differs. If it covers only a
/// part of the surface, the rest gets the value `uncovered`.
PaintMap paintFromColors(const Mesh& colored, const MapEncoding& encoding, float uncovered,
                         const Surface& surface, QStringList& warnings, const Progress& progress);

} // namespace coif
