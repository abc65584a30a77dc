// Each tile has a list of the segments that touch it, all in one pool. The lists are counted, placed and then
// filled, so none has a size of its own to overflow. If the pool itself is too small, they are counted again with
// fewer, wider strands: the frame keeps its coverage, and the host enlarges the pool for the next.
#include "../common/frame.glsl"
#include "../common/segment.glsl"
#include "pool.glsl"

layout(std140, binding = jobSlot) uniform Job {
    uint capacity;
    uint attempt; // 0 with every strand, 1 with fewer.
};

struct TileBin {
    uint counts[2]; // For each attempt.
    uint start;
    uint end; // Of what has been filled.
};

layout(std430, binding = own0Slot) buffer Bins {
    uint totals[2];
    TileBin bins[];
};

bool poolOverflowed() {
    return totals[0] > capacity;
}

float keptShare() {
    return shareThatFits(totals[0], capacity);
}

// How far from its middle a strand of this width still covers part of a pixel.
float reachOf(float width) {
    return 0.5 * (max(width, frame.filterWidth) + frame.filterWidth);
}
