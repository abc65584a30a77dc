// The Colour and Fibre fields. Each row of members fills 16 bytes.
struct HairMaterial {
    vec3 dyeAbsorption; float melanin;
    vec3 rootAbsorption; float redness;
    vec3 tipAbsorption; float tipBleach;
    float colorVariation; float roughness; float radialRoughness; float tilt;
    float specular; float scatter; float toning; float grey;
    vec4 rootColor; // Stylised: an albedo, and in w whether it replaces the pigment's.
    vec4 tipColor;
    float gloss; float highlight; float shift; float fromSurface;
    float isStylised;
    float hasRootColors;
    float fileColorsPerStrand; // How many colours the GPU keeps of each strand of a file; 0 if they are not shown.
    float unused0;
};

// Lays the colour at a strand's root, whose w is its opacity, over the colour that the strand's file gives it.
SHARED vec4 overFileColor(vec4 atRoot, vec3 fileColor) {
    return vec4(mix(fileColor, vec3(atRoot), atRoot.w), 1.0f);
}

// The absorption of a grey hair, which has no melanin: keratin itself absorbs a little.
const float greyAbsorption = 0.008f;

SHARED float toningOf(vec3 dye) {
    float saturation = 1.0f - min(dye.x, min(dye.y, dye.z)) / max(max(dye.x, dye.y), max(dye.z, 1e-6f));
    float x = min(2.0f * saturation, 1.0f);
    return 0.8f * x * x * (3.0f - 2.0f * x);
}

// Blends two absorptions so that the colour of a mass of hair changes evenly.
SHARED vec3 blendedAbsorption(vec3 from, vec3 to, float share) {
    vec3 root = mix(sqrt(from), sqrt(to), share);
    return root * root;
}

// A dye multiplies the colour of a mass of hair. That colour is a power of exp(-sqrt(absorption)), so the square
// roots of the two absorptions add. Even pale melanin absorbs enough blue to turn pink dye beige, so `toning`, which
// rises with the dye's saturation, first blends the pigment toward a neutral one with the absorption of its red
// channel.
SHARED vec3 dyedAbsorption(vec3 pigment, vec3 dye, float toning) {
    vec3 root = sqrt(mix(pigment, vec3(pigment.x), toning)) + sqrt(dye);
    return root * root;
}
