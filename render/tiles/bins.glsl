// Each tile has a list of the segments that touch it, all in one pool. The lists are counted, placed and then
// filled, so none has a size of its own to overflow. If the pool itself is too small, they are counted again with
// fewer, wider strands: the frame keeps its coverage, and the host enlarges the pool for the next.
#include "../common/frame.glsl"
#include "../common/segment.glsl"
#include "pool.glsl"

layout(std140, binding = jobSlot) uniform Job {
    BinJob job;
};

layout(std430, binding = own0Slot) buffer Bins {
    BinTotals totals;
    TileBin bins[];
};

// The round in which a tile is drawn. The tiles that one group of place.comp handles share a round, and a golden-ratio
// hash spreads the groups evenly over the rounds, whatever the frame's width.
uint roundOf(uint tile) {
    return (((tile / uint(groupSize) * 40503u) & 0xffffu) * job.rounds) >> 16;
}

bool poolOverflowed() {
    return totals.peaks[allStrands] > job.capacity;
}

float keptShare() {
    return shareThatFits(totals.peaks[allStrands], job.capacity);
}

// How far from its middle a strand of this width still covers part of a pixel.
float reachOf(float width) {
    return 0.5 * (max(width, frame.filterWidth) + frame.filterWidth);
}

// What a tile's segments are sorted by: their depth where they pass its middle, `t` of the way along them. Strands
// that run side by side then keep their order however steeply they run, even if one ends within the tile.
float sortingDepth(vec2 inverseDepths, float t) {
    float inverse = mix(inverseDepths.x, inverseDepths.y, clamp(t, -0.5, 1.5));
    return 1.0 / max(inverse, 0.5 * min(inverseDepths.x, inverseDepths.y));
}
