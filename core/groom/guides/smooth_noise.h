#pragma once

#include "core/groom/kernel/glsl.h"

namespace coif {

/// Four smooth random fields between -1 and 1: value noise on a lattice of unit cells.
inline vec4 smoothNoise(vec3 point, uint32_t seed) {
    const vec3 cell = glm::floor(glm::clamp(point, -1e9f, 1e9f));
    const vec3 fraction = glm::smoothstep(0.0f, 1.0f, point - cell);
    vec4 sum(0);
    for (int corner = 0; corner < 8; ++corner) {
        const ivec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
        const uvec3 node(ivec3(cell) + step);
        const vec3 weights = glm::mix(1.0f - fraction, fraction, vec3(step));
        const uint32_t bits =
            glsl::hashBits(seed + node.x * 0x8da6b343u + node.y * 0xd8163841u + node.z * 0xcb1ab31fu);
        sum += weights.x * weights.y * weights.z * glsl::unitFloats(bits);
    }
    return 2.0f * sum - 1.0f;
}

} // namespace coif
