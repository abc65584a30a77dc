// One group per tile, one thread per pixel. The group takes the tile's segments front to back, a batch at a time, and
// blends each into the pixels that it covers, until no pixel is open (still transparent). The including shader defines
// the three functions declared here. Reads: uint bucketsPerThread, for the sort; bool stopsAtOnce. If that is false, a
// pixel that has become opaque still takes the rest of its half batch, since some of those segments may lie in front.
#extension GL_EXT_control_flow_attributes : require
#include "bins.glsl"

layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own2Slot) readonly buffer Entries { uvec2 entries[]; };
layout(std430, binding = own3Slot) coherent buffer Sorted { uint sorted[]; };
layout(binding = own4Slot) uniform sampler2D stageDepths;

const uint threads = uint(tileSize * tileSize);

#include "sort.glsl"

// A segment of the batch at one pixel.
struct Fragment {
    uint k;
    float t; // How far along it.
    float aside;
    float width;
    float coverage; // As if it were opaque.
    float depth;
};

// Stores whatever else blend() needs of segment i in this thread's slot. The segment passes the tile's centre at `t`.
void loadLook(uint i, vec4 first, vec4 second, vec2 inverseDepths, float t);
void blend(Fragment fragment);
// Whether more hair could still show in this pixel.
bool isOpen();

// The batch, in arrays of single words: the threads of a wave read different segments, and those then lie in different
// banks. Distances are in pixels from the tile's corner.
shared float normalsX[threads];
shared float normalsY[threads];
shared float offsets[threads]; // Of the line, along its normal.
shared float starts[threads];  // Of the segment, along the line.
shared float lengths[threads];
shared uint widths[threads];
shared float firstInverseDepths[threads];
shared float secondInverseDepths[threads];

// Which pixels each segment may cover. Of the 32 segments of a half, number j + 8 b has its bits for row y in byte b
// of touches[8 half + j][y]. The spare word keeps the banks apart.
shared uint touches[16][tileSize + 1];
uint ownRows[2] = uint[2](0u, 0u); // What this thread has put there: a byte a row.

shared uint openBatch; // The start of the latest batch that left some pixel open.

uint tileIndex() {
    return gl_WorkGroupID.y * uint(frame.tiles.x) + gl_WorkGroupID.x;
}

// In one row, the places x for which |slope x + atZero| < reach.
vec2 rangeWithin(float reach, float atZero, float perSlope) {
    return -atZero * perSlope + vec2(-reach, reach) * abs(perSlope);
}

// Loads segment i into this thread's slot of the batch. Returns the pixels that it may cover, one byte per row.
uvec2 loadSegment(uint i, float share) {
    uint lane = gl_LocalInvocationIndex;
    vec4 first = points[i];
    vec4 second = points[i + 1u];
    ScreenSegment s;
    projectSegment(first, second, s);
    vec2 corner = s.a - vec2(gl_WorkGroupID.xy) * float(tileSize);
    float pixels = max(distance(s.a, s.b), 1e-9);
    vec2 along = (s.b - s.a) / pixels;
    vec2 normal = vec2(along.y, -along.x);
    vec2 width = min(s.widths / share, 60000.0);
    float offset = dot(normal, corner);
    float start = dot(along, corner);
    normalsX[lane] = normal.x;
    normalsY[lane] = normal.y;
    offsets[lane] = offset;
    starts[lane] = start;
    lengths[lane] = pixels;
    widths[lane] = packHalf2x16(width);
    firstInverseDepths[lane] = 1.0 / s.depths.x;
    secondInverseDepths[lane] = 1.0 / s.depths.y;
    loadLook(i, first, second, 1.0 / s.depths, (0.5 * float(tileSize) * (along.x + along.y) - start) / pixels);

    float reach = reachOf(max(width.x, width.y));
    vec2 perSlope = 1.0 / vec2(abs(normal.x) > 1e-5 ? normal.x : 1e-5, abs(along.x) > 1e-5 ? along.x : 1e-5);
    uvec2 rows = uvec2(0u);
    [[unroll]] for (int y = 0; y < tileSize; ++y) {
        vec2 leftmost = vec2(0.5, float(y) + 0.5);
        vec2 across = rangeWithin(reach, dot(normal, leftmost) - offset, perSlope.x);
        vec2 lengthwise = rangeWithin(0.5 * (pixels + frame.filterWidth), dot(along, leftmost) - start - 0.5 * pixels, perSlope.y);
        uvec2 ends = uvec2(clamp(vec2(max(across.x, lengthwise.x), min(across.y, lengthwise.y)) + 1.0, 0.0, float(tileSize)));
        rows[y / 4] |= (((1u << ends.y) - 1u) & ~((1u << ends.x) - 1u)) << (8 * (y % 4));
    }
    return rows;
}

// Changing only the bits that differ from the last batch's saves clearing them, and a barrier.
void markTouches(uvec2 rows) {
    uint lane = gl_LocalInvocationIndex;
    [[unroll]] for (int y = 0; y < tileSize; ++y) {
        uint changed = ((rows[y / 4] ^ ownRows[y / 4]) >> (8 * (y % 4))) & 255u;
        if (changed != 0u)
            atomicXor(touches[lane / 32u * 8u + lane % 8u][y], changed << (lane & 24u));
    }
    ownRows = uint[2](rows.x, rows.y);
}

// Analytic coverage of a rectangle under a box filter. A strand thinner than the filter is drawn at the filter's width,
// and fainter. The ends are filtered too, so that two segments add up to one at their joint.
Fragment fragmentOf(uint k) {
    vec2 pixel = vec2(gl_LocalInvocationID.xy) + 0.5;
    vec2 normal = vec2(normalsX[k], normalsY[k]);
    float along = dot(pixel, vec2(-normal.y, normal.x)) - starts[k];
    float t = clamp(along / lengths[k], 0.0, 1.0);
    vec2 endWidths = unpackHalf2x16(widths[k]);
    float width = mix(endWidths.x, endWidths.y, t);
    float aside = dot(pixel, normal) - offsets[k];
    vec3 inside = vec3(reachOf(width) - abs(aside), along, along - lengths[k]);
    vec3 edges = clamp(inside / frame.filterWidth + vec3(0.0, 0.5, 0.5), 0.0, 1.0);
    float coverage = min(width / frame.filterWidth, 1.0) * edges.x * (edges.y - edges.z);
    return Fragment(k, t, aside, width, coverage, 1.0 / mix(firstInverseDepths[k], secondInverseDepths[k], t));
}

uint touchingPixel(uint firstWord) {
    uint touching = 0u;
    [[unroll]] for (uint j = 0u; j < 8u; ++j)
        touching |= ((touches[firstWord + j][gl_LocalInvocationID.y] >> gl_LocalInvocationID.x) & 0x01010101u) << j;
    return touching;
}

// Few of a batch's segments touch any one pixel. Each thread goes through its own, so those of a wave blend different
// segments at the same time instead of waiting on each other's.
void blendBatch(float stageDepth) {
    uint touching = touchingPixel(0u);
    uint later = touchingPixel(8u);
    uint base = 0u;
    for (;;) {
        if (touching == 0u) {
            touching = isOpen() ? later : 0u;
            later = 0u;
            base = 32u;
        }
        if (touching == 0u || (stopsAtOnce && !isOpen()))
            break;
        Fragment fragment = fragmentOf(base + uint(findLSB(touching)));
        touching &= touching - 1u;
        if (fragment.coverage > 0.0 && fragment.depth < stageDepth)
            blend(fragment);
    }
}

// `stageDepth` is 0 outside the frame. A list of fewer than `fewest` segments is ignored.
void blendTile(float stageDepth, uint fewest) {
    uint lane = gl_LocalInvocationIndex;
    uint first = min(bins[tileIndex()].start, job.capacity);
    uint count = min(bins[tileIndex()].end, job.capacity) - first;
    if (count < fewest)
        return;
    touches[lane / 8u][lane % 8u] = 0u;
    touches[8u + lane / 8u][lane % 8u] = 0u;
    if (lane == 0u)
        openBatch = 0xffffffffu;
    sortByDepth(first, count);

    float share = keptShare();
    uint next = lane < count ? sorted[first + lane] : 0u;
    for (uint done = 0u; done < count; done += threads) {
        uvec2 rows = uvec2(0u);
        uint segment = next;
        if (done + threads + lane < count)
            next = sorted[first + done + threads + lane];
        if (done + lane < count)
            rows = loadSegment(segment, share);
        markTouches(rows);
        barrier();
        if (stageDepth > 0.0 && isOpen()) {
            blendBatch(stageDepth);
            if (isOpen())
                openBatch = done;
        }
        barrier();
        if (openBatch != done)
            break;
    }
}

float stageDepthHere() {
    ivec2 place = ivec2(gl_GlobalInvocationID.xy);
    return all(lessThan(place, frame.size)) ? texelFetch(stageDepths, place, 0).r : 0.0;
}
