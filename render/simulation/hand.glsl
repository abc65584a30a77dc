// Shared by reach.comp and grip.comp, the two kernels of a grab, which run one thread per guide.
#include "rods.glsl"
#include "../common/threads.glsl"

layout(std140, binding = jobSlot) uniform Job {
    GripJob job;
};
layout(std430, binding = own5Slot) buffer Hand { uint nearestDepth; }; // A float's bits, which sort as it does.

const uint noDepth = 0xffffffffu;

vec3 placeOf(uint guide, uint point) {
    uint i = guide * shape.guidePoints + point;
    return roots[guide].position + rotated(roots[guide].turn, rodPoints[i].position + motion[i].offset.xyz);
}

vec3 toWorld(vec3 place) {
    return (draw.toWorld * vec4(place, 1.0)).xyz;
}
