// One visibility bit per point, for a block of points. Hidden points are scattered among visible ones, so one thread
// per point would leave most of every wave idle. Instead a block's threads take its marked points in order, and the
// threads left over exit at once.
struct MarkBlock {
    uvec4 low;
    uvec4 high;
};

// Where the nth set bit of the block is; blockPoints if it has fewer.
uint nthMark(MarkBlock block, uint nth) {
    uvec4 lowCounts = uvec4(bitCount(block.low));
    uvec4 highCounts = uvec4(bitCount(block.high));
    uint inLow = lowCounts.x + lowCounts.y + lowCounts.z + lowCounts.w;
    if (nth >= inLow + highCounts.x + highCounts.y + highCounts.z + highCounts.w)
        return blockPoints;

    // A binary search: each step halves the range of bits.
    bool later = nth >= inLow;
    uvec4 four = later ? block.high : block.low;
    uvec4 counts = later ? highCounts : lowCounts;
    uint place = later ? 128u : 0u;
    nth -= later ? inLow : 0u;

    later = nth >= counts.x + counts.y;
    uvec2 two = later ? four.zw : four.xy;
    place += later ? 64u : 0u;
    nth -= later ? counts.x + counts.y : 0u;

    uint passed = later ? counts.z : counts.x;
    later = nth >= passed;
    uint word = later ? two.y : two.x;
    place += later ? 32u : 0u;
    nth -= later ? passed : 0u;

    [[unroll]] for (uint bits = 16u; bits > 0u; bits /= 2u) {
        passed = uint(bitCount(word & ((1u << bits) - 1u)));
        later = nth >= passed;
        word >>= later ? bits : 0u;
        place += later ? bits : 0u;
        nth -= later ? passed : 0u;
    }
    return place;
}
