// Also compiles as SIMD lanes: see maths.glsl.

// sin(2 pi turns) for turns >= 0, within 0.001: the Taylor series of sin(pi y) / (y (1 - y^2)). Unlike the
// built-in, it gives the same answer on every processor.
SHARED vec4 sinTurns(vec4 turns) {
    vec4 y = 1.0f - 2.0f * (turns - vec4(ivec4(turns)));
    vec4 y2 = y * y;
    return y * (1.0f - y2) * (3.14159265f + y2 * (-2.02612f + y2 * (0.52404f - 0.07522f * y2)));
}

// The quaternion q need not have unit length, so a blend of rotations can be used as it is.
SHARED vec3 rotated(vec4 q, vec3 v) {
    vec3 axis = vec3(q);
    return v + cross(axis, cross(axis, v) + q.w * v) * (2.0f / (dot(q, q) + 1e-12f));
}

SHARED vec3 unrotated(vec4 q, vec3 v) {
    return rotated(vec4(q.x, q.y, q.z, -1.0f * q.w), v);
}
