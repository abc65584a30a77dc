#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/packed_color.glsl"
#include "bins.glsl"

// One group a tile: sorts its segments by depth, then blends their analytic coverage front to back, a thread a
// pixel, until the tile is opaque.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own1Slot) readonly buffer Colors { uint colors[]; };
layout(std430, binding = own2Slot) readonly buffer Entries { uvec2 entries[]; };
layout(std430, binding = own3Slot) coherent buffer Sorted { uint sorted[]; };
layout(binding = own4Slot) uniform sampler2D stageDepths;
layout(rgba16f, binding = own5Slot) writeonly uniform image2D radianceImage;
layout(rgba16f, binding = own6Slot) writeonly uniform image2D depthImage;

const uint threads = uint(tileSize * tileSize);
const uint bucketsPerThread = 8u;
const uint bucketCount = threads * bucketsPerThread;
// Hair behind this much transmittance changes a pixel by about one level in 255.
const float opaque = 0.006;

shared uint nearestBits;
shared uint furthestBits;
shared uint buckets[bucketCount];
shared uint sums[threads];
shared uint openAfter; // The latest batch after which some pixel could still be seen through.

// A batch of segments: start and unit direction; length, and width at each end; and one over the depth and the
// packed colour at each end.
shared vec4 lines[threads];
shared vec3 sizes[threads];
shared uvec4 looks[threads];

// Fine at the front, which is what shows, and coarse toward the hair on the far side of the head.
uint bucketOf(uint depthBits) {
    float range = float(furthestBits - nearestBits) + 1.0;
    return min(uint(sqrt(float(depthBits - nearestBits) / range) * float(bucketCount)), bucketCount - 1u);
}

// A counting sort of entries[first, first + count) into `sorted`.
void sortByDepth(uint first, uint count) {
    uint lane = gl_LocalInvocationIndex;
    uvec2 range = uvec2(0xffffffffu, 0u);
    for (uint k = lane; k < count; k += threads)
        range = uvec2(min(range.x, entries[first + k].y), max(range.y, entries[first + k].y));
    atomicMin(nearestBits, range.x);
    atomicMax(furthestBits, range.y);
    for (uint k = lane; k < bucketCount; k += threads)
        buckets[k] = 0u;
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
    for (uint k = 0u; k < lane; ++k)
        start += sums[k];
    for (uint k = lane * bucketsPerThread; k < (lane + 1u) * bucketsPerThread; ++k) {
        uint size = buckets[k];
        buckets[k] = start;
        start += size;
    }
    barrier();

    for (uint k = lane; k < count; k += threads) {
        uvec2 entry = entries[first + k];
        sorted[atomicAdd(buckets[bucketOf(entry.y)], 1u)] = entry.x;
    }
    memoryBarrierBuffer();
    barrier();
}

void loadSegment(uint i, float share) {
    ScreenSegment s;
    projectSegment(points[i], points[i + 1u], s);
    float pixels = max(distance(s.a, s.b), 1e-9);
    lines[gl_LocalInvocationIndex] = vec4(s.a, (s.b - s.a) / pixels);
    sizes[gl_LocalInvocationIndex] = vec3(pixels, s.widths / share);
    looks[gl_LocalInvocationIndex] = uvec4(floatBitsToUint(1.0 / s.depths), colors[i], colors[i + 1u]);
}

struct Pixel {
    vec2 centre;
    float inverseStageDepth;
    vec3 radiance;
    float depth;
    float transmittance;
};

void blendSegment(uint k, inout Pixel pixel) {
    vec2 relative = pixel.centre - lines[k].xy;
    float across = abs(relative.x * lines[k].w - relative.y * lines[k].z);
    vec3 size = sizes[k];
    if (across >= reachOf(max(size.y, size.z)))
        return;

    // The strand is a box, seen through a box filter; one thinner than the filter is as wide, and fainter. The
    // ends are filtered too, so that two segments add up to one at their joint.
    float along = dot(relative, lines[k].zw);
    float t = clamp(along / size.x, 0.0, 1.0);
    float width = mix(size.y, size.z, t);
    vec3 edges = clamp(vec3(reachOf(width) - across, along, along - size.x) / frame.filterWidth + vec3(0.0, 0.5, 0.5), 0.0, 1.0);
    float coverage = min(width / frame.filterWidth, 1.0) * edges.x * (edges.y - edges.z);

    uvec4 look = looks[k];
    float inverseDepth = mix(uintBitsToFloat(look.x), uintBitsToFloat(look.y), t);
    if (coverage <= 0.0 || inverseDepth <= pixel.inverseStageDepth)
        return;
    float weight = coverage * pixel.transmittance;
    pixel.radiance += weight * mix(unpackColor(look.z), unpackColor(look.w), t);
    pixel.depth += weight / inverseDepth;
    pixel.transmittance -= weight;
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    uint tile = gl_WorkGroupID.y * uint(frame.tiles.x) + gl_WorkGroupID.x;
    uint listed = bins[tile].counts[poolOverflowed() ? 1 : 0];
    uint first = min(bins[tile].cursor - listed, capacity);
    uint count = min(listed, capacity - first);
    float share = keptShare();
    if (lane == 0u) {
        nearestBits = 0xffffffffu;
        furthestBits = 0u;
        openAfter = 0u;
    }
    barrier();

    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    bool inFrame = all(lessThan(place, frame.size));
    Pixel pixel = Pixel(vec2(place) + 0.5, 0.0, vec3(0.0), 0.0, float(inFrame));
    if (count > 0u) {
        pixel.inverseStageDepth = 1.0 / texelFetch(stageDepths, min(place, frame.size - 1), 0).r;
        sortByDepth(first, count);
    }

    for (uint done = 0u; done < count; done += threads) {
        bool isOpen = openAfter == done;
        if (isOpen && done + lane < count)
            loadSegment(sorted[first + done + lane], share);
        barrier();
        if (!isOpen)
            break;
        for (uint k = 0u; k < min(threads, count - done) && pixel.transmittance > opaque; ++k)
            blendSegment(k, pixel);
        if (pixel.transmittance > opaque)
            openAfter = done + threads;
        barrier();
    }

    if (inFrame) {
        // What was not reached is taken to be more of the same.
        float coverage = 1.0 - pixel.transmittance;
        float filled = pixel.transmittance > opaque ? 1.0 : 1.0 / coverage;
        imageStore(radianceImage, place, vec4(pixel.radiance, coverage) * filled);
        imageStore(depthImage, place, vec4(min(pixel.depth * filled, 60000.0)));
    }
}
