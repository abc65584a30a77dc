#pragma once

#include "core/model/mesh/mesh.h"

#include <optional>
#include <vector>

namespace coif {

/// The head found in a mesh that is upright and looks along +Z, in that mesh's space and unit.
struct Head {
    vec3 centre{0}; ///< Of the ellipsoid that fits the cranium; about level with the brow.
    vec3 radii{0};  ///< Half its width, its height above the centre, half its depth.
    float chinHeight = 0;

    /// For each vertex, the distance inside the hairline in units of radii.x: negative on the face, ears,
    /// neck and shoulders. It is smooth through zero, so it can be interpolated across a triangle.
    std::vector<float> scalpDepth;
};

/// Nothing if the mesh is no head, bust or standing figure.
std::optional<Head> findHead(const Mesh& mesh);

/// The uniform scale that gives the mesh's head an adult's size, or without a head the whole mesh.
float headSizeScale(const Mesh& mesh);

} // namespace coif
