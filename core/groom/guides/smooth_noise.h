#pragma once

#include "core/groom/kernel/simd.h"

#include <array>

namespace coif {

/// Four smooth random fields between -1 and 1: value noise on a lattice of unit cells.
inline vec4 smoothNoise(vec3 point, uint32_t seed) {
    const vec3 cell = glm::floor(glm::clamp(point, -1e9f, 1e9f));
    const vec3 fraction = glm::smoothstep(0.0f, 1.0f, point - cell);
    const uvec3 first{ivec3(cell)};
    const std::array weights{1.0f - fraction, fraction};
    // Binding asks for this several times a strand, so the four fields share one SIMD register.
    using Four = glsl::simd::vec4;
    Four sum(0.0f);
    for (uint32_t corner = 0; corner < 8; ++corner) {
        const uint32_t x = corner & 1, y = corner >> 1 & 1, z = corner >> 2;
        const uint32_t bits = glsl::hashBits(seed + (first.x + x) * 0x8da6b343u +
                                             (first.y + y) * 0xd8163841u + (first.z + z) * 0xcb1ab31fu);
        const glsl::simd::ivec4 bytes(int(bits & 255), int(bits >> 8 & 255), int(bits >> 16 & 255),
                                      int(bits >> 24));
        sum += weights[x].x * weights[y].y * weights[z].z * ((Four(bytes) + 0.5f) * (1.0f / 256));
    }
    return 2.0f * sum - 1.0f;
}

} // namespace coif
