#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/groom.glsl"
#include "posed_skin.glsl"

// Moves each strand's root onto its own skinned triangle. Blending the guides' roots alone misses the surface where the
// skin bends.
layout(std430, binding = own3Slot) readonly buffer Roots { GuideRoot roots[]; };
layout(std430, binding = recordsSlot) buffer Records { StrandRecord records[]; };
layout(std430, binding = gridSlot) readonly buffer Grid { float gridDistances[]; };

#include "../../core/groom/kernel/obstacles.glsl"

void main() {
    uint i = threadIndex();
    // A slot that holds no strand has no triangle, and its record may hold anything.
    if (i >= job.count || skinBindings[i].corners.x == skinBindings[i].corners.y)
        return;
    vec3 root = posedRoot(i).position;
    uint guides = records[i].guides01;
    records[i].rootOffset = offsetFromGuides(root, records[i].weights, roots[guides & 0xffffu].position,
                                             roots[guides >> 16u].position, roots[records[i].guide2AndClumpSeed & 0xffffu].position);
    records[i].rootDistance = nearestObstacle(root).w;
}
