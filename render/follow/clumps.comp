#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS
#include "curves.glsl"

layout(std430, binding = own2Slot) readonly buffer Clumps { StrandRecord clumps[]; };

void main() {
    uint i = threadIndex();
    if (i < draw.clumpCount * shape.guidePoints)
        curves[shape.guideCount * shape.guidePoints + i] = clumpPoint(movedRecord(clumps[i / shape.guidePoints]), i / shape.guidePoints, i % shape.guidePoints);
}
