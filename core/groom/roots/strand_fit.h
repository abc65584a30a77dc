#pragma once

#include "core/groom/curves/strands.h"

#include <array>
#include <optional>

/// Finds how the strands of a file stand on the mesh that they were made for.
namespace coif {

class TriangleTree;

/// Metres, decimetres, centimetres, millimetres, inches and feet.
inline constexpr std::array<float, 6> usualUnitsInMetres{1, 0.1f, 0.01f, 0.001f, 0.0254f, 0.3048f};

/// How a file's points get into the space that hair grows in.
struct StrandPlacement {
    float scale = 1;
    bool zUp = false;
    /// Whether the entity's scale follows, as for a file that was made with the mesh's. It is already in one
    /// of our own exports.
    bool takesEntityScale = true;

    mat3 matrix(const mat3& entityScale) const;
    bool operator==(const StrandPlacement&) const = default;
};

/// The two ends of an even sample of a file's strands, in its own unit and axes.
struct StrandEnds {
    explicit StrandEnds(const Strands& strands);

    std::vector<std::array<vec3, 2>> ends;
    vec3 size{0}; ///< Of the box around all of the file's points.
};

/// How near to the skin a placement puts the roots. A strand's root is whichever of its ends is nearer.
struct RootFit {
    StrandPlacement placement;
    float groomMetres = 0;   ///< The diagonal of the strands' box.
    float gapMetres = 0;     ///< Nine in ten of the roots are within this of the skin.
    float meanGapMetres = 0; ///< Of the first points, which are the roots as the file has them.
    bool isMostlyTipFirst = false;

    bool isOnSkin() const;
};

/// `skin` has the entity's scale applied.
RootFit measureFit(const StrandEnds& file, const StrandPlacement& placement, const TriangleTree& skin,
                   const mat3& entityScale);

/// Tries each usual unit with either axis up. The result is that of `given` if nothing else puts the roots on
/// the skin.
RootFit findFit(const StrandEnds& file, const StrandPlacement& given, const TriangleTree& skin,
                const mat3& entityScale);

/// The indices of the strands whose last point is their root. `strands` have been placed as `fit` says.
std::vector<uint32_t> tipFirstStrands(const Strands& strands, const RootFit& fit, const TriangleTree& skin);

} // namespace coif
