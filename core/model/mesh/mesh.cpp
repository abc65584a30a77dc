#include "core/model/mesh/mesh.h"

#include <algorithm>
#include <utility>

namespace coif {

mat3 TexturePlacement::toImage() const {
    const vec2 scale = 1.0f / vec2(tiles);
    return mat3(vec3(scale.x, 0, 0), vec3(0, scale.y, 0), vec3(-vec2(firstTile) * scale, 1)) * transform;
}

const MeshPart* Mesh::partOf(uint32_t triangle) const {
    const auto after = std::ranges::upper_bound(parts, triangle, {}, &MeshPart::firstTriangle);
    return after == parts.begin() ? nullptr : &*std::prev(after);
}

QStringList Mesh::partNames() const {
    QStringList names, materials;
    for (const MeshPart& part : parts) {
        names << part.name;
        materials << part.material;
    }
    names += materials;
    names.removeAll(QString());
    names.removeDuplicates();
    return names;
}

Mesh transformed(const Mesh& mesh, const mat4& transform) {
    Mesh result = mesh;
    result.bounds = {};
    for (vec3& position : result.positions) {
        position = transformPoint(transform, position);
        result.bounds.add(position);
    }

    // Cofactors turn normals as the inverse transpose does, and still exist when an axis is flattened.
    mat3 axes(transform);
    const float largest =
        glm::max(glm::length(axes[0]), glm::max(glm::length(axes[1]), glm::length(axes[2])));
    if (largest > 0)
        axes /= largest;
    const mat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                         glm::cross(axes[0], axes[1]));
    const bool mirrors = glm::dot(axes[0], cofactors[0]) < 0;
    const mat3 turn = mirrors ? -cofactors : cofactors;
    for (vec3& normal : result.normals)
        normal = normalizeOr(turn * normal, normal);

    if (mirrors) {
        for (uvec3& triangle : result.triangles)
            std::swap(triangle.y, triangle.z);
    }
    return result;
}

} // namespace coif
