#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/threads.glsl"

// Adds 1 to each pixel that a triangle of hair cards covers in front of the other meshes, clear or not. Several
// threads share a triangle's rows.
layout(std140, binding = jobSlot) uniform Job {
    mat4 cardsToWorld;
    uvec4 sizes; // The triangles, the floats in a vertex, and the threads for a triangle.
};
layout(std430, binding = own0Slot) buffer Counts { uint counts[]; };
layout(std430, binding = own1Slot) buffer Nearest { uint nearest[]; };
layout(binding = own2Slot) uniform sampler2D stageDepths;
layout(std430, binding = own3Slot) readonly buffer Vertices { float vertices[]; };
layout(std430, binding = own4Slot) readonly buffer Indices { uint indices[]; };

// The place in the picture, and the depth.
vec3 cornerAt(uint index) {
    uint at = indices[index] * sizes.y;
    vec3 view = toView((cardsToWorld * vec4(vertices[at], vertices[at + 1u], vertices[at + 2u], 1.0)).xyz);
    return vec3(toPixel(view), view.z);
}

float areaOf(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

void main() {
    uint triangle = threadIndex() / sizes.z;
    if (triangle >= sizes.x)
        return;
    vec3 a = cornerAt(3u * triangle);
    vec3 b = cornerAt(3u * triangle + 1u);
    vec3 c = cornerAt(3u * triangle + 2u);
    float area = areaOf(b.xy - a.xy, c.xy - a.xy);
    if (min(a.z, min(b.z, c.z)) < frame.near || area == 0.0)
        return;
    ivec2 low = ivec2(clamp(min(a.xy, min(b.xy, c.xy)), vec2(0.0), vec2(frame.size)));
    ivec2 high = ivec2(clamp(ceil(max(a.xy, max(b.xy, c.xy))), vec2(0.0), vec2(frame.size)));
    for (int y = low.y + int(threadIndex() % sizes.z); y < high.y; y += int(sizes.z)) {
        for (int x = low.x; x < high.x; ++x) {
            vec2 p = vec2(x, y) + 0.5;
            vec3 weights = vec3(areaOf(b.xy - p, c.xy - p), areaOf(c.xy - p, a.xy - p), areaOf(a.xy - p, b.xy - p)) / area;
            float depth = 1.0 / dot(weights, 1.0 / vec3(a.z, b.z, c.z));
            if (min(weights.x, min(weights.y, weights.z)) > 0.0 && depth < texelFetch(stageDepths, ivec2(x, y), 0).r) {
                atomicAdd(counts[x + y * frame.size.x], 1u);
                atomicMin(nearest[x + y * frame.size.x], floatBitsToUint(depth));
            }
        }
    }
}
