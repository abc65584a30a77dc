// The heat map's scale, for its shader and for its legend. This file also compiles as C++.

// It runs from one strand over a pixel to 2 to this power.
const int heatOctaves = 10;

// In sRGB, for 0 to 1 along the scale. It gets lighter all the way, so that it reads without its hues too.
SHARED vec3 heatColor(float along) {
    float place = 5.0f * along;
    vec3 color = vec3(0.13f, 0.16f, 0.5f);
    color = mix(color, vec3(0.42f, 0.15f, 0.62f), clamp(place, 0.0f, 1.0f));
    color = mix(color, vec3(0.76f, 0.2f, 0.47f), clamp(place - 1.0f, 0.0f, 1.0f));
    color = mix(color, vec3(0.96f, 0.44f, 0.2f), clamp(place - 2.0f, 0.0f, 1.0f));
    color = mix(color, vec3(0.99f, 0.77f, 0.16f), clamp(place - 3.0f, 0.0f, 1.0f));
    return mix(color, vec3(1.0f, 1.0f, 0.88f), clamp(place - 4.0f, 0.0f, 1.0f));
}
