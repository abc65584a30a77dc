#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS
#include "curves.glsl"

layout(std430, binding = own1Slot) readonly buffer Roots { GuideRoot roots[]; };

#include "../../core/groom/kernel/pose.glsl"

void main() {
    if (threadIndex() < shape.guideCount)
        poseGuide(threadIndex(), roots[threadIndex()]);
}
