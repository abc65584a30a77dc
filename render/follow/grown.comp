#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"

layout(std430, binding = pointsSlot) buffer Points { vec4 points[]; };

void main() {
    uint i = threadIndex();
    if (i >= draw.strandsDrawn * draw.strandPoints)
        return;
    float u = float(i % draw.strandPoints) / float(draw.strandPoints - 1u);
    StrandRecord record = records[drawnStrand(i / draw.strandPoints)];
    vec3 point = keptOutside(loosePoint(prepareStrand(record), u));
    points[draw.firstPoint + i] = vec4((draw.toWorld * vec4(point, 1.0)).xyz, strandWidth(record, u) * draw.widthScale);
}
