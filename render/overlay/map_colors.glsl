// The colours of a map's values, for its shader and for its legend. This file also compiles as C++.

// In sRGB, with the opacity in w. `neutral` is the value that is clear: 0 or 1. Whichever it is, values below 1 are
// cool and values above it warm. Blue and orange stay distinct with most kinds of colour blindness.
SHARED vec4 mapColor(float value, float neutral) {
    float stops = log(max(value, 1.0f)) / log(2.0f);
    vec3 warm = mix(vec3(1.0f, 0.72f, 0.15f), vec3(1.0f, 0.15f, 0.1f), min(stops / 3.0f, 1.0f));
    float share = clamp(value, 0.0f, 1.0f);
    if (neutral == 0.0f) {
        vec3 cool = mix(vec3(0.16f, 0.3f, 0.9f), vec3(0.15f, 0.78f, 0.86f), share);
        return vec4(mix(cool, warm, min(2.0f * stops, 1.0f)), sqrt(share));
    }
    if (value < 1.0f)
        return vec4(mix(vec3(0.12f, 0.15f, 0.8f), vec3(0.3f, 0.65f, 1.0f), share), sqrt(1.0f - share));
    return vec4(warm, sqrt(min(stops, 1.0f)));
}
