#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/threads.glsl"
#include "travel_types.glsl"

layout(std140, binding = jobSlot) uniform Job {
    TravelJob job;
};
layout(std430, binding = own0Slot) readonly buffer Vertices { float vertices[]; };
layout(std430, binding = own1Slot) buffer Placed { vec4 placed[]; }; // For each vertex: its place, and its way back.

void main() {
    uint i = threadIndex();
    if (i >= job.vertexCount)
        return;
    uint at = i * job.vertexFloats;
    vec4 own = vec4(vertices[at], vertices[at + 1u], vertices[at + 2u], 1.0);
    vec4 before = job.hasPast != 0u ? placed[2u * i] : job.previousToWorld * own;
    placed[2u * i] = job.toWorld * own;
    placed[2u * i + 1u] = before - job.toWorld * own;
}
