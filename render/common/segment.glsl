#include "travel.glsl"
#include "width.glsl"

// A segment of a strand on the screen, as both rasterisers see it.
struct ScreenSegment {
    vec2 a;
    vec2 b;
    vec2 depths;
    vec2 widths; // Pixels.
};

// Points are world positions with a packed width in w. False if the segment is wholly behind the near plane.
bool projectSegment(vec4 first, vec4 second, out ScreenSegment segment) {
    vec4 a = vec4(toView(first.xyz), drawnWidth(first.w));
    vec4 b = vec4(toView(second.xyz), drawnWidth(second.w));
    bool inFront = max(a.z, b.z) > frame.near;
    if (inFront && min(a.z, b.z) < frame.near) {
        vec4 cut = mix(a, b, (frame.near - a.z) / (b.z - a.z));
        if (a.z < b.z)
            a = cut;
        else
            b = cut;
    }
    segment.a = toPixel(a.xyz);
    segment.b = toPixel(b.xyz);
    segment.depths = vec2(a.z, b.z);
    segment.widths = vec2(a.w, b.w) * frame.focal / segment.depths;
    return inFront;
}

// The offset in pixels from a point to its place in the previous frame, leaving out camera motion.
vec2 travelOnScreen(vec3 point, vec3 travel) {
    vec3 now = toView(point);
    vec3 before = toView(point + travel);
    return min(now.z, before.z) > frame.near ? clamp(toPixel(before) - toPixel(now), -4000.0, 4000.0) : vec2(0.0);
}
