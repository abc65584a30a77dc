#include "core/model/mesh/cage.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace coif {
namespace {

/// Clipping takes the cube of the corners, so a larger polygon becomes a fan.
constexpr std::size_t mostClippedCorners = 256;

/// Cuts off one corner after another that is convex and has no other inside it.
void clipEars(std::vector<uint32_t>& ring, Mesh& mesh) {
    const auto at = [&](std::size_t k) { return mesh.positions[ring[k % ring.size()]]; };
    vec3 normal(0);
    for (std::size_t k = 1; k + 1 < ring.size(); ++k)
        normal += glm::cross(at(k) - at(0), at(k + 1) - at(0));
    const auto turnsLeft = [&](vec3 a, vec3 b, vec3 c) {
        return glm::dot(glm::cross(b - a, c - a), normal) > 0;
    };
    const auto isEar = [&](std::size_t k) {
        const vec3 a = at(k), b = at(k + 1), c = at(k + 2);
        for (std::size_t other = k + 3; other < k + ring.size(); ++other) {
            if (turnsLeft(a, b, at(other)) && turnsLeft(b, c, at(other)) && turnsLeft(c, a, at(other)))
                return false;
        }
        return turnsLeft(a, b, c);
    };
    while (ring.size() > 3 && ring.size() <= mostClippedCorners) {
        std::size_t k = 0;
        while (k < ring.size() && !isEar(k))
            ++k;
        if (k == ring.size())
            break;
        mesh.triangles.emplace_back(ring[k], ring[(k + 1) % ring.size()], ring[(k + 2) % ring.size()]);
        ring.erase(ring.begin() + std::ptrdiff_t((k + 1) % ring.size()));
    }
    for (std::size_t k = 2; k < ring.size(); ++k)
        mesh.triangles.emplace_back(ring[0], ring[k - 1], ring[k]);
}

} // namespace

Mesh triangulated(Cage cage) {
    Mesh& mesh = cage.mesh;
    std::vector<uint32_t> ring;
    for (MeshPart& part : mesh.parts) {
        const uint32_t first = std::exchange(part.firstTriangle, uint32_t(mesh.triangles.size()));
        for (uint32_t face = first; face < first + part.triangleCount; ++face) {
            ring.assign(cage.face(face).begin(), cage.face(face).end());
            clipEars(ring, mesh);
        }
        part.triangleCount = uint32_t(mesh.triangles.size()) - part.firstTriangle;
    }
    return std::move(mesh);
}

std::vector<uint32_t> firstOfEachPosition(std::span<const vec3> positions) {
    // By their bits, which are ordered even if they are not numbers. Adding 0 turns -0 into 0.
    const auto keyOf = [&](uint32_t i) {
        const uvec3 bits = glm::floatBitsToUint(positions[i] + 0.0f);
        return std::tuple(bits.x, bits.y, bits.z);
    };
    std::vector<uint32_t> order(positions.size()), firsts(positions.size());
    std::iota(order.begin(), order.end(), 0u);
    std::ranges::stable_sort(order, {}, keyOf);
    for (std::size_t i = 0; i < order.size(); ++i)
        firsts[order[i]] = i > 0 && keyOf(order[i]) == keyOf(order[i - 1]) ? firsts[order[i - 1]] : order[i];
    return firsts;
}

} // namespace coif
