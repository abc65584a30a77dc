#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "posed_skin.glsl"

layout(std430, binding = own3Slot) buffer Roots { GuideRoot roots[]; };

void main() {
    if (threadIndex() < job.count)
        roots[threadIndex()] = posedRoot(threadIndex());
}
