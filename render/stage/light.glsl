#include "../common/common.glsl"
#include "../common/frame.glsl"
#include "../common/srgb.glsl"
#include "../fibre/fibre.glsl"
#include "../fibre/layer.glsl"
#include "../shadow/lookup.glsl"
#include "../sky/panorama.glsl"
#include "fibre_mark.glsl"
#include "types.glsl"

// Lights the meshes and the floor, and finds each tile's furthest depth, behind which no hair is binned.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(std140, binding = jobSlot) uniform Job {
    StageJob job;
};
layout(binding = own0Slot) uniform sampler2D colors;
layout(binding = own1Slot) uniform sampler2D normals;
layout(rgba16f, binding = own2Slot) writeonly uniform image2D radianceImage;
layout(r32f, binding = own3Slot) writeonly uniform image2D depthImage;
layout(std430, binding = own4Slot) buffer TileDepths { float tileDepths[]; };
layout(binding = own5Slot) uniform sampler2D skyPicture;
layout(binding = own6Slot) uniform sampler2D depthBuffer; // Reversed depth, from toClip().

shared uint furthest;

vec3 throughHair(HairColumn column) {
    float crossed = fibresCrossed(column).x;
    return crossed > 0.0 ? streamsAt(HairMedium(job.hairExtinction, job.hairReflectance), vec2(crossed)).onward : vec3(1.0);
}

// The R2 sequence over pixels and frames, whose error is fine-grained and averages out quickly.
float pixelNoise() {
    return fract(dot(vec3(gl_GlobalInvocationID.xy, frame.noiseIndex & 255u), vec3(0.7548777, 0.5698403, 0.618034)));
}

// Offsets a point along its normal against shadow acne, and further where the light grazes the surface.
vec3 lifted(int view, vec3 position, vec3 normal, float cosine) {
    return position + normal * (onMap(lights.views[view].meshes, position).texelMetres * (0.7 + 2.0 * sqrt(max(1.0 - cosine * cosine, 0.0))));
}

vec3 directVisibility(int view, vec3 position, vec3 normal, vec3 toLight) {
    vec3 across = anyPerpendicular(toLight);
    float texelMetres = onMap(lights.views[view].hair, position).texelMetres;
    float cosine = dot(normal, toLight);
    // Light that wraps past the terminator entered where the skin is still lit, so test shadows further off the
    // surface.
    vec3 outside = lifted(view, position, normal, cosine) + normal * (0.03 * max(-cosine, 0.0));
    vec3 sum = vec3(0.0);
    [[unroll]] for (int k = 0; k < 4; ++k) {
        // Dense hair goes from clear to opaque within a texel, so its shadow needs a wider filter than a mesh's.
        vec4 turn = sinTurns(0.25 * (float(k) + pixelNoise()) + vec4(0.0, 0.25, 0.0, 0.0));
        vec3 tap = (turn.x * across + turn.y * cross(toLight, across)) * texelMetres * (0.6 + 0.4 * float(k));
        sum += meshVisibility(view, outside, toLight, turn.xy) * throughHair(hairColumn(view, position + tap));
    }
    return 0.25 * sum;
}

// Six directions would cast six hard shadows. Until a progressive render has averaged many more, each shadow is blurred
// over a disc on the surface, which is raised so that its edge does not sink into concave skin.
vec3 skyLight(vec3 position, vec3 normal, vec3 albedo) {
    const int taps = 3;
    float radius = 14.0 * frame.skyBlur * lights.views[0].meshes.texelMetres;
    vec3 across = anyPerpendicular(normal);

    vec3 sum = vec3(0.0);
    float total = 0.0;
    // Of each opposite pair, only one direction is above the surface.
    [[unroll]] for (int pair = 0; pair < skyViews; pair += 2) {
        float cosine = dot(normal, lights.views[pair].towardLight);
        bool isOpposite = cosine <= 0.0;
        vec3 centre = lifted(pair, position, normal, cosine);
        vec3 unblocked = vec3(0.0);
        [[unroll]] for (int k = 0; k < taps; ++k) {
            vec4 turn = sinTurns((float(k) + pixelNoise()) / float(taps) + 0.11 * float(pair + 1) + vec4(0.0, 0.25, 0.0, 0.0));
            vec3 tap = (turn.x * across + turn.y * cross(normal, across) + 0.35 * normal) * radius * (0.4 + 0.3 * float(k));
            unblocked += meshVisibilityOfSky(pair, isOpposite, centre + tap) * throughHair(hairColumnOfSky(pair, isOpposite, position + tap)) / float(taps);
        }
        // What blocks the sky is mostly more of the same surface, which returns some of it.
        sum += abs(cosine) * mix(lights.views[pair].light, lights.views[pair + 1].light, float(isOpposite)) * mix(0.35 * albedo, vec3(1.0), unblocked);
        total += abs(cosine);
    }
    return sum / total;
}

// The sheen of skin: GGX (Walter et al. 2007) with Kelemen's visibility and Schlick's Fresnel term.
float sheen(vec3 normal, vec3 toEye, vec3 toLight) {
    const float alphaSquared = 0.075;
    vec3 halfway = normalize(toEye + toLight + 1e-6);
    float spread = max(dot(normal, halfway), 0.0);
    spread = spread * spread * (alphaSquared - 1.0) + 1.0;
    float cosine = clamp(dot(toEye, halfway), 0.3, 1.0);
    return alphaSquared / (pi * spread * spread) * (0.028 + 0.972 * pow(1.0 - cosine, 5.0)) / (4.0 * cosine * cosine);
}

// Wrapped diffuse: Lambert's cosine with a soft terminator, softest in red, which travels furthest under skin.
vec3 wrapped(float cosine, float skin) {
    vec3 wrap = max(skin * vec3(0.3, 0.16, 0.11), 1e-4);
    vec3 beyond = max(cosine + wrap, 0.0);
    return mix(beyond * beyond / (4.0 * wrap), vec3(cosine), step(wrap, vec3(cosine)));
}

// The glint of a film of water, as on an eye: a GGX lobe of roughness 0.07, which mirrors 3% head on.
float glint(vec3 normal, vec3 toEye, vec3 toLight) {
    const float squared = 0.07 * 0.07;
    float cosine = max(dot(normal, normalize(toEye + toLight)), 0.0);
    float spread = cosine * cosine * (squared - 1.0) + 1.0;
    return 0.03 * squared / (4.0 * pi * spread * spread);
}

vec3 directLight(int view, vec3 position, vec3 normal, vec3 toEye, vec3 albedo, float skin, float wetness) {
    Incident light = incidentAt(view, position);
    float cosine = dot(normal, light.toLight);
    vec3 diffuse = wrapped(cosine, skin);
    vec3 reflected = diffuse * albedo / pi + skin * max(cosine, 0.0) *
                     mix(sheen(normal, toEye, light.toLight), glint(normal, toEye, light.toLight), wetness);
    if (dot(reflected, light.irradiance) <= 0.0)
        return vec3(0.0);
    return light.irradiance * directVisibility(view, position, normal, light.toLight) * reflected;
}

vec3 litSurface(vec3 position, vec3 normal, vec3 toEye, vec3 albedo, float skin, float wetness) {
    vec3 radiance = albedo * skyLight(position, normal, albedo);
    FOR_DIRECT_LIGHTS(radiance += directLight(view, position, normal, toEye, albedo, skin, wetness))
    return radiance;
}

#ifdef HAS_CARDS
#include "card_light.glsl"
#endif

vec4 background(vec2 pixel, vec3 direction) {
    if (frame.hidesSky > 0.0)
        return vec4(0.0);
    if (job.hasBackdrop > 0.0) {
        vec2 fromCentre = (pixel - frame.centre) / length(frame.pictureSize);
        return vec4(mix(vec3(0.070, 0.074, 0.083), vec3(0.020, 0.021, 0.025), smoothstep(0.0, 0.62, length(fromCentre))), 1.0);
    }
    if (job.skyRows <= 0.0)
        return vec4(lights.skyRadiance, 1.0);
    vec2 place = panoramaPlace(direction, job.skyTurns);
    place.y = clamp(place.y, 0.5 / job.skyRows, 1.0 - 0.5 / job.skyRows);
    return vec4(lights.skyRadiance * textureLod(skyPicture, place, 0.0).rgb, 1.0);
}

// Radiance with premultiplied alpha.
vec4 stageAt(ivec2 pixel, out float depth) {
    vec3 ray = rayThrough(vec2(pixel) + 0.5);
    vec3 toEye = -normalize(ray);
    float nearness = texelFetch(depthBuffer, pixel, 0).r;
    float meshDepth = nearness > 0.0 ? frame.near / nearness : noDepth;
    float floorDepth = job.hasFloor > 0.0 && frame.eye.y > 0.0 && ray.y < 0.0 ? frame.eye.y / -ray.y : noDepth;
    depth = noDepth;
    if (min(meshDepth, floorDepth) >= noDepth)
        return background(vec2(pixel), -toEye);

    // A mesh that lies on the floor wins.
    bool onMesh = meshDepth <= floorDepth * 1.0001;
    depth = onMesh ? meshDepth : floorDepth;
    vec3 position = frame.eye + ray * depth;
    vec3 normal = onMesh ? normalize(texelFetch(normals, pixel, 0).xyz + 1e-9) : vec3(0.0, 1.0, 0.0);
    vec4 color = texelFetch(colors, pixel, 0);
    vec3 fibre = markedFibre(normal, onMesh ? color.a : 1.0);
    // The inside of an open mesh; a smooth normal may face slightly away at a silhouette.
    normal = dot(normal, toEye) < -0.3 ? -normal : normal;
    vec3 albedo = onMesh ? decodeSrgb(color.rgb) : vec3(job.hasBackdrop > 0.0 ? 0.09 : 0.35);
    vec4 radiance = vec4(frame.view == normalView ? 0.5 + 0.5 * normal : albedo, 1.0);
    float gloss = onMesh ? texelFetch(normals, pixel, 0).w : 0.0; // Of skin, its wetness. Of a card, its disorder.
#ifdef HAS_CARDS
    if (frame.view < albedoView && fibre != vec3(0.0))
        return vec4(litCard(position, normal, toEye, albedo, fibre, gloss, length(texelFetch(normals, pixel, 0).xyz)), 1.0);
#endif
    if (frame.view < albedoView)
        radiance.rgb = litSurface(position, normal, toEye, albedo, float(onMesh), gloss);
    if (!onMesh)
        radiance = mix(radiance, background(vec2(pixel), -toEye), smoothstep(1.5, 7.0, distance(position.xz, job.sceneCentre.xz) / job.sceneRadius));
    return radiance;
}

void main() {
    if (gl_LocalInvocationIndex == 0u)
        furthest = 0u;
    barrier();
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (all(lessThan(pixel, frame.size))) {
        float depth;
        imageStore(radianceImage, pixel, min(stageAt(pixel, depth), 60000.0));
        imageStore(depthImage, pixel, vec4(depth));
        // Positive floats sort as their bits do.
        atomicMax(furthest, floatBitsToUint(depth));
    }
    barrier();
    if (gl_LocalInvocationIndex == 0u)
        tileDepths[gl_WorkGroupID.y * uint(frame.tiles.x) + gl_WorkGroupID.x] = uintBitsToFloat(furthest);
}
