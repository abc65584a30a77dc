#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "point.glsl"

// The look of a game, after Kajiya and Kay 1989 and Scheuermann 2004: a diffuse colour under two shifted bands.

// The falloff is softer than Beer's law, to approximate multiple scattering.
float softShadow(float unblocked, HairColumn column) {
    return unblocked * (0.12 + 0.88 * exp(-0.3 * fibresCrossed(column).x));
}

float band(float offset, float width) {
    return exp(-0.5 * offset * offset / (width * width));
}

vec3 directLight(int view, HairPoint point, vec3 albedo, float ragged) {
    Incident light = incidentAt(view, point.position);
    float sine = dot(light.toLight, point.tangent);
    float offset = sine + dot(point.toEye, point.tangent) + ragged;
    float front = 0.5 + 0.5 * dot(light.toLight, point.toEye);
    float shadow = softShadow(meshVisibility(view, point.position, light.toLight, vec2(0.0)), hairColumn(view, point.position));
    vec3 diffuse = albedo * (0.3 + 0.7 * sqrt(max(1.0 - sine * sine, 0.0))) / pi;
    float narrow = 0.2 * material.gloss * band(offset + material.shift, mix(0.18, 0.04, material.gloss));
    vec3 broad = 0.3 * material.highlight * pow(albedo + 1e-6, vec3(0.75)) * band(offset - material.shift, 0.26);
    return light.irradiance * shadow * (diffuse + shadow * sqrt(max(front, 0.0)) * (narrow + broad));
}

vec3 colorOf(HairPoint point) {
    StrandRecord record = records[point.slot];
    vec3 albedo = stylisedAlbedo(strandColorAt(point), point.u);
    vec3 radiance = vec3(0.0);
    [[unroll]] for (int view = 0; view < skyViews; ++view) {
        float shadow = softShadow(meshVisibilityOfSky(view & ~1, view % 2 == 1, point.position), hairColumnOfSky(view & ~1, view % 2 == 1, point.position));
        radiance += albedo * lights.views[view].light * (shadow * 1.5 / float(skyViews));
    }

    // The highlight bands are offset at random from clump to clump.
    float ragged = 0.1 * (unitFloat(hashBits(record.clump == noClump ? record.seed : clumpSeedOf(record))) - 0.5);
    FOR_DIRECT_LIGHTS(radiance += directLight(view, point, albedo, ragged))
    return radiance;
}
