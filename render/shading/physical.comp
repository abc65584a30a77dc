#version 450
#extension GL_GOOGLE_include_directive : require
#include "../common/common.glsl"
#include "point.glsl"
#include "../fibre/lit_fibre.glsl"

Arrival arrivalOf(float unblocked, vec2 crossed, HairMedium medium, bool isSky) {
    Streams streams = streamsAt(medium, crossed);
    float direct = exp(-crossed.x);
    float scattered = unblocked * material.scatter;
    // Skin that blocks the sky is itself dimly lit, which keeps the hair behind a neck from going black.
    float bounced = isSky ? 0.04 * (1.0 - unblocked) : 0.0;
    return Arrival(unblocked * direct + bounced, scattered * max(streams.onward - direct, 0.0), scattered * streams.returning);
}

// The sky's six views are opposite pairs at right angles, over which these weights sum to 1 about any axis.
float lobeWeight(float cosine) {
    return max(cosine, 0.0) * cosine;
}

vec3 skyLight(vec3 position, vec3 tangent, vec3 toEye, FibreAlbedo albedo, HairMedium medium) {
    vec3 mirrored = toEye - 2.0 * tangent * dot(toEye, tangent);
    vec3 fromBehind = vec3(0.0);
    vec3 fromBefore = vec3(0.0);
    [[unroll]] for (int pair = 0; pair < skyViews; pair += 2) {
        vec3 axis = lights.views[pair].towardLight;
        // Opposite views measure the same line. A deep opacity map is coarse far from its front, so use the view in
        // which the point is shallower.
        vec2 one = fibresCrossed(hairColumnOfSky(pair, false, position));
        vec2 other = fibresCrossed(hairColumnOfSky(pair, true, position));
        float total = one.x < other.x ? one.y : other.y;
        float depth = one.x < other.x ? one.x : total - other.x;
        Arrival near = arrivalOf(meshVisibilityOfSky(pair, false, position), vec2(depth, total), medium, true);
        Arrival far = arrivalOf(meshVisibilityOfSky(pair, true, position), vec2(total - depth, total), medium, true);
        vec3 fromNear = lights.views[pair].light * (near.direct + near.onward) + lights.views[pair + 1].light * far.returning;
        vec3 fromFar = lights.views[pair + 1].light * (far.direct + far.onward) + lights.views[pair].light * near.returning;

        float behind = -dot(axis, toEye);
        float before = dot(axis, mirrored);
        fromBehind += fromNear * lobeWeight(behind) + fromFar * lobeWeight(-behind);
        fromBefore += fromNear * lobeWeight(before) + fromFar * lobeWeight(-before);
    }
    // The forward and backward albedos differ by the mean cosine of the fibre's scattering. The mean cosine of
    // lobeWeight() is only 3 / 4, so the two shares must differ by a third more to give the same result.
    vec3 moved = clamp((albedo.forward - albedo.backward) / 6.0, -albedo.forward, albedo.backward);
    return (albedo.forward + moved) * fromBehind + (albedo.backward - moved) * fromBefore;
}

Fibre fibreAt(HairPoint point, float scale) {
    StrandColor color = strandColorAt(point);
    vec3 absorption = absorptionOf(color, pigmentOrGrey(color));
    float shift = unitFloat(hashBits(records[point.slot].seed) + frame.noiseIndex * 0x9e3779b9u);
    Fibre fibre = fibreSeen(point.toEye, point.tangent, absorption, shift, scale, material.specular);
    // A white hair among dark ones lies in their shade.
    FibreAlbedo around = fibre.albedo;
    if (material.grey > 0.0)
        around = greyingAlbedo(absorptionOf(color, color.pigment), material.grey, scale, material.specular);
    fibre.medium = hairMedium(slanted(around));
    return fibre;
}

// The extra longitudinal variance of scattered light in a curl, where the neighbouring fibres point other ways. Turning
// a tangent by d moves its scattering cone by d . (toLight + toEye); this is the variance of that over all directions
// of d.
float curlVariance(HairPoint point, vec3 toLight, float squaredMetres) {
    return min(point.curvature * point.curvature * squaredMetres, 1.0) * (1.0 + dot(toLight, point.toEye));
}

vec3 directLight(int view, HairPoint point, Fibre fibre, float scale) {
    Incident light = incidentAt(view, point.position);
    HairColumn column = hairColumn(view, point.position);
    Arrival arrival = arrivalOf(meshVisibility(view, point.position, light.toLight, vec2(0.0)), fibresCrossed(column), fibre.medium, false);
    // A disc of radius r has a variance of r² / 4 along any line.
    Cuticle cuticle = Cuticle(longitudinalVariance(material.roughness) + 0.25 * light.blur * light.blur, scale, material.tilt, material.specular);
    return light.irradiance * scatteredLight(fibre, cuticle, point.tangent, point.toEye, light.toLight, arrival,
                                             curlVariance(point, light.toLight, squaredReach(column, fibre.medium.extinction.g)));
}

vec3 colorOf(HairPoint point) {
    float scale = azimuthalScale(material.radialRoughness);
    Fibre fibre = fibreAt(point, scale);
    vec3 radiance = skyLight(point.position, point.tangent, point.toEye, fibre.albedo, fibre.medium);
    FOR_DIRECT_LIGHTS(radiance += directLight(view, point, fibre, scale))
    return radiance;
}
