// Sorts one tile's list by depth, with all the threads of its group. Reads entries[]; writes sorted[].
#include "scan.glsl"

const uint bucketCount = threads * bucketsPerThread;

shared uint nearestBits;
shared uint furthestBits;
shared uint buckets[bucketCount];

// Runs a statement for each `entry` that is this thread's. It loads four at a time, since the longest list, waiting
// on memory, sets the time of the whole pass.
#define FOR_ENTRIES(statement) \
    for (uint k = gl_LocalInvocationIndex; k < count; k += 4u * threads) { \
        uvec2 loaded[4]; \
        [[unroll]] for (uint j = 0u; j < 4u; ++j) \
            loaded[j] = k + j * threads < count ? entries[first + k + j * threads] : uvec2(0u); \
        [[unroll]] for (uint j = 0u; j < 4u; ++j) { \
            uvec2 entry = loaded[j]; \
            if (k + j * threads < count) { statement; } \
        } \
    }

// Buckets are fine at the front, which is what shows, and coarse toward the hair on the far side of the head. Positive
// floats sort as their bits do.
uint bucketOf(uint bitsBehind, float scale) {
    return min(uint(sqrt(float(bitsBehind) * scale)), bucketCount - 1u);
}

// A counting sort: sorted[first, first + count) become the segments of those entries, nearest first.
void sortByDepth(uint first, uint count) {
    uint lane = gl_LocalInvocationIndex;
    if (lane == 0u) {
        nearestBits = 0xffffffffu;
        furthestBits = 0u;
    }
    [[unroll]] for (uint k = 0u; k < bucketsPerThread; ++k)
        buckets[lane + k * threads] = 0u;
    barrier();

    uvec2 range = uvec2(0xffffffffu, 0u);
    FOR_ENTRIES(range = uvec2(min(range.x, entry.y), max(range.y, entry.y)))
    atomicMin(nearestBits, range.x);
    atomicMax(furthestBits, range.y);
    barrier();

    uint nearest = nearestBits;
    float scale = float(bucketCount * bucketCount) / (float(furthestBits - nearest) + 1.0);
    FOR_ENTRIES(atomicAdd(buckets[bucketOf(entry.y - nearest, scale)], 1u))
    barrier();

    uint sizes[bucketsPerThread];
    uint sum = 0u;
    [[unroll]] for (uint k = 0u; k < bucketsPerThread; ++k) {
        sizes[k] = buckets[lane * bucketsPerThread + k];
        sum += sizes[k];
    }
    uint start = first + sumBefore(sum);
    [[unroll]] for (uint k = 0u; k < bucketsPerThread; ++k) {
        buckets[lane * bucketsPerThread + k] = start;
        start += sizes[k];
    }
    barrier();

    FOR_ENTRIES(sorted[atomicAdd(buckets[bucketOf(entry.y - nearest, scale)], 1u)] = entry.x)
    memoryBarrierBuffer();
    barrier();
}
