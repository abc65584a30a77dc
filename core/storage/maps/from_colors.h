#pragma once

#include "core/storage/maps/encoding.h"
#include "core/storage/maps/resample.h"

namespace coif {

/// Paint from the vertex colours of `colored`: corner by corner if it is the same mesh, else by closest
/// point, after laying it over the surface if its unit, place or up axis differs. Where it is only a part of
/// the surface, the rest gets `uncovered`.
PaintMap paintFromColors(const Mesh& colored, const MapEncoding& encoding, float uncovered,
                         const Surface& surface, QStringList& warnings, const Progress& progress);

} // namespace coif
