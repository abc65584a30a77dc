#pragma once

#include "core/brushes/dab.h"
#include "core/groom/grown/geometry.h"

#include <optional>
#include <vector>

namespace coif {

/// One guide under a stroke, as the functions of the sculpting brushes see it.
struct BrushedGuide {
    const GroomGeometry& geometry;
    const Stroke& stroke;
    std::size_t index;
    GuideCurve curve; ///< As the dabs so far have left it.
    glsl::ObstacleKernel obstacles;
    /// Curly strands cover only this share of their guide, and the brush sees no more of it.
    float coveredShare;
    std::size_t lastCoveredPoint;
    vec4 random; ///< From 0 to 1, and the same for the guide in every stroke.
    float sign;  ///< -1 if the brush is inverted, else 1.
    /// The guides that it is blended with, once a brush has asked for them.
    std::optional<std::vector<uint32_t>> foundNeighbours;

    const std::vector<uint32_t>& neighbours() {
        if (!foundNeighbours)
            foundNeighbours = geometry.binding->binder->guides().blendingNeighboursOf(index);
        return *foundNeighbours;
    }
};

} // namespace coif
