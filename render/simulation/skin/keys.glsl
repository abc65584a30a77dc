// Triangles write to a node with atomicMin, so each word has a distance in its high bits. A coarse node has four:
// its key, and then the way that the nearest skin has moved in a tick, along each axis.

const uint noKey = 0xffffffffu;
const float largestShift = 0.5;
const uint shiftBits = 20u;
const float shiftSteps = float(1u << (shiftBits - 1u));

uint keyOf(float squaredCells, bool isInside) {
    return (floatBitsToUint(squaredCells) & ~1u) | uint(isInside);
}

float cellsOfKey(uint key) {
    return sqrt(uintBitsToFloat(key & ~1u)) * ((key & 1u) != 0u ? -1.0 : 1.0);
}

uvec3 shiftKeysOf(float cells, vec3 shift) {
    uvec3 steps = uvec3(round((clamp(shift / largestShift, -0.99, 0.99) + 1.0) * shiftSteps));
    return steps | (uint(cells * (4000.0 / coarseBand)) << shiftBits);
}

vec3 shiftOfKeys(uvec3 keys) {
    return (vec3(keys & ((1u << shiftBits) - 1u)) / shiftSteps - 1.0) * largestShift;
}

uint nodeOf(ivec3 place, ivec3 size) {
    return uint(place.x + size.x * (place.y + size.y * place.z));
}
