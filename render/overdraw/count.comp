#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/groom.glsl"
#include "../common/segment.glsl"
#include "../common/threads.glsl"

// One thread per segment. It adds 1 to each pixel that the segment covers in front of the meshes and the floor, as a
// ribbon at least a pixel wide would.
layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own0Slot) buffer Counts { uint counts[]; };
layout(std430, binding = own1Slot) buffer Nearest { uint nearest[]; };
layout(binding = own2Slot) uniform sampler2D stageDepths;

void main() {
    uint k = threadIndex();
    ScreenSegment s;
    if (k >= draw.strandsDrawn * draw.strandPoints || (k + 1u) % draw.strandPoints == 0u)
        return;
    if (!projectSegment(points[draw.firstPoint + k], points[draw.firstPoint + k + 1u], s))
        return;

    // From here on x is the segment's longer axis. Its ranges are half open, so a joint counts once.
    bool isSteep = abs(s.b.y - s.a.y) > abs(s.b.x - s.a.x);
    vec2 a = isSteep ? s.a.yx : s.a;
    vec2 b = isSteep ? s.b.yx : s.b;
    vec2 size = vec2(isSteep ? frame.size.yx : frame.size);
    float end = min(max(a.x, b.x), size.x);
    for (float x = max(ceil(min(a.x, b.x) - 0.5), 0.0) + 0.5; x < end; ++x) {
        float t = (x - a.x) / (b.x - a.x);
        float depth = 1.0 / mix(1.0 / s.depths.x, 1.0 / s.depths.y, t);
        float reach = 0.5 * max(mix(s.widths.x, s.widths.y, t), 1.0) * distance(a, b) / abs(b.x - a.x);
        float middle = mix(a.y, b.y, t);
        for (float y = max(ceil(middle - reach - 0.5), 0.0) + 0.5; y < min(middle + reach, size.y); ++y) {
            ivec2 pixel = ivec2(isSteep ? vec2(y, x) : vec2(x, y));
            if (depth < texelFetch(stageDepths, pixel, 0).r) {
                atomicAdd(counts[pixel.x + pixel.y * frame.size.x], 1u);
                atomicMin(nearest[pixel.x + pixel.y * frame.size.x], floatBitsToUint(depth));
            }
        }
    }
}
