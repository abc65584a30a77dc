#include "core/export/cards/helmet.h"

#include "core/groom/curves/strand_set.h"
#include "core/groom/evaluate/hair_volume.h"

#include <algorithm>

namespace coif {
namespace {

/// The optical depth of one cell from which hair is solid. Less will do in hair that is thin throughout.
float solidDepthOf(const HairVolume& volume, const Strands& strands) {
    std::vector<float> depths;
    for (const uint32_t point : evenIndices(strands.points.size(), 5000))
        depths.push_back(volume.cell() * volume.extinctionAt(strands.points[point]));
    return std::min(0.55f, 0.3f * quantile(std::move(depths), 0.5f));
}

/// Surface nets: a vertex in each cell that the surface crosses, and a quad across each edge that it crosses.
Shell surfaceOf(const HairVolume& volume, float solidDepth) {
    const ivec3 size = volume.size();
    // The logarithm is nearer to linear across the surface than the depth is.
    const auto levelAt = [&](ivec3 node) {
        return std::log((volume.depthAt(node) + 0.2f) / (solidDepth + 0.2f));
    };
    Shell shell{.kind = HairMesh::Kind::Helmet};
    std::vector<float> crossings;
    std::vector<uint32_t> vertexOfCell(std::size_t(size.x) * size.y * size.z, ~0u);
    const auto addTo = [&](ivec3 cell, vec3 crossing) {
        uint32_t& vertex = vertexOfCell[cell.x + std::size_t(size.x) * (cell.y + size.y * cell.z)];
        if (vertex == ~0u) {
            vertex = uint32_t(crossings.size());
            shell.positions.emplace_back(0);
            crossings.push_back(0);
        }
        shell.positions[vertex] += (crossing - shell.positions[vertex]) / ++crossings[vertex];
        return vertex;
    };
    const ivec3 inner = size - 2;
    for (int i = 0; i < 3 * inner.x * inner.y * inner.z; ++i) {
        const ivec3 node = 1 + ivec3(i / 3 % inner.x, i / 3 / inner.x % inner.y, i / 3 / inner.x / inner.y);
        ivec3 step(0), u(0), v(0);
        step[i % 3] = u[(i + 1) % 3] = v[(i + 2) % 3] = 1;
        const float from = levelAt(node), to = levelAt(node + step);
        if ((from > 0) == (to > 0))
            continue;
        const vec3 crossing = glm::mix(volume.placeOf(node), volume.placeOf(node + step), from / (from - to));
        std::array quad{addTo(node - u - v, crossing), addTo(node - v, crossing), addTo(node, crossing),
                        addTo(node - u, crossing)};
        if (to > 0)
            std::ranges::reverse(quad);
        shell.triangles.insert(shell.triangles.end(),
                               {{quad[0], quad[1], quad[2]}, {quad[0], quad[2], quad[3]}});
    }
    return shell;
}

/// Whether a triangle is under the skin, or in a hollow of the hair that no light reaches.
bool isUnseen(const Shell& shell, uvec3 corners, const Hair& hair, const HairVolume& volume) {
    return std::ranges::all_of(std::array{corners.x, corners.y, corners.z}, [&](uint32_t corner) {
        const vec3 point = shell.positions[corner];
        const std::optional<TrianglePoint> near = hair.onSkin(point, 3 * volume.cell());
        return volume.opennessAt(point) < 0.01f ||
               (near &&
                glm::dot(point - near->position, hair.skin->normalAt(near->triangle, near->barycentric)) < 0);
    });
}

} // namespace

Shell helmetOf(const Hair& hair, std::size_t triangles, const Progress& progress) {
    const HairVolume volume(
        std::array{HairVolume::Fibres{hair.strands.strands(), hair.density * hair.standsFor}}, 250'000);
    Shell shell = surfaceOf(volume, solidDepthOf(volume, hair.strands.strands()));
    std::erase_if(shell.triangles, [&](uvec3 corners) { return isUnseen(shell, corners, hair, volume); });
    shell.simplifyTo(triangles);
    if (shell.triangles.empty())
        return shell;
    shell.findNormals();
    shell.unwrap();
    // Long triangles stray further from the hair.
    const float reach = volume.cell() * std::max(3.0f, 100 / std::sqrt(float(shell.triangles.size())));
    shell.paint(hair, {.reach = reach, .longest = std::numeric_limits<float>::max(), .mostPoints = 350'000},
                progress);
    return shell;
}

} // namespace coif
