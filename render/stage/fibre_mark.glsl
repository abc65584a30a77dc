// The alpha of the stage's colours is 1 on skin. On a hair card it is less, and holds the strands' direction as an
// angle about the normal.
const float fullTurnMark = 254.0 / 255.0;

float fibreMark(vec3 normal, vec3 fibre) {
    vec3 across = anyPerpendicular(normal);
    return fullTurnMark * fract(atan(dot(fibre, cross(normal, across)), dot(fibre, across) + 1e-12) / (2.0 * pi));
}

// Decodes the strands' direction. Returns zero on skin.
vec3 markedFibre(vec3 normal, float mark) {
    if (mark > 0.5 + 0.5 * fullTurnMark)
        return vec3(0.0);
    vec3 across = anyPerpendicular(normal);
    float angle = 2.0 * pi * mark / fullTurnMark;
    return cos(angle) * across + sin(angle) * cross(normal, across);
}
