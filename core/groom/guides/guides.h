#pragma once

#include "core/groom/kernel/glsl.h"

#include <span>
#include <vector>

namespace coif {

/// The braid of a classic tie, which the strand function weaves around guides that all hang on one line.
struct ClassicBraid {
    float radius = 0; ///< Of one bundle; 0 if there is no braid.
    float length = 0; ///< From the tie to the band at its end.
};

/// What has given a guide its shape since strands were bound to it.
enum class GuideKind : std::uint8_t { AsBound, Sculpted, Tied, Woven };

/// The curves that strands follow and the simulation moves, at rest.
struct Guides {
    /// The simulation solves along a guide one point after another, which more threads cannot speed up.
    static constexpr uint32_t mostPoints = 32;

    /// A strand's record holds a guide's index in 16 bits.
    static constexpr uint32_t mostGuides = 65'536;

    uint32_t pointsPerGuide = 2;
    float length = 1; ///< In metres, of a guide that no map or brush has changed.
    ClassicBraid braid;
    std::vector<Weave> weaves; ///< One for each tie.
    std::vector<CurvePoint> points;
    std::vector<vec3> rootNormals;
    std::vector<uint32_t> ids; ///< As Root::id.
    /// How many points, from the root, never move: 1, or all up to a tie.
    std::vector<uint32_t> pinnedPoints;

    std::vector<float> tieMetres;       ///< In a classic braid, from the root to the tie.
    std::vector<float> stiffnessScales; ///< From the stiffness map.
    std::vector<float> frozen;          ///< From 0 to 1: how far a guide is protected from the brushes.

    std::vector<GuideKind> kinds;

    Guides(std::size_t count, int strandSegments);

    std::size_t count() const { return ids.size(); }
    std::span<const CurvePoint> guide(std::size_t i) const {
        return std::span(points).subspan(i * pointsPerGuide, pointsPerGuide);
    }

    std::span<CurvePoint> guide(std::size_t i) {
        return std::span(points).subspan(i * pointsPerGuide, pointsPerGuide);
    }
    GuideRoot restRoot(std::size_t i) const { return {vec3(guide(i)[0].position), 0, glsl::noRotation()}; }
    /// As commands show it.
    int publicId(std::size_t i) const { return int(ids[i] & 0x7fff'ffffu); }
    bool isTied(std::size_t i) const { return kinds[i] == GuideKind::Tied || kinds[i] == GuideKind::Woven; }
    float lengthOf(std::size_t i) const { return length * glsl::lengthRatioOfGuide(guide(i)[0].position.w); }

    /// Lays guide i along the first `metres` of a path, or on past its end, in equal steps, and gives it
    /// parallel-transport frames that start with +X toward `across`. The path's w becomes that of the points.
    void setShape(std::size_t i, std::span<const vec4> path, float metres, vec3 across);

    /// For a guide whose positions are set: stores its length in the root's w, and parallel-transports
    /// `rootFrame` along it.
    void finishShape(std::size_t i, float metres, vec4 rootFrame);

    void copyShape(std::size_t i, const Guides& from, std::size_t index);
};

/// The number of guides: `requested`, or if that is 0, about four times the square root of the number of
/// strands. Never more than the strands.
int guideCountFor(int requested, std::size_t strands);

/// The quaternion that turns +Z along the unit vector `tangent`, and +X toward `across`.
vec4 frameAlong(vec3 tangent, vec3 across);

float pathLength(std::span<const vec4> path);

/// A unit vector at a right angle to the unit vector `axis`, as near to `hint` as can be.
vec3 perpendicular(vec3 axis, vec3 hint);

} // namespace coif
