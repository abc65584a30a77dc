#pragma once

#include "core/model/mesh/mesh.h"

#include <array>
#include <optional>
#include <vector>

namespace coif {

/// The head found in a mesh that is upright and looks along +Z, in that mesh's space and unit.
struct Head {
    vec3 centre{0}; ///< Of the ellipsoid that fits the cranium; about level with the brow.
    vec3 radii{0};  ///< Half its width, its height above the centre, half its depth.
    float chinHeight = 0;
    bool hasNose = false;
    /// Places on the head's chart that its right ear, and its left, cover.
    std::array<std::vector<vec2>, 2> ears;
    /// For each vertex, whether it is of a loose part. Empty if none is.
    std::vector<bool> isLoose;

    /// For each vertex, the distance inside the hairline in units of radii.x: negative on the face, ears,
    /// neck and shoulders. It is smooth through zero, so it can be interpolated across a triangle.
    std::vector<float> scalpDepth;
};

/// What becomes of small parts that float apart from the rest of a mesh, such as a speck or a hair tie.
enum class LooseParts { Ignored, Measured };

/// How a hairline departs from an average one. Each member is as the groom's field for it.
struct HairlineShape {
    float height = 0;
    float recession = 0;
    float peak = 0;
    float sideburns = 0;
    float nape = 0;

    bool operator==(const HairlineShape&) const = default;
};

/// The way that an upright head faces, in degrees from +Z toward +X. Within a few degrees of an axis, it is
/// that axis. Nothing if the mesh is no head, bust or standing figure.
std::optional<float> findFacing(const Mesh& mesh, LooseParts looseParts = LooseParts::Ignored);

/// Nothing if the mesh is no head, bust or standing figure that looks along +Z.
std::optional<Head> findHead(const Mesh& mesh, LooseParts looseParts = LooseParts::Ignored);

/// As Head::scalpDepth, for another hairline.
std::vector<float> scalpDepths(const Mesh& mesh, const Head& head, const HairlineShape& shape);

/// The uniform scale that gives the mesh's head an adult's size, or without a head the whole mesh.
float headSizeScale(const Mesh& mesh);

} // namespace coif
