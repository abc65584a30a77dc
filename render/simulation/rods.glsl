// What every kernel that works on a groom's rods starts with.
#include "../common/common.glsl"
#include "../common/groom.glsl"
#include "common/types.glsl"
#include "common/maths.glsl"

layout(std430, binding = own0Slot) buffer Rods { Rod rods[]; };
layout(std430, binding = own1Slot) buffer RodPoints { RodPoint rodPoints[]; };
layout(std430, binding = own2Slot) buffer Motion { GuideMotion motion[]; };
layout(std430, binding = own3Slot) readonly buffer Roots { GuideRoot roots[]; };
layout(std430, binding = own4Slot) readonly buffer Holds { vec2 holds[]; }; // Pinned points, stiffness scale.
layout(std430, binding = gridSlot) readonly buffer Grid { float gridDistances[]; };

#include "../../core/groom/kernel/obstacles.glsl"

// An obstacle as thin as a finger fits between two points of a rod. Returns the offset from `place` to where one of its
// two edges passes closest to such an obstacle, or 0 if neither does.
vec3 thinObstacleNear(vec3 place, vec3 toBefore, vec3 toAfter) {
    vec4 nearest = nearestObstacle(place);
    vec3 normal = obstacleNormal(nearest);
    vec3 found = vec3(0.0);
    // A point beyond the grid's reach knows nothing of its edges.
    if (nearest.w > max(length(toBefore), length(toAfter)) && nearest.w < 100.0)
        return found;
    // An edge that is hardly closer than the point is kept clear by the point's own contact.
    nearest.w -= 0.2 * max(length(toBefore), length(toAfter));
    // For each edge: the middle, and then the foot of the obstacle that is nearest to there.
    float share = 0.5;
    int round = 0;
    do {
        vec3 edge = round < 2 ? toBefore : toAfter;
        vec4 there = nearestObstacle(place + share * edge);
        float slope = dot(obstacleNormal(there), unitOrZero(edge));
        if (there.w < nearest.w && abs(slope) < 0.5 && dot(obstacleNormal(there), normal) < 0.85) {
            nearest = there;
            found = share * edge;
        }
        share = (round & 1) == 0 ? clamp(share - slope * (abs(there.w) + 0.1 * length(edge)) / max(length(edge), 1e-9), 0.05, 0.95) : 0.5;
    } while (++round < 4);
    return found;
}

// As shares of an edge's length. A curl gives until it is well on the way to straight, and can be pressed together
// a little.
vec2 stretchLimitsOf(float takeUp) {
    return takeUp < 0.01 ? vec2(0.0) : sqrt(1.0 + vec2(-0.3 * min(takeUp, 1.0), 0.5 * takeUp)) - 1.0;
}

// The factor on a curl's radius that keeps its fibre's length: 1 + takeUp = (1 + stretch)^2 + takeUp swell^2.
float swellOf(float stretch, float takeUp) {
    return stretch == 0.0 ? 1.0 : sqrt(1.0 - stretch * (2.0 + stretch) / takeUp);
}
