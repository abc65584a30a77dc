#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "../../core/groom/shared/pigment.glsl"
#include "../common/frame.glsl"
#include "../common/groom.glsl"
#include "../common/packed_color.glsl"
#include "../common/records.glsl"
#include "../common/threads.glsl"
#include "../shadow/lookup.glsl"
#include "dye.glsl"
#include "fibre.glsl"
#include "layer.glsl"

// Shades each point of a visible segment once, for whichever rasteriser draws it.
layout(std430, binding = pointsSlot) readonly buffer Points { vec4 points[]; };
layout(std430, binding = own0Slot) readonly buffer Visible { uint visible[]; };
layout(std430, binding = own1Slot) buffer Colors { uint colors[]; };

// A fibre is narrower than a pixel, so its whole width is averaged: at this many values of h, which shift from
// strand to strand and from sample to sample.
const int widthSamples = 3;

vec3 absorptionOf(StrandRecord record, float u) {
    vec4 own = unitFloats(hashBits(record.seed + 77u)) - 0.5;
    vec4 lock = record.clump == noClump ? vec4(0.0) : unitFloats(hashBits(lockOf(record) + 991u)) - 0.5;
    float shade = exp2(material.colorVariation * (3.0 * (own.x + own.y) + 2.5 * lock.x));
    vec4 painted = scalesOf(record.lookScales);
    float redness = clamp(material.redness * painted.y + material.colorVariation * 0.6 * (own.z + lock.y), 0.0, 1.0);
    float atTip = smoothstep(0.45, 1.0, u + 0.15 * own.w);
    float atRoot = 1.0 - smoothstep(0.1, 0.42, u + 0.1 * own.w);
    vec3 pigment = pigmentAbsorption(min(material.melanin * painted.x, 1.0), redness) * (1.0 - material.tipBleach * atTip);
    return shade * dyedAbsorption(pigment, material.dyeAbsorption, material.toning) +
            atRoot * material.rootAbsorption + atTip * material.tipAbsorption;
}

vec2 thetaOf(vec3 direction, vec3 tangent) {
    float sine = clamp(dot(direction, tangent), -0.9999, 0.9999);
    return vec2(sine, sqrt(1.0 - sine * sine));
}

// The light of one view at a point, split by what it has met.
struct Arrival {
    float direct;
    vec3 onward;
    vec3 returning;
};

Arrival arrivalAt(int view, vec3 position, vec2 crossed, HairMedium medium) {
    float unblocked = meshVisibility(view, position, vec2(0.0));
    Streams streams = streamsAt(medium, crossed);
    float direct = exp(-crossed.x);
    float scattered = unblocked * material.scatter;
    // Skin that blocks the sky is itself dimly lit, which keeps the hair behind a neck from going black.
    float bounced = view > 0 ? 0.04 * (1.0 - unblocked) : 0.0;
    return Arrival(unblocked * direct + bounced, scattered * max(streams.onward - direct, 0.0), scattered * streams.returning);
}

// The sky's six views are opposite pairs at right angles, over which these weights sum to 1 about any axis.
float lobeWeight(float cosine) {
    return 0.7 * max(cosine, 0.0) * cosine + 0.3 * (1.0 + cosine) / 6.0;
}

vec3 skyLight(vec3 position, vec3 tangent, vec3 toEye, FibreAlbedo albedo, HairMedium medium) {
    vec3 mirrored = toEye - 2.0 * tangent * dot(toEye, tangent);
    vec3 fromBehind = vec3(0.0);
    vec3 fromBefore = vec3(0.0);
    for (int pair = 1; pair < lightViews; pair += 2) {
        // Opposite views look along one line. A map is coarse deep in the hair, so the shallower one is believed.
        vec2 one = fibresCrossed(pair, position);
        vec2 other = fibresCrossed(pair + 1, position);
        float total = one.x < other.x ? one.y : other.y;
        float depth = one.x < other.x ? one.x : total - other.x;
        Arrival near = arrivalAt(pair, position, vec2(depth, total), medium);
        Arrival far = arrivalAt(pair + 1, position, vec2(total - depth, total), medium);
        vec3 fromNear = near.direct + near.onward + far.returning;
        vec3 fromFar = far.direct + far.onward + near.returning;

        float behind = -dot(lights.views[pair].towardLight, toEye);
        float before = dot(lights.views[pair].towardLight, mirrored);
        fromBehind += fromNear * lobeWeight(behind) + fromFar * lobeWeight(-behind);
        fromBefore += fromNear * lobeWeight(before) + fromFar * lobeWeight(-before);
    }
    return lights.skyRadiance * (albedo.forward * fromBehind + albedo.backward * fromBefore);
}

vec3 shadeFibre(vec3 position, vec3 tangent, vec3 absorption, float shift) {
    vec3 toEye = normalize(frame.eye - position);
    vec3 toSun = lights.views[0].towardLight;
    vec2 thetaOut = thetaOf(toEye, tangent);
    vec2 thetaIn = thetaOf(toSun, tangent);
    float cosPhi = clamp((dot(toSun, toEye) - thetaIn.x * thetaOut.x) / (thetaIn.y * thetaOut.y), -1.0, 1.0);
    float variance = longitudinalVariance(material.roughness);
    float scale = azimuthalScale(material.radialRoughness);
    vec4 lobes = longitudinalLobes(thetaIn, thetaOut, variance, material.tilt) * vec4(material.specular, 1.0, 1.0, 1.0);

    vec3 single = vec3(0.0);
    FibreAlbedo albedo = FibreAlbedo(vec3(0.0), vec3(0.0));
    for (int k = 0; k < widthSamples; ++k) {
        FibrePaths paths = fibrePaths(thetaOut, 1.998 * (float(k) + shift) / float(widthSamples) - 0.999, absorption);
        single += fibreScattering(paths, lobes, acos(cosPhi), scale) / float(widthSamples);
        FibreAlbedo part = fibreAlbedo(paths, scale, material.specular);
        albedo.forward += part.forward / float(widthSamples);
        albedo.backward += part.backward / float(widthSamples);
    }
    HairMedium medium = hairMedium(albedo);

    // Scattered light stays near the cone of the highlight, but each fibre that it meets blurs it. Paler hair
    // lets it meet more of them.
    Arrival sun = arrivalAt(0, position, fibresCrossed(0, position), medium);
    float cone = longitudinal(thetaIn, thetaOut, (variance + 0.02) * (2.0 + 6.0 * medium.reflectance.g)) / (2.0 * pi);
    vec3 onward = albedo.forward * (1.0 - cosPhi) + albedo.backward * (1.0 + cosPhi);
    vec3 returning = albedo.forward * (1.0 + cosPhi) + albedo.backward * (1.0 - cosPhi);
    return lights.sunIrradiance * (sun.direct * single + cone * (sun.onward * onward + sun.returning * returning)) +
           skyLight(position, tangent, toEye, albedo, medium);
}

void main() {
    if (threadIndex() >= draw.strandsDrawn * draw.strandPoints)
        return;
    uint k = threadIndex() % draw.strandPoints;
    uint i = draw.firstPoint + threadIndex();
    uint before = k > 0u ? i - 1u : i;
    uint after = k + 1u < draw.strandPoints ? i + 1u : i;
    if (visible[i] == 0u && visible[before] == 0u)
        return;

    StrandRecord record = records[drawnStrand(threadIndex() / draw.strandPoints)];
    vec3 tangent = normalize(points[after].xyz - points[before].xyz + vec3(0.0, 1e-12, 0.0));
    vec3 absorption = absorptionOf(record, float(k) / float(draw.strandPoints - 1u));
    float shift = unitFloat(hashBits(record.seed) + frame.noiseIndex * 0x9e3779b9u);
    colors[i] = packColor(shadeFibre(points[i].xyz, tangent, absorption, shift));
}
