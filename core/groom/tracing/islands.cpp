#include "core/groom/tracing/islands.h"

#include "core/base/hash.h"
#include "core/groom/surface/surface.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace coif {
namespace {

std::vector<std::vector<uint32_t>> connectedTriangles(const Mesh& mesh) {
    // Vertices that differ only in their normals count as one.
    std::vector<uint32_t> parents(mesh.positions.size());
    std::unordered_map<uint64_t, uint32_t> firsts;
    for (uint32_t i = 0; i < parents.size(); ++i)
        parents[i] = firsts.emplace(Digest(mesh.positions[i], mesh.uvs[i]).value(), i).first->second;
    const auto rootOf = [&](uint32_t vertex) {
        while (parents[vertex] != vertex)
            vertex = parents[vertex] = parents[parents[vertex]];
        return vertex;
    };
    for (const uvec3 triangle : mesh.triangles) {
        for (int k = 1; k < 3; ++k)
            parents[rootOf(triangle[k])] = rootOf(triangle[0]);
    }
    std::vector<std::vector<uint32_t>> groups;
    std::unordered_map<uint32_t, std::size_t> groupOfRoot;
    for (uint32_t i = 0; i < mesh.triangles.size(); ++i) {
        const auto [place, isNew] = groupOfRoot.emplace(rootOf(mesh.triangles[i].x), groups.size());
        groups.resize(groups.size() + (isNew ? 1 : 0));
        groups[place->second].push_back(i);
    }
    return groups;
}

/// Stands in for UVs: positions across the island, and along its longest axis.
std::function<vec2(uint32_t)> flattened(const Mesh& mesh, const Island& island) {
    vec3 mean(0);
    for (const uint32_t triangle : island.triangles)
        mean += mesh.positions[mesh.triangles[triangle].x] / float(island.triangles.size());
    // `inPlane` weighs each direction by the area that it lies in. The axis of second largest spread would
    // not do: a card that bends round a head spreads further out of its plane than across it.
    mat3 covariance(0), inPlane(0);
    for (const uint32_t triangle : island.triangles) {
        const vec3 area = areaVector(mesh, mesh.triangles[triangle]);
        inPlane +=
            (mat3(glm::length(area)) - glm::outerProduct(area, normalizeOr(area, vec3(0)))) / island.area;
        for (int k = 0; k < 3; ++k) {
            const vec3 offset = mesh.positions[mesh.triangles[triangle][k]] - mean;
            covariance += glm::outerProduct(offset, offset);
        }
    }
    vec3 first(0.3f, 0.9f, 0.2f), second(0.9f, -0.2f, 0.4f);
    for (int round = 0; round < 64; ++round) {
        first = normalizeOr(covariance * first, first);
        second = inPlane * second;
        second = normalizeOr(second - first * glm::dot(second, first), vec3(1, 0, 0));
    }
    return [&mesh, first, second](uint32_t vertex) {
        return vec2(glm::dot(mesh.positions[vertex], second), glm::dot(mesh.positions[vertex], first));
    };
}

/// Tries the directions of the plane of `uvOf`, and keeps the one across which the island is narrowest.
void chartNarrowest(const Mesh& mesh, Island& island, const std::function<vec2(uint32_t)>& uvOf) {
    constexpr int directions = 36;
    island.width = std::numeric_limits<float>::max();
    for (int direction = 0; direction < directions; ++direction) {
        const float angle = pi * float(direction) / directions;
        const vec2 across(std::cos(angle), std::sin(angle));
        float low = std::numeric_limits<float>::max(), high = -low;
        float gradients = 0; // Each times its triangle's area.
        for (const uint32_t index : island.triangles) {
            const uvec3 triangle = mesh.triangles[index];
            const vec3 values(glm::dot(uvOf(triangle.x), across), glm::dot(uvOf(triangle.y), across),
                              glm::dot(uvOf(triangle.z), across));
            low = std::min({low, values.x, values.y, values.z});
            high = std::max({high, values.x, values.y, values.z});
            gradients +=
                0.5f * glm::length(
                           (values.y - values.x) * (mesh.positions[triangle.z] - mesh.positions[triangle.x]) -
                           (values.z - values.x) * (mesh.positions[triangle.y] - mesh.positions[triangle.x]));
        }
        const float width = (high - low) * island.area / (gradients + 1e-30f);
        // Artists lay cards out along an axis, so another direction must be clearly better.
        if (width * (direction % (directions / 2) == 0 ? 1 : 1.15f) >= island.width)
            continue;
        island.width = width;
        island.chart = {[uvOf, across](uint32_t vertex) {
                            const vec2 uv = uvOf(vertex);
                            return vec2(glm::dot(uv, across), uv.y * across.x - uv.x * across.y);
                        },
                        low, high};
    }
}

} // namespace

std::vector<Island> islandsOf(const Mesh& mesh) {
    std::vector<Island> islands;
    for (std::vector<uint32_t>& triangles : connectedTriangles(mesh)) {
        Island island{std::move(triangles)};
        for (const uint32_t index : island.triangles) {
            const uvec3 triangle = mesh.triangles[index];
            island.area += glm::length(areaVector(mesh, triangle));
            const vec2 a = mesh.uvs[triangle.y] - mesh.uvs[triangle.x],
                       b = mesh.uvs[triangle.z] - mesh.uvs[triangle.x];
            island.hasUvs |= a.x * b.y != a.y * b.x;
        }
        const auto uvOf = [&mesh](uint32_t vertex) { return mesh.uvs[vertex]; };
        chartNarrowest(mesh, island, island.hasUvs ? std::function(uvOf) : flattened(mesh, island));
        if (island.area > 0 && island.chart.coordinatesOf)
            islands.push_back(std::move(island));
    }
    return islands;
}

} // namespace coif
