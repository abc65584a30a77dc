#pragma once

#include "core/model/mesh/mesh.h"

#include <functional>

namespace coif::clay {

/// How finely to mesh around a point.
struct Detail {
    float largestCell;
    float tolerance; ///< A cell is split while the field bends more than this across it.
};

/// A solid that is mirrored in x = 0 and cut off at y = 0.
struct Solid {
    std::function<float(vec3)> distance; ///< Negative inside, and never over twice the true distance.
    std::function<Detail(vec3)> detail;
    Bounds bounds; ///< Starts at x = 0 and y = 0, and clears the solid on its other sides.
    float smallestCell;
};

/// Positions, normals and triangles of the half with x >= 0, by surface nets on an octree. Its open borders
/// lie exactly in the two planes, and no other vertex does.
Mesh contour(const Solid& solid);

uint32_t addVertex(Mesh& mesh, vec3 position, vec3 normal, vec2 uv);

/// Completes a half that has UVs, which are mirrored about u = 0.5. Vertices that lie in both mirrors are
/// shared.
void addMirrorImage(Mesh& half);

} // namespace coif::clay
