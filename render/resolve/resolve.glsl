#include "../common/frame.glsl"
#include "../common/srgb.glsl"
#include "types.glsl"

// Lays the hair over the stage, blends the frame into the ones before it, and tone-maps the result. Define
// MEAN_FORMAT first.
layout(local_size_x = tileSize, local_size_y = tileSize) in;
layout(std140, binding = jobSlot) uniform Job {
    ResolveJob job;
};
layout(binding = own0Slot) uniform sampler2D stageRadiance;
layout(binding = own1Slot) uniform sampler2D stageDepths;
layout(binding = own2Slot) uniform sampler2D hairRadiance;
layout(binding = own3Slot) uniform sampler2D hairDepths;
layout(binding = own4Slot) uniform sampler2D history;
layout(MEAN_FORMAT, binding = own5Slot) writeonly uniform image2D meanImage;
layout(rgba8, binding = own6Slot) writeonly uniform image2D displayImage;
layout(binding = own7Slot) uniform sampler2D meshTravel;

ivec2 inFrame(ivec2 pixel) {
    return clamp(pixel, ivec2(0), frame.size - 1);
}

vec4 hairAt(ivec2 pixel) {
    return job.hasHair > 0.0 ? texelFetch(hairRadiance, pixel, 0) : vec4(0.0);
}

// With premultiplied alpha.
vec4 radianceAt(ivec2 pixel) {
    vec4 hair = hairAt(pixel);
    return hair + (1.0 - hair.a) * texelFetch(stageRadiance, pixel, 0);
}

// The depth and motion vector of the hair, if it covers more than `least` of the pixel, else of what is behind it.
vec3 surfaceAt(ivec2 pixel, float least) {
    float coverage = hairAt(pixel).a;
    return coverage > least ? texelFetch(hairDepths, pixel, 0).rgb / coverage : vec3(texelFetch(stageDepths, pixel, 0).r, 0.0, 0.0);
}

vec4 valueAt(ivec2 pixel) {
    if (frame.view == maskView)
        return vec4(vec3(hairAt(pixel).a), 1.0);
    if (frame.view != depthView)
        return radianceAt(pixel);
    float depth = surfaceAt(pixel, texelFetch(stageDepths, pixel, 0).r < noDepth ? 0.5 : 0.01).x;
    return depth < noDepth ? vec4(vec3(depth), 1.0) : vec4(0.0);
}

// Catmull-Rom, since a bilinear filter would blur moving strands more with every frame.
vec4 historyAt(vec2 place) {
    ivec2 corner = ivec2(floor(place - 0.5));
    vec2 f = place - 0.5 - vec2(corner);
    vec2 weights[4] = vec2[4](f * (f * (1.0 - 0.5 * f) - 0.5), 1.0 + f * f * (1.5 * f - 2.5), f * (0.5 + f * (2.0 - 1.5 * f)), f * f * (0.5 * f - 0.5));
    vec4 sum = vec4(0.0);
    for (int y = 0; y < 4; ++y) {
        for (int x = 0; x < 4; ++x)
            sum += weights[x].x * weights[y].y * texelFetch(history, inFrame(corner + ivec2(x, y) - 1), 0);
    }
    return max(sum, 0.0);
}

// Temporal anti-aliasing: reprojects the previous frame by the motion of strands, meshes and camera, and clamps its
// colour to the variance of the present neighbours (Salvi 2016), so that disoccluded pixels leave no ghost.
vec4 antialiased(ivec2 pixel, vec4 current) {
    vec4 sum = current;
    vec4 squares = current * current;
    // Take the motion of the pixel with the most hair among the neighbours, or a strand would leave a trail beside it.
    ivec2 mostCoveredPixel = pixel;
    float most = hairAt(pixel).a;
    for (int k = 0; k < 4; ++k) {
        ivec2 beside = inFrame(pixel + (k < 2 ? ivec2(2 * k - 1, 0) : ivec2(0, 2 * k - 5)));
        vec4 neighbour = radianceAt(beside);
        sum += neighbour;
        squares += neighbour * neighbour;
        float coverage = 0.5 * hairAt(beside).a;
        mostCoveredPixel = coverage > most ? beside : mostCoveredPixel;
        most = max(most, coverage);
    }

    vec3 surface = surfaceAt(mostCoveredPixel, 0.02);
    vec3 world = frame.eye + rayThrough(vec2(pixel) + 0.5 + frame.jitter + surface.yz) * min(surface.x, 1e4);
    if (job.hasMeshTravel > 0.0 && most <= 0.02)
        world += texelFetch(meshTravel, pixel, 0).xyz;
    vec3 view = (job.worldToPreviousView * vec4(world, 1.0)).xyz;
    vec2 place = job.previousCentre + view.xy * (job.previousFocal / view.z);
    if (view.z <= 0.0 || any(lessThan(place, vec2(0.0))) || any(greaterThan(place, vec2(frame.size))))
        return current;

    vec4 mean = sum / 5.0;
    vec4 spread = 1.25 * sqrt(max(squares / 5.0 - mean * mean, 0.0));
    return mix(clamp(historyAt(place), mean - spread, mean + spread), current, job.newShare);
}

// Linear through the shadows and mid-tones, so that pigment shows as it is; above them a shoulder that keeps the
// hue and fades toward white.
vec3 toneMapped(vec3 radiance) {
    const float knee = 0.55;
    float peak = max(radiance.r, max(radiance.g, radiance.b));
    if (peak <= knee)
        return radiance;
    float mapped = 1.0 - (1.0 - knee) * (1.0 - knee) / (peak + 1.0 - 2.0 * knee);
    return mix(radiance * (mapped / peak), vec3(mapped), 1.0 - 1.0 / (1.0 + 0.25 * (peak - mapped)));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (any(greaterThanEqual(pixel, frame.size)))
        return;
    vec4 radiance = valueAt(pixel);
    if (job.newShare < 1.0)
        radiance = job.reproject > 0.0 ? antialiased(pixel, radiance) : mix(texelFetch(history, pixel, 0), radiance, job.newShare);
    imageStore(meanImage, pixel, radiance);

    // Dither hides the steps of a dark gradient.
    float dither = (unitFloat(hashBits(uint(pixel.x + pixel.y * 8192))) - 0.5) * (0.9 / 255.0);
    vec3 exposed = radiance.rgb / max(radiance.a, 1e-6) * frame.exposure;
    // The heat map must keep the colours of its legend.
    imageStore(displayImage, pixel, vec4(encodeSrgb(frame.view == overdrawView ? exposed : toneMapped(exposed)) + dither, radiance.a));
}
