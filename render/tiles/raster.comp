#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/packed_color.glsl"
#include "bins.glsl"

// One group a tile, one thread a pixel. It takes the tile's segments front to back, a batch at a time, and
// blends their analytic coverage until no pixel can see the next batch.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own1Slot) readonly buffer Colors { uint colors[]; };
layout(std430, binding = own2Slot) readonly buffer Entries { uvec2 entries[]; };
layout(std430, binding = own3Slot) coherent buffer Sorted { uint sorted[]; };
layout(std430, binding = travelSlot) readonly buffer Travel { uvec2 travel[]; };
layout(binding = own4Slot) uniform sampler2D stageDepths;
layout(rgba16f, binding = own5Slot) writeonly uniform image2D radianceImage;
layout(rgba16f, binding = own6Slot) writeonly uniform image2D depthImage;

const uint threads = uint(tileSize * tileSize);

#include "pixel_layers.glsl"
#include "sort.glsl"

shared uint wantedBatch; // The start of the latest batch that some pixel can see.

// The batch. Distances are in pixels from the tile's corner.
shared vec4 lines[threads]; // The unit normal, the line's distance along it, and how far the strand reaches.
shared vec4 spans[threads]; // Where along the line the segment starts, its length, and its width at each end.
shared uvec4 looks[threads]; // One over the depth at each end, and the packed colour at each end.
shared uvec4 extras[threads]; // The travel of each end, the opacity and the stripes.

// The pixel's travel and, in z, the sum of its weights. The batches' order is near enough for these.
vec3 travelled = vec3(0.0);

void loadSegment(uint i) {
    ScreenSegment s;
    projectSegment(points[i], points[i + 1u], s);
    vec2 start = s.a - vec2(gl_WorkGroupID.xy) * float(tileSize);
    float pixels = max(distance(s.a, s.b), 1e-9);
    vec2 along = (s.b - s.a) / pixels;
    vec2 normal = vec2(along.y, -along.x);
    vec2 widths = s.widths / keptShare();
    lines[gl_LocalInvocationIndex] = vec4(normal, dot(normal, start), reachOf(max(widths.x, widths.y)));
    spans[gl_LocalInvocationIndex] = vec4(dot(along, start), pixels, widths);
    looks[gl_LocalInvocationIndex] = uvec4(floatBitsToUint(1.0 / s.depths), colors[i], colors[i + 1u]);
    uvec2 travels = uvec2(0u);
    if (frame.hairTravels > 0.0)
        travels = uvec2(packHalf2x16(travelOnScreen(points[i].xyz, travel[i])), packHalf2x16(travelOnScreen(points[i + 1u].xyz, travel[i + 1u])));
    extras[gl_LocalInvocationIndex] = uvec4(travels, floatBitsToUint(0.5 * (opacityOf(points[i].w) + opacityOf(points[i + 1u].w))), stripesOf(points[i].w));
}

// The strand is a box, seen through a box filter; one thinner than the filter is as wide, and fainter. The ends
// are filtered too, so that two segments add up to one at their joint.
void blendSegment(uint k, vec2 pixel, float furthest) {
    vec4 line = lines[k];
    vec4 span = spans[k];
    float along = dot(pixel, vec2(-line.y, line.x)) - span.x;
    float t = clamp(along / span.y, 0.0, 1.0);
    float width = mix(span.z, span.w, t);
    float aside = dot(pixel, line.xy) - line.z;
    vec3 inside = vec3(reachOf(width) - abs(aside), along, along - span.y);
    vec3 edges = clamp(inside / frame.filterWidth + vec3(0.0, 0.5, 0.5), 0.0, 1.0);
    float coverage = min(width / frame.filterWidth, 1.0) * edges.x * (edges.y - edges.z);

    uvec4 look = looks[k];
    float depth = 1.0 / mix(uintBitsToFloat(look.x), uintBitsToFloat(look.y), t);
    if (coverage <= 0.0 || depth >= furthest)
        return;
    uvec4 extra = extras[k];
    vec2 striped = cardPattern(uintBitsToFloat(extra.z), extra.w, aside, width);
    coverage *= striped.x;
    addFragment(coverage * vec4(striped.y * mix(unpackColor(look.z), unpackColor(look.w), t), 1.0), depth);
    travelled += coverage * (1.0 - travelled.z) * vec3(mix(unpackHalf2x16(extra.x), unpackHalf2x16(extra.y), t), 1.0);
}

// Few of a batch's segments touch any one pixel. Listing those first lets the threads of a wave blend different
// segments at the same time, instead of waiting on each other's.
void blendBatch(uint count, float furthest) {
    vec2 pixel = vec2(gl_LocalInvocationID.xy) + 0.5;
    for (uint first = 0u; first < count; first += 32u) {
        uint touching = 0u;
        for (uint k = 0u; k < min(32u, count - first); ++k) {
            vec4 line = lines[first + k];
            touching |= uint(abs(dot(pixel, line.xy) - line.z) < line.w) << k;
        }
        for (; touching != 0u; touching &= touching - 1u)
            blendSegment(first + uint(findLSB(touching)), pixel, furthest);
    }
}

void main() {
    uint lane = gl_LocalInvocationIndex;
    uint tile = gl_WorkGroupID.y * uint(frame.tiles.x) + gl_WorkGroupID.x;
    uint first = min(bins[tile].start, capacity);
    uint count = min(bins[tile].end, capacity) - first;
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    bool inFrame = all(lessThan(place, frame.size));

    clearLayers();
    if (lane == 0u)
        wantedBatch = 0xffffffffu;
    float furthest = 0.0;
    if (count > 0u) {
        furthest = inFrame ? texelFetch(stageDepths, place, 0).r : 0.0;
        sortByDepth(first, count);
    }

    for (uint done = 0u; done < count; done += threads) {
        bool wanted = uintBitsToFloat(entries[sorted[first + done]].y) < furthest;
        if (wanted)
            wantedBatch = done;
        if (done + lane < count)
            loadSegment(entries[sorted[first + done + lane]].x);
        barrier();
        bool goOn = wantedBatch == done;
        if (wanted) {
            blendBatch(min(threads, count - done), furthest);
            furthest = min(furthest, opaqueDepth());
        }
        barrier();
        if (!goOn)
            break;
    }

    vec4 color;
    float depth;
    flattenLayers(color, depth);
    if (inFrame) {
        imageStore(radianceImage, place, color);
        imageStore(depthImage, place, vec4(min(depth, 60000.0), travelled.xy * (color.a / max(travelled.z, 1e-6)), 0.0));
    }
}
