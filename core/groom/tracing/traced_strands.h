#pragma once

#include "core/base/progress.h"
#include "core/groom/roots/source_strands.h"

namespace coif {

/// Strands that are rooted on `surface` and take the shape of a mesh of hair cards, of tubes or of a shell.
/// Unless importScale or importZUp is set by hand, the unit and the axis are those that put the mesh on the
/// skin. Throws an Error if it does not lie there. A strand that passes through the tie of a ponytail has
/// that point twice, and no other has two alike in a row.
SourceStrands traceStrands(const Mesh& hair, const GroomFields& fields, const Surface& surface,
                           const Progress& progress);

/// What takes a mesh of hair to the surface's space, with the usual unit and axis that put it on the skin;
/// nothing if none does.
std::optional<mat3> placementOfHair(const Mesh& hair, const Surface& surface);

} // namespace coif
