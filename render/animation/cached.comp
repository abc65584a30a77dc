#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"
#include "types.glsl"

// Puts a frame of a cache into the mesh. The frame has three vec4s for each vertex: its position, its normal and its
// rotation.
layout(std140, binding = jobSlot) uniform Job { SkinJob job; };
layout(std430, binding = own2Slot) readonly buffer Shape { vec4 shape[]; };
layout(std430, binding = own3Slot) buffer Vertices { float vertices[]; };
layout(std430, binding = own4Slot) buffer Turns { vec4 turns[]; };

void main() {
    uint i = threadIndex();
    if (i >= job.vertexCount)
        return;
    for (uint axis = 0u; axis < 3u; ++axis) {
        vertices[i * meshVertexFloats + axis] = shape[3u * i][axis];
        vertices[i * meshVertexFloats + 3u + axis] = shape[3u * i + 1u][axis];
    }
    turns[i] = shape[3u * i + 2u];
}
