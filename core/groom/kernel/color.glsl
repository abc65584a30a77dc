// Reads: HairMaterial material; StrandShape shape; uint stackWords[]; float stackCurves[].

SHARED float curveKey(int index) {
    return stackCurves[index];
}

#include "stack_use.glsl"

// What colours one strand at one point.
struct StrandColor {
    vec3 pigment; // The absorption of its melanin, or the absorption that gives the colour of the surface.
    float shade;  // A factor on absorption, which differs from strand to strand and from clump to clump.
    float stagger; // A random shift along the strand, so that the tints of neighbours do not end on one line.
    float atRoot;
    float atTip;
    bool isGrey;
    float replaced; // The share of the pigment that is the colour of the mesh, of painted dye or of a file.
    float melanin;
    float redness;
    vec3 dye; // An absorption.
    float toning; // See dyedAbsorption().
    StackSubject subject;
    float ownDye; // The share of the groom's own dye that painted dye leaves.
};

#define MODIFIER_COLOR
#include "../../model/fields/modifiers/all.glsl"
#undef MODIFIER_COLOR

SHARED StrandColor modifiedColor(StrandColor color, StackEntry entry, float u) {
    ModifierUse use = useOf(entry, color.subject);
    if (use.weight <= 0.0f)
        return color;
#define APPLY_MODIFIER(id, name) if (entry.type == id) return name##Color(color, entry, use, u);
    COLOR_MODIFIERS(APPLY_MODIFIER)
#undef APPLY_MODIFIER
    return color;
}

// The part of a strand's colour that is the same from root to tip. `surface` is the colour of the mesh under the
// root, of painted dye or of the strand's file, with in w the share by which that colour replaces the pigment.
SHARED StrandColor colorOfStrand(StrandRecord record, uint slot, vec4 surface) {
    vec4 strandRandom = unitFloats(hashBits(record.seed + 77u)) - 0.5f;
    vec4 clumpRandom = record.clump == noClump ? vec4(0.0f) : unitFloats(hashBits(clumpSeedOf(record) + 991u)) - 0.5f;
    vec4 painted = scalesOf(record.lookScales);
    float redness = clamp(material.redness * painted.y + material.colorVariation * 0.6f * (strandRandom.z + clumpRandom.y), 0.0f, 1.0f);

    StrandColor color;
    color.shade = exp2(material.colorVariation * (3.0f * (strandRandom.x + strandRandom.y) + 2.5f * clumpRandom.x));
    color.stagger = strandRandom.w;
    color.atRoot = 0.0f;
    color.atTip = 0.0f;
    // The mesh's colours stand only for the pigment, whereas painted dye also covers grey hairs and other dye.
    color.ownDye = material.fromSurface > 0.0f ? 1.0f : 1.0f - surface.w;
    color.isGrey = unitFloat(hashBits(record.seed + 131u)) < material.grey * color.ownDye;
    color.melanin = min(material.melanin * painted.x, 1.0f);
    color.redness = redness;
    color.replaced = surface.w;
    color.dye = color.ownDye * material.dyeAbsorption;
    color.toning = color.ownDye * material.toning;
    color.subject = subjectOf(record, slot);
    color.pigment = pigmentAbsorption(color.melanin, redness);
    if (surface.w > 0.0f)
        color.pigment = mix(color.pigment, tintAbsorption(vec3(surface), material.radialRoughness), surface.w);
    return color;
}

// u runs from 0 at the root to 1 at the tip.
SHARED StrandColor colorAlong(StrandColor color, float u) {
    FOR_STACK_ENTRIES(shape.widthEntriesEnd, shape.colorEntriesEnd, color = modifiedColor(color, entry, u);)
    color.atRoot = 1.0f - smoothstep(0.1f, 0.42f, u + 0.1f * color.stagger);
    color.atTip = smoothstep(0.45f, 1.0f, u + 0.15f * color.stagger);
    color.pigment *= 1.0f - material.tipBleach * color.atTip;
    return color;
}

SHARED vec3 pigmentOrGrey(StrandColor color) {
    return color.isGrey ? vec3(greyAbsorption) : color.pigment;
}

SHARED vec3 absorptionOf(StrandColor color, vec3 pigment) {
    return color.shade * dyedAbsorption(pigment, color.dye, color.toning) +
           color.atRoot * material.rootAbsorption + color.atTip * material.tipAbsorption;
}

// The colour of a mass of hair whose fibres have this absorption.
SHARED vec3 massColor(vec3 absorption) {
    return exp(-sqrt(absorption) * albedoExponent(material.radialRoughness));
}

// Blends from the root's colour to the tip's. An end whose tint is white takes the pigment's colour.
SHARED vec3 stylisedAlbedo(StrandColor color, float u) {
    vec3 natural = massColor(dyedAbsorption(pigmentOrGrey(color), color.dye, color.toning));
    vec2 tinted = color.isGrey ? vec2(0.0f) : color.ownDye * vec2(material.rootColor.w, material.tipColor.w);
    vec3 albedo = mix(mix(natural, vec3(material.rootColor), tinted.x), mix(natural, vec3(material.tipColor), tinted.y), smoothstep(0.1f, 0.9f, u));
    return min(albedo * inversesqrt(color.shade), 1.0f);
}

// The colour without light, for the albedo pass and for exports.
SHARED vec3 albedoOf(StrandColor color, float u) {
    return material.isStylised > 0.0f ? stylisedAlbedo(color, u) : massColor(absorptionOf(color, pigmentOrGrey(color)));
}
