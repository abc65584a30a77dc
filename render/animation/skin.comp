#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"
#include "../../core/groom/kernel/skin_binding.glsl"
#include "types.glsl"

// Blend shapes, then linear blend skinning.
layout(std140, binding = jobSlot) uniform Job { SkinJob job; };
layout(std430, binding = own0Slot) readonly buffer Bound { BoundVertex bound[]; };
layout(std430, binding = own1Slot) readonly buffer Offsets { ShapeOffset offsets[]; };
layout(std430, binding = own2Slot) readonly buffer Pose { vec4 pose[]; };
layout(std430, binding = own3Slot) buffer Vertices { float vertices[]; };
layout(std430, binding = own4Slot) buffer Turns { vec4 turns[]; };

void main() {
    uint i = threadIndex();
    if (i >= job.vertexCount)
        return;
    BoundVertex own = bound[i];
    for (uint k = 0u; k < own.offsetCount; ++k) {
        ShapeOffset offset = offsets[own.firstOffset + k];
        float weight = pose[job.firstWeight + offset.shape / 4u][offset.shape % 4u];
        own.position += weight * offset.position;
        own.normal += weight * offset.normal;
    }

    mat4 rows = mat4(0.0);
    for (uint k = 0u; k < 8u; ++k) {
        float weight = own.weights[k / 4u][k % 4u];
        uint first = 4u * ((own.bones[k / 2u] >> (16u * (k % 2u))) & 0xffffu);
        if (weight > 0.0)
            rows += weight * mat4(pose[first], pose[first + 1u], pose[first + 2u], pose[first + 3u]);
    }
    vec3 position = (vec4(own.position, 1.0) * rows).xyz;
    vec3 normal = transformedNormal(transpose(mat3(rows)), own.normal);
    for (uint axis = 0u; axis < 3u; ++axis) {
        vertices[i * meshVertexFloats + axis] = position[axis];
        vertices[i * meshVertexFloats + 3u + axis] = normal[axis];
    }
    turns[i] = rows[3];
}
