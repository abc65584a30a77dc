#include "render/simulation/skin/facets.h"

#include "core/groom/surface/obstacles.h"
#include "render/simulation/common/jobs.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace coif {
namespace {

/// One thread writes about this many grid nodes.
constexpr float nodesPerFacet = 64;
/// In cells. Small triangles are thinned to one per cube of this side and per facing direction.
constexpr float thinnedBelow = 0.45f;

using Corners = std::array<vec3, 3>;

Corners cornersOf(const RestSkin& skin, uint32_t triangle) {
    const uvec3 vertices = skin.mesh->triangles[triangle];
    const std::vector<vec3>& positions = skin.mesh->positions;
    return {skin.stretch * positions[vertices.x], skin.stretch * positions[vertices.y],
            skin.stretch * positions[vertices.z]};
}

vec3 centreOf(const Corners& corners) {
    return (corners[0] + corners[1] + corners[2]) / 3.0f;
}

float longestEdgeOf(const Corners& corners) {
    return std::max({glm::distance(corners[0], corners[1]), glm::distance(corners[1], corners[2]),
                     glm::distance(corners[2], corners[0])});
}

/// Leaves out buried triangles. Eyeballs, the inside of a mouth and skin under clothes would each make a
/// hollow in the distance grid.
std::vector<uint32_t> exposedTriangles(const RestSkin& skin) {
    glsl::ObstacleKernel kernel = Obstacles{skin.grid, {}}.kernel();
    std::vector<uint32_t> exposed;
    for (uint32_t triangle = 0; triangle < skin.mesh->triangles.size(); ++triangle) {
        const Corners corners = cornersOf(skin, triangle);
        const auto isExposed = [&](vec3 point) { return kernel.sampleGrid(point).w > -skin.grid->cellSize; };
        if (isExposed(centreOf(corners)) || std::ranges::any_of(corners, isExposed))
            exposed.push_back(triangle);
    }
    return exposed;
}

uint64_t thinningKeyOf(const Corners& corners, ivec3 cube) {
    const vec3 normal = glm::cross(corners[1] - corners[0], corners[2] - corners[0]);
    const vec3 size = glm::abs(normal);
    const int axis = size.x > std::max(size.y, size.z) ? 0 : 1 + int(size.z > size.y);
    const uvec3 bits = uvec3(cube) & 0xfffffu;
    return uint64_t(bits.x) << 43 | uint64_t(bits.y) << 23 | uint64_t(bits.z) << 3 |
           uint64_t(2 * axis + int(normal[axis] < 0));
}

/// The triangle nearest to the middle of each cube, and all the large ones.
std::vector<uint32_t> thinned(const RestSkin& skin, std::span<const uint32_t> triangles, float side) {
    std::vector<uint32_t> kept;
    std::unordered_map<uint64_t, std::pair<float, uint32_t>> nearest;
    for (const uint32_t triangle : triangles) {
        const Corners corners = cornersOf(skin, triangle);
        if (longestEdgeOf(corners) > 1.5f * side) {
            kept.push_back(triangle);
            continue;
        }
        const vec3 place = centreOf(corners) / side;
        const std::pair candidate(glm::length(glm::fract(place) - 0.5f), triangle);
        auto& best = nearest.try_emplace(thinningKeyOf(corners, glm::floor(place)), candidate).first->second;
        best = std::min(best, candidate);
    }
    for (const auto& [key, best] : nearest)
        kept.push_back(best.second);
    std::ranges::sort(kept);
    return kept;
}

void addFacets(std::vector<glsl::Facet>& facets, const RestSkin& skin, std::span<const uint32_t> triangles,
               float cell, float band, float mostNodes) {
    for (const uint32_t triangle : thinned(skin, triangles, thinnedBelow * cell)) {
        Corners corners = cornersOf(skin, triangle);
        // The triangle may rotate with the skin, so its bounding box is taken to be a cube. Each thread takes
        // whole rows of nodes.
        const float side = std::min(0.7f * longestEdgeOf(corners) / cell + 2 * band, std::cbrt(mostNodes));
        const auto parts = uint32_t(std::ceil(side * side * std::min(side / nodesPerFacet, 1.0f)));
        for (vec3& corner : corners)
            corner = (corner - skin.grid->origin) / skin.grid->cellSize;
        for (uint32_t part = 0; part < parts; ++part)
            facets.push_back({corners[0], triangle, corners[1], part, corners[2], parts});
    }
}

std::shared_ptr<const RestSkin> restSkinOf(Recorder& recorder, const Body& body,
                                           std::shared_ptr<const DistanceGrid> grid) {
    if (!grid) {
        const Mesh stretched = transformed(*body.mesh, mat4(body.restStretch));
        grid = std::make_shared<const DistanceGrid>(buildDistanceGrid(std::array{&stretched}, Progress()));
    }
    return std::make_shared<const RestSkin>(
        RestSkin{body.mesh, body.restStretch, grid, recorder.bufferOf(grid->distances)});
}

} // namespace

std::shared_ptr<const Facets> FacetCache::facetsOf(Recorder& recorder, const Body& body, float cell,
                                                   float mostNodes,
                                                   std::shared_ptr<const DistanceGrid> known) {
    std::erase_if(m_made, [](const auto& made) { return made.expired(); });
    std::shared_ptr<const RestSkin> skin;
    for (const auto& made : m_made) {
        std::shared_ptr<const Facets> facets = made.lock();
        if (facets->skin->mesh != body.mesh || facets->skin->stretch != body.restStretch)
            continue;
        if (facets->cell == cell)
            return facets;
        skin = facets->skin;
    }
    if (!skin)
        skin = restSkinOf(recorder, body, std::move(known));

    const std::vector<uint32_t> exposed =
        skin->grid->distances.empty() ? std::vector<uint32_t>() : exposedTriangles(*skin);
    std::vector<glsl::Facet> all;
    constexpr auto ratio = float(glsl::finePerCoarse);
    addFacets(all, *skin, exposed, ratio * cell, glsl::coarseBand, mostNodes / (ratio * ratio * ratio));
    const auto coarseCount = uint32_t(all.size());
    addFacets(all, *skin, exposed, cell, glsl::fineBand, mostNodes);
    auto facets = std::make_shared<const Facets>(
        Facets{skin, cell, uint32_t(all.size()), coarseCount, recorder.bufferOf(all)});
    m_made.push_back(facets);
    return facets;
}

} // namespace coif
