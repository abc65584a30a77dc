#version 450
#extension GL_GOOGLE_include_directive : require
// Gives each guide that is not simulated the blended motion of its three leaders, faded in by job.share.
#include "rods.glsl"
#include "../common/threads.glsl"

layout(std140, binding = jobSlot) uniform Job {
    FollowerJob job;
};
layout(std430, binding = own5Slot) readonly buffer Links { RodLink links[]; };

void main() {
    uint nth = job.firstFollower + threadIndex() / shape.guidePoints;
    uint point = threadIndex() % shape.guidePoints;
    if (nth >= shape.guideCount)
        return;
    RodLink link = links[nth];
    float tip = float(shape.guidePoints - 1u);
    // Points are matched by their distance from the guide's last pinned point, which in a ponytail is the tie.
    float beyond = (float(point) - holds[link.guide].x + 1.0) * rods[link.guide].metres;
    vec4 offset = vec4(0.0);
    vec3 velocity = vec3(0.0);
    vec4 draught = vec4(0.0);
    for (int k = 0; k < 3; ++k) {
        uint leader = link.leaders[k];
        float place = point == 0u ? 0.0 : clamp(holds[leader].x - 1.0 + beyond / rods[leader].metres, 0.0, tip);
        float low = min(floor(place), tip - 1.0);
        GuideMotion a = motion[leader * shape.guidePoints + uint(low)];
        GuideMotion b = motion[leader * shape.guidePoints + uint(low) + 1u];
        offset += link.weights[k] * mix(a.offset, b.offset, place - low);
        velocity += link.weights[k] * mix(a.velocity.xyz, b.velocity.xyz, place - low);
        draught += link.weights[k] * a.draught;
    }
    uint own = link.guide * shape.guidePoints + point;
    vec4 blend = mix(motion[own].offset, offset, job.share);
    blend.w = clamp(blend.w, stretchLimitsOf(rodPoints[own].takeUp).x, stretchLimitsOf(rodPoints[own].takeUp).y);
    motion[own] = GuideMotion(blend, vec4(mix(motion[own].velocity.xyz, velocity, job.share), swellOf(blend.w, rodPoints[own].takeUp) - 1.0),
                              draught);
    if (point == 0u) {
        rods[link.guide].root = roots[link.guide].position;
        rods[link.guide].turn = roots[link.guide].turn;
        rods[link.guide].spin = rods[link.leaders.x].spin;
    }
}
