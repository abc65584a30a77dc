// What the kernels for a file's strands share. Define CURVES_ACCESS first.
#include "curves.glsl"

struct SourcePoint {
    vec3 position;
    uint fractionAndWidthMm; // A 16-bit fraction of the strand's length, under a half float.
};

layout(std430, binding = own0Slot) readonly buffer Source { SourcePoint source[]; };
layout(std430, binding = own1Slot) readonly buffer Roots { GuideRoot roots[]; };

vec3 sourcePosition(int i) {
    return source[i].position;
}

float sourceShare(int i) {
    return float(source[i].fractionAndWidthMm & 0xffffu) / 65535.0;
}

float sourceWidth(int i) {
    return 0.001 * unpackHalf2x16(source[i].fractionAndWidthMm >> 16).x;
}

#include "../../core/groom/kernel/imported_strand.glsl"

vec4 turnOf(StrandRecord record) {
    return blendedTurn(record.weights, roots[record.guides01 & 0xffffu].turn, roots[record.guides01 >> 16u].turn,
                       roots[record.guide2AndClumpSeed & 0xffffu].turn);
}
