#pragma once

#include "core/model/mesh/mesh.h"

#include <optional>

namespace coif::head {

/// The mesh's positions, and its triangles and bounds without the small parts that touch no large one.
/// Nothing if it has no such parts.
std::optional<Mesh> withoutLooseParts(const Mesh& mesh);

/// Leaves out the vertices that no triangle uses.
Bounds boundsOfTriangles(const Mesh& mesh);

} // namespace coif::head
