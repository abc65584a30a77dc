// This file also compiles as C++.

// A dye multiplies the colour of a mass of hair, which is exp(-sqrt(absorption)) to some power, so roots add. Even
// pale melanin absorbs enough blue to turn pink into beige, so a saturated dye also tones the pigment to the grey
// of its red.
SHARED vec3 dyedAbsorption(vec3 pigment, vec3 dye, float toning) {
    vec3 root = sqrt(mix(pigment, vec3(pigment.x), toning)) + sqrt(dye);
    return root * root;
}
