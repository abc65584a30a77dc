#include "core/groom/surface/obstacles.h"

#include <algorithm>

namespace coif {

glsl::ObstacleKernel Obstacles::kernel() const {
    glsl::ObstacleKernel kernel;
    kernel.obstacles = {grid->origin, 1 / grid->cellSize, grid->size, int(proxies.size()), {}};
    std::ranges::copy(proxies, kernel.obstacles.proxies);
    kernel.gridDistances = grid->distances.data();
    return kernel;
}

std::optional<glsl::Proxy> proxyFor(const MeshSource& source, const mat4& transform, vec3 hairSide) {
    const auto* builtIn = std::get_if<BuiltInMesh>(&source);
    if (!builtIn)
        return std::nullopt;
    const vec3 x(transform[0]);
    const vec3 y(transform[1]);
    const vec3 z(transform[2]);
    const vec3 centre(transform[3]);
    const float scale = glm::length(x);
    const bool isRound = std::abs(glm::length(y) - scale) + std::abs(glm::length(z) - scale) < 1e-3f * scale;

    if (*builtIn == BuiltInMesh::Sphere && isRound)
        return glsl::Proxy{centre, 0.5f * scale, vec3(0), 0, vec3(0), 0};
    if (*builtIn == BuiltInMesh::Capsule && isRound)
        return glsl::Proxy{centre, 0.25f * scale, 0.25f * y, 0, vec3(0), 0};
    if (*builtIn == BuiltInMesh::Plane) {
        const float side = glm::dot(glm::cross(z, x), hairSide - centre) < 0 ? -0.5f : 0.5f;
        // Deep enough to catch fast hair, and shallow enough for hair to hang past an edge.
        return glsl::Proxy{centre, 0, 0.5f * z, 0.1f * std::min(scale, glm::length(z)), side * x, 0};
    }
    return std::nullopt;
}

} // namespace coif
