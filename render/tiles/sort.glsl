// Sorts one tile's list by depth, with all the threads of its group. Reads entries[]; writes sorted[].

const uint bucketsPerThread = 4u;
const uint bucketCount = threads * bucketsPerThread;

shared uint nearestBits;
shared uint furthestBits;
shared uint buckets[bucketCount];
shared uint sums[threads];

// Fine at the front, which is what shows, and coarse toward the hair on the far side of the head. Positive
// floats sort as their bits do.
uint bucketOf(uint depthBits) {
    float range = float(furthestBits - nearestBits) + 1.0;
    return min(uint(sqrt(float(depthBits - nearestBits) / range) * float(bucketCount)), bucketCount - 1u);
}

// A counting sort: sorted[first, first + count) become the indices of those entries, nearest first.
void sortByDepth(uint first, uint count) {
    uint lane = gl_LocalInvocationIndex;
    if (lane == 0u) {
        nearestBits = 0xffffffffu;
        furthestBits = 0u;
    }
    for (uint k = lane; k < bucketCount; k += threads)
        buckets[k] = 0u;
    barrier();

    uvec2 range = uvec2(0xffffffffu, 0u);
    for (uint k = lane; k < count; k += threads)
        range = uvec2(min(range.x, entries[first + k].y), max(range.y, entries[first + k].y));
    atomicMin(nearestBits, range.x);
    atomicMax(furthestBits, range.y);
    barrier();

    for (uint k = lane; k < count; k += threads)
        atomicAdd(buckets[bucketOf(entries[first + k].y)], 1u);
    barrier();

    uint sum = 0u;
    for (uint k = 0u; k < bucketsPerThread; ++k)
        sum += buckets[lane * bucketsPerThread + k];
    sums[lane] = sum;
    barrier();
    uint start = first;
    for (uint k = 0u; k < threads; ++k)
        start += k < lane ? sums[k] : 0u;
    for (uint k = lane * bucketsPerThread; k < (lane + 1u) * bucketsPerThread; ++k) {
        uint size = buckets[k];
        buckets[k] = start;
        start += size;
    }
    barrier();

    for (uint k = lane; k < count; k += threads)
        sorted[atomicAdd(buckets[bucketOf(entries[first + k].y)], 1u)] = first + k;
    memoryBarrierBuffer();
    barrier();
}
