layout(std140, binding = frameSlot) uniform Frame {
    FrameData frame;
};

const float noDepth = 1e9;

vec3 toView(vec3 world) {
    return (frame.worldToView * vec4(world, 1.0)).xyz;
}

vec2 toPixel(vec3 view) {
    return frame.centre + view.xy * (frame.focal / view.z);
}

// Reversed depth with no far plane, which is precise from a macro shot to the horizon.
vec4 toClip(vec3 view) {
    vec2 xy = (frame.centre * view.z + view.xy * frame.focal) * 2.0 / vec2(frame.size) - view.z;
    return vec4(xy.x, xy.y * frame.clipYSign, frame.near, view.z);
}

// The world-space ray through a pixel, scaled to advance one metre in view depth.
vec3 rayThrough(vec2 pixel) {
    return vec3((pixel - frame.centre) / frame.focal, 1.0) * mat3(frame.worldToView);
}
