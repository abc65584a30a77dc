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
    /// Curly strands extend along only this fraction of their guide. The brush ignores the rest of the guide.
    float coveredShare;
    std::size_t lastCoveredPoint;
    vec4 random; ///< Random numbers from 0 to 1, the same for this guide in every stroke.
    float sign;  ///< -1 if the brush is inverted, else 1.
    /// The guides that this one blends with. They are looked up when a brush first needs them.
    std::optional<std::vector<uint32_t>> foundNeighbours;

    const std::vector<uint32_t>& neighbours() {
        if (!foundNeighbours)
            foundNeighbours = geometry.binding->binder->guides().blendingNeighboursOf(index);
        return *foundNeighbours;
    }
};

} // namespace coif
