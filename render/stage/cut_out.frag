#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/srgb.glsl"
#include "fibre_mark.glsl"
#include "types.glsl"

// A hair card. It has a shader of its own, since one that may discard loses the early depth test.
layout(std140, binding = jobSlot) uniform Job {
    MeshJob job;
};
layout(binding = own0Slot) uniform sampler2D baseColor;
layout(binding = own1Slot) uniform sampler2D strandMap; // Flow, id and occlusion.
layout(location = 0) in vec4 normalAndDepth;
layout(location = 1) in vec2 textureUv;
layout(location = 2) in vec2 normalMapUv;
layout(location = 3) in vec3 vertexColor;
layout(location = 0) out vec4 outColor;
layout(location = 1) out vec4 outNormal;

// Hair cards are alpha-tested against a threshold that varies about the cutoff that an export states, as games
// dither it. Over frames that softens the strands' edges. A blended cap's varies over the whole range.
float cutOutThreshold(vec2 pixel, uint index) {
    float noise = fract(dot(vec3(floor(pixel), index & 255u), vec3(0.7548777, 0.5698403, 0.618034)));
    return job.isBlended > 0.0 ? 0.004 + 0.992 * noise : 0.05 + 0.75 * noise;
}

vec3 onSurface(vec3 direction, vec3 normal) {
    direction -= normal * dot(direction, normal);
    return direction / max(length(direction), 1e-18);
}

void main() {
    vec4 texel = texture(baseColor, textureUv, -0.5);
    vec4 strand = texture(strandMap, textureUv);
    vec2 flow = 2.0 * strand.rg - 1.0;
    vec3 position = rayThrough(gl_FragCoord.xy) * normalAndDepth.w;
    vec2 uvRight = dFdx(textureUv);
    vec2 uvDown = dFdy(textureUv);
    // The picture's rows run against v.
    vec3 alongU = dFdx(position) * uvDown.y - dFdy(position) * uvRight.y;
    vec3 alongV = dFdx(position) * uvDown.x - dFdy(position) * uvRight.x;
    vec3 fromEdges = vertexColor / max(fwidth(vertexColor), 1e-6);
    if (job.isWireframe > 0.0 && min(fromEdges.x, min(fromEdges.y, fromEdges.z)) < 0.5) {
        outColor = vec4(job.isBlended > 0.0 ? vec3(0.3, 0.75, 1.0) : vec3(1.0, 0.75, 0.35), 1.0);
        outNormal = vec4(-normalize(position), 0.0);
        return;
    }
    if (texel.a < cutOutThreshold(gl_FragCoord.xy, frame.noiseIndex))
        discard;

    // The strands lie on the smooth surface that the normals describe, or each triangle would glint by itself. Each
    // also tilts a little, which breaks the highlight up.
    vec3 normal = normalize(normalAndDepth.xyz);
    vec3 fibre = flow.x * onSurface(alongU, normal) + flow.y * onSurface(alongV, normal);
    fibre = normalize(fibre * sign(uvRight.x * uvDown.y - uvRight.y * uvDown.x) + 1e-6);
    normal = normalize(normal + 0.3 * (strand.b - 0.5) * fibre);
    vec3 tint = job.isWireframe > 0.0 ? vec3(0.5) : vertexColor;
    outColor = vec4(encodeSrgb(tint * decodeSrgb(texel.rgb)), fibreMark(normal, fibre));
    // The normal's length is how open the strand lies. Filtering shortens the flow where strands run different ways.
    outNormal = vec4(normal * clamp(1.35 * tint.g * strand.a, 0.05, 1.0), 0.01 + max(1.0 - dot(flow, flow), 0.0));
}
