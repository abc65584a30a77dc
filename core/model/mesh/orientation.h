#pragma once

#include "core/model/mesh/mesh.h"

#include <span>

namespace coif {

/// Winds each connected surface one way and returns how many triangles were flipped. A surface that encloses
/// a volume faces out of it. A sheet follows its normals or, without them, the winding of most of its area.
/// `places` numbers the vertices from 0, with one number for all that share a position.
std::size_t orientOutward(Mesh& mesh, std::span<const uint32_t> places);

} // namespace coif
