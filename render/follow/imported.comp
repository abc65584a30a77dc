#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"

struct SourcePoint {
    vec3 position;
    uint fractionAndWidthMm; // A 16-bit fraction of the strand's length, under a half float.
};

layout(std430, binding = own0Slot) readonly buffer Source { SourcePoint source[]; };
layout(std430, binding = pointsSlot) buffer Points { vec4 points[]; };

void main() {
    uint i = threadIndex();
    if (i >= draw.strandsDrawn * draw.strandPoints)
        return;
    uint strand = drawnStrand(i / draw.strandPoints);
    SourcePoint rest = source[strand * draw.strandPoints + i % draw.strandPoints];
    float u = float(rest.fractionAndWidthMm & 0xffffu) / 65535.0;
    float width = mix(strandWidth(records[strand], u), 0.001 * unpackHalf2x16(rest.fractionAndWidthMm >> 16).x, draw.sourceWidths);
    vec3 point = importedPoint(records[strand], rest.position, u);
    points[draw.firstPoint + i] = vec4((draw.toWorld * vec4(point, 1.0)).xyz, width * draw.widthScale);
}
