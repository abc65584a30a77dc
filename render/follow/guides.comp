#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS
#include "curves.glsl"

layout(std430, binding = own0Slot) readonly buffer Motion { GuideMotion motion[]; };

#include "../../core/groom/shared/pose.glsl"

void main() {
    if (threadIndex() < shape.guideCount)
        poseGuide(threadIndex(), transpose(mat3(draw.toWorld)));
}
