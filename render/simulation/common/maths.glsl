const float tickSeconds = 1.0 / float(tickRate);
const float substepSeconds = tickSeconds / float(substepsPerTick);

vec4 inverted(vec4 turn) {
    return vec4(-turn.xyz, turn.w);
}

vec3 moved(Rigid move, vec3 point) {
    return rotated(move.turn, point) + move.shift;
}

vec3 limited(vec3 v, float longest) {
    return v * min(longest * inversesqrt(dot(v, v) + 1e-30), 1.0);
}

vec3 unitOrZero(vec3 v) {
    return v * inversesqrt(dot(v, v) + 1e-30);
}

// The offset of one of the eight nodes around a cell.
ivec3 cornerOf(int index) {
    return ivec3(index & 1, (index >> 1) & 1, index >> 2);
}

// The trilinear weight of that corner, by axis.
vec3 weightsOf(int index, vec3 fraction) {
    return mix(1.0 - fraction, fraction, vec3(cornerOf(index)));
}
