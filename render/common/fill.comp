#version 450
#extension GL_GOOGLE_include_directive : require
#include "common.glsl"
#include "threads.glsl"

layout(std140, binding = jobSlot) uniform Job {
    uint count;
    uint value;
};
layout(std430, binding = own0Slot) buffer Words { uint words[]; };

void main() {
    if (threadIndex() < count)
        words[threadIndex()] = value;
}
