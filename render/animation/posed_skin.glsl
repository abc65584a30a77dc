#include "../common/threads.glsl"
#include "../../core/groom/kernel/skin_binding.glsl"
#include "types.glsl"

layout(std140, binding = jobSlot) uniform Job { SkinBindingJob job; };
layout(std430, binding = own0Slot) readonly buffer SkinBindings { SkinBinding skinBindings[]; };
layout(std430, binding = own1Slot) readonly buffer Vertices { float vertices[]; };
layout(std430, binding = own2Slot) readonly buffer Turns { vec4 turns[]; };

SkinPlace skinAt(uint corner) {
    uint i = corner * meshVertexFloats;
    return SkinPlace(vec3(vertices[i], vertices[i + 1u], vertices[i + 2u]),
                     vec3(vertices[i + 3u], vertices[i + 4u], vertices[i + 5u]),
                     job.hasTurns != 0u ? job.turn * turns[corner] : noRotation());
}

GuideRoot posedRoot(uint index) {
    SkinBinding skinBinding = skinBindings[index];
    return rootOn(skinBinding, skinAt(skinBinding.corners.x), skinAt(skinBinding.corners.y), skinAt(skinBinding.corners.z), mat3(job.stretch));
}
