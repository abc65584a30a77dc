#pragma once

#include "core/groom/ties/bundle.h"

namespace coif {

/// Just behind the cranium, or behind the mesh if it has no head.
vec3 defaultTiePosition(const Surface& surface, const Flow& flow);

/// Takes a tie that is set in or on the skin out to where hair can get to it.
vec3 outsideSkin(vec3 tie, vec3 outward, float clearance, float scalpRadius, glsl::ObstacleKernel obstacles);

/// The skin that tied hair grows on.
struct Scalp {
    Scalp(const Flow& flow, std::span<const Root> roots);

    vec3 centre;
    float radius;
};

/// A root's place in the unit disc of a bundle. Hair from further away lies on top, and so ends up on the
/// outside. `furthest` is the distance from the tie to the furthest root.
vec3 slotOf(vec3 root, const TieSite& site, float furthest);

/// How the hair is drawn over the scalp.
struct ScalpRun {
    float step = 0;
    float slack = 0;
    bool avoidsEars = true;
    float endSpread = tiedSpread;
};

/// The taut path from a root over the scalp to `goal`, with the spread in w. It ends short if Bundle::steps
/// do not reach.
std::vector<vec4> runToTie(const Root& root, vec3 goal, const ScalpRun& run, const Flow& flow,
                           float scalpRadius, glsl::ObstacleKernel obstacles);

/// Keeps the first `metres` of a guide from ever moving.
void pinGuide(Guides& guides, std::size_t i, float metres);

} // namespace coif
