#ifndef COIF_PIGMENT_GLSL
#define COIF_PIGMENT_GLSL

// Absorption across a fibre's radius. The mapping is Blender's, so that a value means the same there.
SHARED vec3 pigmentAbsorption(float melanin, float redness) {
    float amount = -log(max(1.0f - melanin, 0.0001f));
    return amount * mix(vec3(0.506f, 0.841f, 1.653f), vec3(0.343f, 0.733f, 1.924f), redness);
}

// Chiang et al. 2016, equation 9: a mass of hair of absorption a has the colour exp(-sqrt(a) * this).
SHARED float albedoExponent(float radialRoughness) {
    float b = radialRoughness;
    return 5.969f + b * (-0.215f + b * (2.532f + b * (-10.73f + b * (5.574f + b * 0.245f))));
}

SHARED vec3 tintAbsorption(vec3 tint, float radialRoughness) {
    vec3 root = log(clamp(tint, 0.0001f, 1.0f)) / albedoExponent(radialRoughness);
    return root * root;
}

#endif
