// A sky picture: -Z is in its middle, +X to the right of that, and its top row is straight up. `turns` rotates it
// about +Y. This file also compiles as C++.

// From 0 to 1 across the picture and down it; x may need wrapping.
SHARED vec2 panoramaPlace(vec3 direction, float turns) {
    return vec2(0.5f + atan(direction.x, 1e-12f - direction.z) / (2.0f * pi) + turns, acos(clamp(direction.y, -1.0f, 1.0f)) / pi);
}

SHARED vec3 panoramaDirection(vec2 place, float turns) {
    float longitude = 2.0f * pi * (place.x - 0.5f - turns);
    return vec3(sin(pi * place.y) * sin(longitude), cos(pi * place.y), -sin(pi * place.y) * cos(longitude));
}
