#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#define CURVES_ACCESS readonly
#include "curves.glsl"
#include "../common/records.glsl"
#include "point_output.glsl"

struct SourcePoint {
    vec3 position;
    uint fractionAndWidthMm; // A 16-bit fraction of the strand's length, under a half float.
};

layout(std430, binding = own0Slot) readonly buffer Source { SourcePoint source[]; };
layout(std430, binding = own1Slot) readonly buffer Roots { GuideRoot roots[]; };

void main() {
    uint i = threadIndex();
    if (i >= draw.strandsDrawn * draw.strandPoints)
        return;
    uint strand = drawnStrand(i / draw.strandPoints);
    SourcePoint rest = source[strand * draw.strandPoints + i % draw.strandPoints];
    float u = float(rest.fractionAndWidthMm & 0xffffu) / 65535.0;
    float width = mix(strandWidth(records[strand], u), 0.001 * unpackHalf2x16(rest.fractionAndWidthMm >> 16).x, draw.sourceWidths);
    StrandRecord record = records[strand];
    vec4 turn = blendedTurn(record.weights, roots[record.guides01 & 0xffffu].turn, roots[record.guides01 >> 16u].turn,
                            roots[record.guide2AndClumpSeed & 0xffffu].turn);
    vec3 point = importedPoint(record, source[strand * draw.strandPoints].position, rest.position, u, turn);
    // Imported hair has no skin to orient its cards by, so they get the same width from every side.
    writePoint(i, toWorld(point), standInWidth(width, 0.6, records[strand].seed));
}
