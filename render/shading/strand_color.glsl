// What colours one strand at one point.
struct StrandColor {
    vec3 pigment; // As an absorption: its melanin, or the surface's colour.
    float shade;  // A factor on absorption, which differs from strand to strand and from lock to lock.
    float atRoot;
    float atTip;
    bool isGrey;
};

StrandColor strandColorAt(HairPoint point) {
    StrandRecord record = records[point.slot];
    vec4 own = unitFloats(hashBits(record.seed + 77u)) - 0.5;
    vec4 lock = record.clump == noClump ? vec4(0.0) : unitFloats(hashBits(lockOf(record) + 991u)) - 0.5;
    vec4 painted = scalesOf(record.lookScales);
    float redness = clamp(material.redness * painted.y + material.colorVariation * 0.6 * (own.z + lock.y), 0.0, 1.0);

    StrandColor color;
    color.shade = exp2(material.colorVariation * (3.0 * (own.x + own.y) + 2.5 * lock.x));
    color.atRoot = 1.0 - smoothstep(0.1, 0.42, point.u + 0.1 * own.w);
    color.atTip = smoothstep(0.45, 1.0, point.u + 0.15 * own.w);
    color.isGrey = unitFloat(hashBits(record.seed + 131u)) < material.grey;
    color.pigment = pigmentAbsorption(min(material.melanin * painted.x, 1.0), redness);
    if (material.fromSurface > 0.0) {
        vec4 surface = unpackUnorm4x8(rootColors[point.slot]);
        color.pigment = mix(color.pigment, tintAbsorption(decodeSrgb(surface.rgb), material.radialRoughness), surface.a);
    }
    color.pigment *= 1.0 - material.tipBleach * color.atTip;
    return color;
}

vec3 ownPigment(StrandColor color) {
    return color.isGrey ? vec3(greyAbsorption) : color.pigment;
}

vec3 absorptionOf(StrandColor color, vec3 pigment) {
    return color.shade * dyedAbsorption(pigment, material.dyeAbsorption, material.toning) +
           color.atRoot * material.rootAbsorption + color.atTip * material.tipAbsorption;
}

// The colour of a mass of hair that absorbs so much.
vec3 massColor(vec3 absorption) {
    return exp(-sqrt(absorption) * albedoExponent(material.radialRoughness));
}

// From root to tip. An end whose tint is white has the pigment's colour.
vec3 stylisedAlbedo(StrandColor color, float u) {
    vec3 natural = massColor(dyedAbsorption(ownPigment(color), material.dyeAbsorption, material.toning));
    vec2 tinted = color.isGrey ? vec2(0.0) : vec2(material.rootColor.w, material.tipColor.w);
    vec3 albedo = mix(mix(natural, material.rootColor.rgb, tinted.x), mix(natural, material.tipColor.rgb, tinted.y), smoothstep(0.1, 0.9, u));
    return min(albedo * inversesqrt(color.shade), 1.0);
}
