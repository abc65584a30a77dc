#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/srgb.glsl"
#include "../shading/fibre.glsl"
#include "../shading/layer.glsl"
#include "../shadow/lookup.glsl"
#include "types.glsl"

// Lights the meshes and the floor, and finds each tile's furthest depth, behind which no hair is binned.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(std140, binding = jobSlot) uniform Job {
    StageJob job;
};
layout(binding = own0Slot) uniform sampler2D colors;
layout(binding = own1Slot) uniform sampler2D normalsAndDepths;
layout(rgba16f, binding = own2Slot) writeonly uniform image2D radianceImage;
layout(r32f, binding = own3Slot) writeonly uniform image2D depthImage;
layout(std430, binding = own4Slot) buffer TileDepths { float tileDepths[]; };

shared uint furthest;

vec3 throughHair(int view, vec3 position) {
    float crossed = fibresCrossed(view, position).x;
    return crossed > 0.0 ? streamsAt(HairMedium(job.hairExtinction, job.hairReflectance), vec2(crossed)).onward : vec3(1.0);
}

// The R2 sequence over pixels and frames, whose error is fine-grained and averages out quickly.
float pixelNoise() {
    return fract(dot(vec3(gl_GlobalInvocationID.xy, frame.noiseIndex & 255u), vec3(0.7548777, 0.5698403, 0.618034)));
}

// Off the surface by more where the light grazes it, or it would shadow itself.
vec3 lifted(int view, vec3 position, vec3 normal) {
    float cosine = dot(normal, lights.views[view].towardLight);
    return position + normal * (lights.views[view].meshes.texelMetres * (0.7 + 2.0 * sqrt(max(1.0 - cosine * cosine, 0.0))));
}

vec3 sunVisibility(vec3 position, vec3 normal) {
    LightMap hair = lights.views[0].hair;
    vec3 sum = vec3(0.0);
    for (int k = 0; k < 4; ++k) {
        // Dense hair goes from clear to opaque within a texel, so its shadow needs a wider filter than a mesh's.
        vec4 turn = sinTurns(0.25 * (float(k) + pixelNoise()) + vec4(0.0, 0.25, 0.0, 0.0));
        vec3 tap = (turn.x * normalize(hair.planeX.xyz) + turn.y * normalize(hair.planeY.xyz)) * hair.texelMetres * (0.6 + 0.4 * float(k));
        sum += meshVisibility(0, lifted(0, position, normal), turn.xy) * throughHair(0, position + tap);
    }
    return 0.25 * sum;
}

// Six directions would cast six hard shadows. Until a refinement has averaged many more, each is blurred over a
// patch of the surface, which is raised so that a hollow does not bury its edge.
vec3 skyVisibility(vec3 position, vec3 normal) {
    const int taps = 3;
    float radius = 14.0 * frame.skyBlur * lights.views[1].meshes.texelMetres;
    vec3 across = normalize(cross(normal, abs(normal.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));

    vec3 sum = vec3(0.0);
    float total = 0.0;
    // Of each opposite pair, only one direction is above the surface.
    for (int pair = 1; pair < lightViews; pair += 2) {
        float cosine = dot(normal, lights.views[pair].towardLight);
        int view = cosine > 0.0 ? pair : pair + 1;
        vec3 centre = lifted(view, position, normal);
        vec3 unblocked = vec3(0.0);
        for (int k = 0; k < taps; ++k) {
            vec4 turn = sinTurns((float(k) + pixelNoise()) / float(taps) + 0.11 * float(pair) + vec4(0.0, 0.25, 0.0, 0.0));
            vec3 tap = (turn.x * across + turn.y * cross(normal, across) + 0.35 * normal) * radius * (0.4 + 0.3 * float(k));
            unblocked += meshVisibility(view, centre + tap, vec2(0.0)) * throughHair(view, position + tap) / float(taps);
        }
        sum += abs(cosine) * unblocked;
        total += abs(cosine);
    }
    return sum / total;
}

// The sheen of skin: GGX (Walter et al. 2007) with Kelemen's visibility and Schlick's Fresnel term.
float sheen(vec3 normal, vec3 toEye, vec3 toSun) {
    const float alphaSquared = 0.075;
    vec3 halfway = normalize(toEye + toSun + 1e-6);
    float spread = max(dot(normal, halfway), 0.0);
    spread = spread * spread * (alphaSquared - 1.0) + 1.0;
    float cosine = clamp(dot(toEye, halfway), 0.3, 1.0);
    return alphaSquared / (pi * spread * spread) * (0.028 + 0.972 * pow(1.0 - cosine, 5.0)) / (4.0 * cosine * cosine);
}

vec3 litSurface(vec3 position, vec3 normal, vec3 toEye, vec3 albedo, float gloss) {
    vec3 toSun = lights.views[0].towardLight;
    float cosine = dot(normal, toSun);
    vec3 sun = cosine > 0.0 ? cosine * sunVisibility(position, normal) : vec3(0.0);
    // What blocks the sky is mostly more of the same surface, which returns some of it.
    vec3 sky = mix(0.35 * albedo, vec3(1.0), skyVisibility(position, normal));
    return lights.sunIrradiance * sun * (albedo / pi + gloss * sheen(normal, toEye, toSun)) + lights.skyRadiance * sky * albedo;
}

vec3 background(vec2 pixel) {
    if (job.hasBackdrop <= 0.0)
        return lights.skyRadiance;
    vec2 fromCentre = (pixel - frame.centre) / length(frame.pictureSize);
    return mix(vec3(0.070, 0.074, 0.083), vec3(0.020, 0.021, 0.025), smoothstep(0.0, 0.62, length(fromCentre)));
}

// Radiance and, in w, depth.
vec4 stageAt(ivec2 pixel) {
    vec3 ray = rayThrough(vec2(pixel) + 0.5);
    vec3 toEye = -normalize(ray);
    vec4 surface = texelFetch(normalsAndDepths, pixel, 0);
    float meshDepth = surface.w > 0.0 ? surface.w : noDepth;
    float floorDepth = job.hasFloor > 0.0 && frame.eye.y > 0.0 && ray.y < 0.0 ? frame.eye.y / -ray.y : noDepth;
    if (min(meshDepth, floorDepth) >= noDepth)
        return vec4(background(vec2(pixel)), noDepth);

    // A mesh that lies on the floor wins.
    bool onMesh = meshDepth <= floorDepth * 1.0001;
    float depth = onMesh ? meshDepth : floorDepth;
    vec3 position = frame.eye + ray * depth;
    vec3 normal = onMesh ? normalize(surface.xyz + 1e-9) : vec3(0.0, 1.0, 0.0);
    // The inside of an open mesh; a smooth normal may face slightly away at a silhouette.
    normal = dot(normal, toEye) < -0.3 ? -normal : normal;
    vec3 albedo = onMesh ? decodeSrgb(texelFetch(colors, pixel, 0).rgb) : vec3(job.hasBackdrop > 0.0 ? 0.09 : 0.35);
    vec3 radiance = litSurface(position, normal, toEye, albedo, float(onMesh));
    if (!onMesh)
        radiance = mix(radiance, background(vec2(pixel)), smoothstep(1.5, 7.0, distance(position.xz, job.sceneCentre.xz) / job.sceneRadius));
    return vec4(radiance, depth);
}

void main() {
    if (gl_LocalInvocationIndex == 0u)
        furthest = 0u;
    barrier();
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(pixel, frame.size))) {
        vec4 stage = stageAt(pixel);
        imageStore(radianceImage, pixel, vec4(min(stage.rgb, 60000.0), 1.0));
        imageStore(depthImage, pixel, vec4(stage.w));
        // Positive floats sort as their bits do.
        atomicMax(furthest, floatBitsToUint(stage.w));
    }
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        tileDepths[gl_WorkGroupID.y * uint(frame.tiles.x) + gl_WorkGroupID.x] = uintBitsToFloat(furthest);
}
