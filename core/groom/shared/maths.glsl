// The files in this folder compile as GLSL and as C++ (see glsl.h), so they keep to what the two share:
// no swizzles, no out parameters, and an f on every literal.

#ifndef SHARED
#define SHARED
#endif

// The output permutation of PCG (O'Neill 2014) after one step of its generator.
SHARED uint hashBits(uint value) {
    uint state = value * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

// In [0, 1).
SHARED float unitFloat(uint bits) {
    return float(int(bits >> 8u)) * (1.0f / 16777216.0f);
}

// Four independent values in (0, 1), of eight bits each.
SHARED vec4 unitFloats(uint bits) {
    ivec4 bytes = ivec4(int(bits & 255u), int((bits >> 8u) & 255u), int((bits >> 16u) & 255u), int(bits >> 24u));
    return (vec4(bytes) + 0.5f) * (1.0f / 256.0f);
}

// sin(2 pi turns) for turns >= 0, within 0.001: the Taylor series of sin(pi y) / (y (1 - y^2)). Unlike the
// built-in, it gives the same answer on every processor.
SHARED vec4 sinTurns(vec4 turns) {
    vec4 y = 1.0f - 2.0f * (turns - vec4(ivec4(turns)));
    vec4 y2 = y * y;
    return y * (1.0f - y2) * (3.14159265f + y2 * (-2.02612f + y2 * (0.52404f - 0.07522f * y2)));
}

// Rotations are quaternions, held as (x, y, z, w).
SHARED vec4 noRotation() {
    return vec4(0.0f, 0.0f, 0.0f, 1.0f);
}

// q need not have unit length, so a blend of rotations can be used as it is.
SHARED vec3 rotated(vec4 q, vec3 v) {
    vec3 axis = vec3(q);
    return v + cross(axis, cross(axis, v) + q.w * v) * (2.0f / (dot(q, q) + 1e-12f));
}

// b, then a.
SHARED vec4 composed(vec4 a, vec4 b) {
    return vec4(a.w * vec3(b) + b.w * vec3(a) + cross(vec3(a), vec3(b)), a.w * b.w - dot(vec3(a), vec3(b)));
}

// Parallel transport: `frame`, turned along the shortest arc from one direction to another, which adds no twist.
SHARED vec4 transported(vec4 frame, vec3 before, vec3 after) {
    vec4 arc = vec4(cross(before, after), sqrt(dot(before, before) * dot(after, after)) + dot(before, after));
    return dot(arc, arc) > 1e-32f ? normalize(composed(normalize(arc), frame)) : frame;
}
