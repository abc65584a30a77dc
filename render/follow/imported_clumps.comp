#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS
#include "source.glsl"

layout(std430, binding = own2Slot) readonly buffer Clumps { StrandRecord clumps[]; };

void main() {
    uint i = threadIndex();
    uint line = i / shape.guidePoints;
    if (line >= draw.clumpCount)
        return;
    StrandRecord record = movedRecord(clumps[line]);
    curves[shape.guideCount * shape.guidePoints + i] = importedClumpPoint(record, line, i % shape.guidePoints, turnOf(record));
}
