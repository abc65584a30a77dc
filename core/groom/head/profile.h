#pragma once

#include "core/groom/head/head.h"
#include "core/model/mesh/triangle_tree.h"

#include <array>

namespace coif::head {

/// Finds the points of HeadMarks::profile, each higher than the one before. A face without such features gets
/// those of an average face.
std::array<vec3, 4> findProfile(const Head& head, const TriangleTree& tree);

} // namespace coif::head
