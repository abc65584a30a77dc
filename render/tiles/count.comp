#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "walk_inputs.glsl"

// One thread a point. It counts the segment that starts there into its tiles, and marks it if it has any. The
// first threads also clear the totals.
layout(std430, binding = own2Slot) writeonly buffer Visible { uint visible[]; };

const uint groupWords = uint(groupSize) / 32u;
shared uint marks[groupWords];

void visit(uint tile, uint segment, float depth) {
    atomicAdd(bins[tile].count, 1u);
}

#include "walk.glsl"

void main() {
    uint lane = gl_LocalInvocationIndex;
    if (lane < groupWords)
        marks[lane] = 0u;
    if (threadIndex() < uint(binAttempts))
        totals.peaks[lane] = 0u;
    if (threadIndex() < uint(binAttempts) * mostRounds)
        totals.ofRounds[lane] = 0u;
    barrier();
    StrandRun run = runOf(groupIndex());
    uint k = threadIndex() - run.firstGroup * uint(groupSize);
    bool isSegment = k < run.strands * run.strandPoints && (k + 1u) % run.strandPoints != 0u;
    if (isSegment && walkTiles(run.firstPoint + k, 1.0, 1.0))
        atomicOr(marks[lane / 32u], 1u << (lane % 32u));
    barrier();
    if (lane < groupWords && run.strands > 0u)
        visible[(run.firstPoint + k) / 32u + lane] = marks[lane];
}
