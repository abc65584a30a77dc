#include "core/storage/maps/uv_layout.h"

#include "core/base/error.h"

#include <algorithm>

namespace coif {

UvTriangle::UvTriangle(const Mesh& mesh, uint32_t triangle, const mat3& transform) {
    // A corner that rounding left just short of its tile must not move the triangle to the next.
    constexpr float slack = 1e-4f;
    for (int k = 0; k < 3; ++k)
        corners[k] = vec2(transform * vec3(mesh.uvs[mesh.triangles[triangle][k]], 1));
    moved = glm::floor(glm::min(corners[0], glm::min(corners[1], corners[2])) + slack);
    for (vec2& corner : corners)
        corner -= moved;
    low = glm::min(corners[0], glm::min(corners[1], corners[2]));
    high = glm::max(corners[0], glm::max(corners[1], corners[2]));
}

float UvTriangle::signedArea() const {
    const vec2 a = corners[1] - corners[0];
    const vec2 b = corners[2] - corners[0];
    return 0.5f * (a.x * b.y - a.y * b.x);
}

void checkUvs(const Mesh& mesh, QStringList& warnings) {
    constexpr float mostTiles = 256;
    std::size_t withoutUvs = 0;
    for (uint32_t triangle = 0; triangle < mesh.triangles.size(); ++triangle) {
        const UvTriangle uvs(mesh, triangle);
        if (!(std::max(uvs.high.x, uvs.high.y) <= mostTiles))
            throw Error(
                Text::tr("The mesh's UVs repeat a picture more than %1 times across one triangle. Use "
                         "vertex colours, as in a .ply file.")
                    .arg(mostTiles));
        withoutUvs += uvs.high == vec2(0) && uvs.low == vec2(0);
    }
    if (withoutUvs == mesh.triangles.size())
        throw Error(Text::tr("The mesh has no UVs to lay a picture over it. Use vertex colours, as in a .ply "
                             "file."));
    if (withoutUvs > 0)
        warnings.append(
            Text::tr("%L1 of the mesh's %L2 triangles have no UVs, so a picture cannot hold their "
                     "values.")
                .arg(qulonglong(withoutUvs))
                .arg(qulonglong(mesh.triangles.size())));
}

} // namespace coif
