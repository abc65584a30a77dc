// The files in this folder compile as GLSL and as C++ (see glsl.h), so they keep to what the two share:
// no swizzles, no out parameters, and an f on every literal.

#ifndef SHARED
#define SHARED
#endif

// Some files also compile as SIMD lanes, with one point of a strand in each lane (see evaluate/lanes/lanes.h). In
// those files, a value that may differ from point to point has the type Real (float), Whole (int), Truth (bool) or a
// vector type. No branch may depend on such a value, except to skip work that anyOf() says no point needs. pick()
// replaces the ?: operator.
#ifndef __cplusplus
#define Real float
#define Whole int
#define Truth bool
#define anyOf(truth) (truth)
#define pick(truth, yes, no) ((truth) ? (yes) : (no))
#define isIndexBelow(index, count) (uint(index) < uint(count))
#endif

// Runs a statement with `entry` set to each of a run of the stack's entries. It is a do-while loop, to avoid the
// lavapipe crash that is described at FOR_DIRECT_LIGHTS in render/shadow/lights.glsl.
#ifndef FOR_STACK_ENTRIES
#define FOR_STACK_ENTRIES(first, end, statement) \
    if ((first) < (end)) { int nth = (first); do { StackEntry entry = shape.stack[nth]; statement } while (++nth < (end)); }
#endif

#include "turns.glsl"

// The output permutation of PCG (O'Neill 2014) after one step of its generator.
SHARED uint hashBits(uint value) {
    uint state = value * 747796405u + 2891336453u;
    uint word = ((state >> ((state >> 28u) + 4u)) ^ state) * 277803737u;
    return (word >> 22u) ^ word;
}

// Turns random bits into a value in [0, 1).
SHARED float unitFloat(uint bits) {
    return float(int(bits >> 8u)) * (1.0f / 16777216.0f);
}

// Four independent values in (0, 1), of eight bits each.
SHARED vec4 unitFloats(uint bits) {
    ivec4 bytes = ivec4(int(bits & 255u), int((bits >> 8u) & 255u), int((bits >> 16u) & 255u), int(bits >> 24u));
    return (vec4(bytes) + 0.5f) * (1.0f / 256.0f);
}

// Rotations are quaternions, held as (x, y, z, w).
SHARED vec4 noRotation() {
    return vec4(0.0f, 0.0f, 0.0f, 1.0f);
}

// The rotation b followed by the rotation a.
SHARED vec4 composed(vec4 a, vec4 b) {
    return vec4(a.w * vec3(b) + b.w * vec3(a) + cross(vec3(a), vec3(b)), a.w * b.w - dot(vec3(a), vec3(b)));
}

// Parallel transport: `frame`, turned along the shortest arc from one direction to another, which adds no twist.
SHARED vec4 transported(vec4 frame, vec3 before, vec3 after) {
    vec4 arc = vec4(cross(before, after), sqrt(dot(before, before) * dot(after, after)) + dot(before, after));
    return dot(arc, arc) > 1e-32f ? normalize(composed(normalize(arc), frame)) : frame;
}
