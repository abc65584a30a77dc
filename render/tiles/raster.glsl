#include "../common/packed_color.glsl"
#include "tile.glsl"
#include "pixel_layers.glsl"

// Blends the analytic coverage of each tile's segments.
layout(std430, binding = own1Slot) readonly buffer Colors { uint colors[]; };
layout(std430, binding = travelSlot) readonly buffer Travel { uint travel[]; };
layout(rgba16f, binding = own5Slot) writeonly uniform image2D radianceImage;
layout(rgba16f, binding = own6Slot) writeonly uniform image2D depthImage;
layout(std430, binding = own7Slot) readonly buffer TileDepths { float tileDepths[]; };

// Below this transmittance a pixel counts as opaque, and the hair in front stands in for the hair behind.
const float opaque = 0.01;

// Pairs of half floats. A channel of colour has its value at each end.
shared uint reds[threads];
shared uint greens[threads];
shared uint blues[threads];
shared uint travels[threads];
shared uint fills[threads]; // The opacity and the stripes.

// These two are accumulated in the tile's order, which is accurate enough for them.
float transmittance = 1.0;
vec2 travelled = vec2(0.0);

void loadLook(uint i, vec4 first, vec4 second, vec2 inverseDepths, float t) {
    uint lane = gl_LocalInvocationIndex;
    uvec2 moves = uvec2(travel[i], travel[i + 1u]);
    vec3 a = unpackColor(colors[i]);
    vec3 b = unpackColor(colors[i + 1u]);
    reds[lane] = packHalf2x16(vec2(a.r, b.r));
    greens[lane] = packHalf2x16(vec2(a.g, b.g));
    blues[lane] = packHalf2x16(vec2(a.b, b.b));
    fills[lane] = packHalf2x16(vec2(0.5 * (opacityOf(first.w) + opacityOf(second.w)), stripesOf(first.w)));
    t = clamp(t, 0.0, 1.0);
    vec2 pixels = vec2(0.0);
    if (frame.hairTravels > 0.0)
        pixels = travelOnScreen(mix(first.xyz, second.xyz, t), mix(unpackTravel(moves.x), unpackTravel(moves.y), t));
    travels[lane] = packHalf2x16(pixels);
}

bool isOpen() {
    return transmittance >= opaque;
}

float between(uint ends, float t) {
    vec2 values = unpackHalf2x16(ends);
    return values.x + t * (values.y - values.x);
}

void blend(Fragment fragment) {
    uint k = fragment.k;
    vec3 color = vec3(between(reds[k], fragment.t), between(greens[k], fragment.t), between(blues[k], fragment.t));
    vec2 fill = unpackHalf2x16(fills[k]);
    vec2 striped = cardPattern(fill.x, uint(fill.y), fragment.aside, fragment.width);
    float coverage = fragment.coverage * striped.x;
    addFragment(vec4(color * (coverage * striped.y), coverage), fragment.depth);
    travelled += transmittance * coverage * unpackHalf2x16(travels[k]);
    transmittance -= transmittance * coverage;
}

void main() {
    if (roundOf(tileIndex()) != job.ownRound)
        return;
    clearLayers();
    float stageDepth = stageDepthHere();
    blendTile(stageDepth, 1u);
    if (stageDepth <= 0.0)
        return;

    vec4 color;
    float depth;
    flattenLayers(color, depth);
    // Where scout.comp has culled hair in front of the meshes, more hair lies behind, so the pixel is made opaque.
    bool isFull = !isOpen() || (tileDepths[tileIndex()] < stageDepth && color.a > 0.5);
    float filled = isFull ? 1.0 / color.a : 1.0;
    imageStore(radianceImage, ivec2(gl_GlobalInvocationID.xy), min(color * filled, 65000.0));
    imageStore(depthImage, ivec2(gl_GlobalInvocationID.xy), vec4(min(depth * filled, 60000.0), travelled * filled, 0.0));
}
