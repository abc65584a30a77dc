#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "point.glsl"

// The unlit views: the debug colours, and the albedo and normal passes.

vec3 hueOf(uint seed) {
    return 0.04 + 0.7 * pow(0.5 + 0.499 * sinTurns(unitFloat(hashBits(seed)) + vec4(0.0, 0.33, 0.67, 0.0)).rgb, vec3(2.0));
}

// Darker deep in the hair, so that a flat colour still shows its shape.
float openness(vec3 position) {
    float sum = 0.0;
    [[unroll]] for (int view = 0; view < skyViews; ++view)
        sum += exp(-0.5 * fibresCrossed(hairColumnOfSky(view & ~1, view % 2 == 1, position)).x);
    return min(0.25 + 0.3 * sum, 1.0);
}

vec3 debugColor(HairPoint point) {
    StrandRecord record = records[point.slot];
    if (frame.view == guidesView)
        return mix(vec3(0.03, 0.2, 0.9), vec3(1.0, 0.75, 0.1), point.u) * (0.35 + 0.65 * unitFloat(hashBits(record.seed)));
    if (frame.view == rootsView)
        return vec3(0.0, 0.12, 0.7);
    if (frame.view == tangentsView)
        return decodeSrgb(0.5 + 0.5 * point.tangent) * openness(point.position);
    if (frame.view == clumpsView) {
        float subClump = record.subClump == noClump ? 1.0 : 0.45 + 0.55 * unitFloat(hashBits(record.subClump));
        vec3 color = (record.clump == noClump ? vec3(0.3) : hueOf(record.clump)) * subClump;
        // The coarsest level gives the hue, and each finer one a shade of it.
        bool hasHue = record.clump != noClump;
        FOR_STACK_ENTRIES(shape.lengthEntriesEnd, shape.shapeEntriesEnd,
            if (entry.level != absent) {
                uint word = stackWords[entry.level + point.slot];
                color = hasHue ? color * (0.6 + 0.55 * unitFloat(hashBits(word))) : hueOf(word);
                hasHue = true;
            })
        return color * openness(point.position);
    }
    vec3 level = draw.coarseness <= 0.0 ? vec3(0.05, 0.6, 0.08) : (draw.coarseness < 1.0 ? vec3(0.9, 0.5, 0.02) : vec3(0.7, 0.03, 0.45));
    return level * openness(point.position);
}

vec3 colorOf(HairPoint point) {
    if (frame.view < albedoView)
        return debugColor(point) / frame.exposure;
    // A fibre has no single normal, so use the normal of the side that faces the camera.
    if (frame.view == normalView)
        return 0.5 + 0.5 * normalize(point.toEye - point.tangent * dot(point.toEye, point.tangent) + 1e-9);
    return albedoOf(strandColorAt(point), point.u);
}
