#include "render/simulation/placements.h"

#include "core/groom/guides/guides.h"

#include <glm/gtc/quaternion.hpp>

namespace coif {
namespace {

/// Interpolates rotation and translation. Any scale or shear is taken from `to`.
mat4 partWay(const mat4& from, const mat4& to, float share) {
    const auto turnOf = [](const mat4& matrix) { return glm::quat_cast(mat3(rigidPartOf(matrix))); };
    mat4 result = to;
    if (mat3(from) != mat3(to))
        result =
            glm::mat4_cast(glm::slerp(turnOf(from), turnOf(to), share) * glm::conjugate(turnOf(to))) * to;
    result[3] = from[3] + share * (to[3] - from[3]);
    return result;
}

} // namespace

mat4 rigidPartOf(const mat4& matrix) {
    const vec3 x = normalizeOr(vec3(matrix[0]), vec3(1, 0, 0));
    const vec3 z = perpendicular(x, vec3(matrix[2]));
    return {vec4(x, 0), vec4(glm::cross(z, x), 0), vec4(z, 0), matrix[3]};
}

Placements::Placements(const GrownScene& scene) {
    for (const PlacedMesh& mesh : scene.meshes)
        m_meshes[mesh.entity] = mesh.toWorld;
    for (const GrownGroom& groom : scene.grooms)
        m_grooms[groom.id] = groom.toWorld;
}

GrownScene Placements::partWayTo(const GrownScene& scene, float share, const Placements& earlier,
                                 float gap) const {
    const auto place = [&](mat4& toWorld, const auto& befores, const auto& earliers, auto id) {
        const auto before = befores.find(id), first = earliers.find(id);
        if (before == befores.end() || before->second == toWorld)
            return;
        toWorld = partWay(before->second, toWorld, share);
        // Neville's scheme: a blend of the line through the last two places and that through the two before.
        if (first != earliers.end())
            toWorld = partWay(partWay(first->second, before->second, 1 + share / gap), toWorld,
                              (share + gap) / (1 + gap));
    };
    GrownScene result = scene;
    for (PlacedMesh& mesh : result.meshes)
        place(mesh.toWorld, m_meshes, earlier.m_meshes, mesh.entity);
    for (GrownGroom& groom : result.grooms)
        place(groom.toWorld, m_grooms, earlier.m_grooms, groom.id);
    return result;
}

} // namespace coif
