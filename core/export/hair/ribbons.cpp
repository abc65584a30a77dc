#include "core/export/hair/ribbons.h"

#include "core/base/parallel.h"
#include "core/groom/guides/guides.h"

namespace coif {
namespace {

/// A ribbon of no width would be triangles of no area, which importers drop.
constexpr float leastHalfWidth = 1e-6f;

void fillRibbon(const Hair& hair, std::size_t strand, vec3 middle, HairMesh& mesh) {
    const Strands& strands = hair.strands.strands();
    const std::span<const vec3> points = strands.strand(strand);
    const std::span<const float> metres = hair.strands.metres(strand);
    const std::optional<TrianglePoint> root = hair.onSkin(points[0]);
    const vec3 up = root ? hair.skin->normalAt(root->triangle, root->barycentric) : points[0] - middle;
    const vec2 rootUv = hair.skinUv(root);

    const vec3 flow = hair.strands.pointAt(strand, 0.25f * metres.back()) - points[0];
    vec3 along = normalizeOr(flow, {0, -1, 0});
    vec3 side = normalizeOr(glm::cross(up, along), {1, 0, 0});
    for (std::size_t k = 0; k < points.size(); ++k) {
        along = normalizeOr(points[std::min(k + 1, points.size() - 1)] - points[k > 0 ? k - 1 : 0], along);
        side = perpendicular(along, side);
        const std::size_t point = strands.offsets[strand] + k;
        const float halfWidth =
            std::max(0.5e-3f * strands.widthsMm[point] * hair.density * hair.standsFor, leastHalfWidth);
        for (const int edge : {0, 1}) {
            mesh.vertices[2 * point + edge] = {.position = points[k] + side * (edge ? -halfWidth : halfWidth),
                                               .normal = glm::cross(along, side),
                                               .tangent = vec4(along, 1),
                                               .uv = {metres[k] / metres.back(), 1 - edge},
                                               .rootUv = rootUv};
            mesh.colors[2 * point + edge] = glm::clamp(hair.colors[point], 0.0f, 1.0f);
        }
    }
}

} // namespace

HairMesh ribbonsOf(const Hair& hair, const Progress& progress) {
    const Strands& strands = hair.strands.strands();
    HairMesh mesh{.name = hair.name};
    for (uint32_t i = 0; i < strands.count(); ++i)
        mesh.addStrip(strands.strand(i).size(), i);
    const vec3 middle = hair.rootBounds().centre();
    parallelFor(strands.count(), [&](std::size_t strand) {
        progress.throwIfCancelled();
        fillRibbon(hair, strand, middle, mesh);
    });
    return mesh;
}

} // namespace coif
