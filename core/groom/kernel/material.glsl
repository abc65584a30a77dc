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
    float isStylised; float unused0; vec2 unused1;
};

// Keratin is not quite clear.
const float greyAbsorption = 0.008f;

// A dye multiplies the colour of a mass of hair, which is exp(-sqrt(absorption)) to some power, so roots add. Even
// pale melanin absorbs enough blue to turn pink into beige, so a saturated dye also tones the pigment to the grey
// of its red.
SHARED vec3 dyedAbsorption(vec3 pigment, vec3 dye, float toning) {
    vec3 root = sqrt(mix(pigment, vec3(pigment.x), toning)) + sqrt(dye);
    return root * root;
}
