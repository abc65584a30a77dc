#include "core/groom/grown/surroundings.h"

#include "core/groom/grown/geometry.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

/// The tolerance for transforms. A collider that moves with the groom's entity is placed by way of world
/// space, which adds this much rounding error.
constexpr float rounding = 2e-5f;

bool areAlike(const mat4& a, const mat4& b) {
    for (int column = 0; column < 4; ++column) {
        if (glm::distance(a[column], b[column]) > rounding * glm::length(a[column]))
            return false;
    }
    return true;
}

bool hasSamePlacement(const Body& a, const Body& b) {
    const bool isPosedAlike = a.deformation == b.deformation ||
                              (a.deformation && b.deformation && a.deformation->pose == b.deformation->pose);
    return a.mesh == b.mesh && isPosedAlike && areAlike(a.toGroom, b.toGroom);
}

const PlacedMesh* meshOf(const GrownScene& scene, EntityId entity) {
    const auto found = std::ranges::find(scene.meshes, entity, &PlacedMesh::entity);
    return found == scene.meshes.end() ? nullptr : &*found;
}

std::shared_ptr<const Mesh> restMeshOf(const PlacedMesh& placed) {
    return placed.deformation ? placed.deformation->mesh : placed.mesh;
}

/// The groom's colliders, in the same order as in growth.
std::vector<const Entity*> collidersOf(const GrownGroom& groom, const Document& document) {
    std::vector<const Entity*> entities;
    if (groom.entity != groom.ground)
        entities.push_back(document.find(groom.entity));
    for (const QString& name : groom.fields.colliders)
        entities.push_back(document.find(name));
    std::erase_if(entities, [&](const Entity* entity) { return !entity || entity->id == groom.ground; });
    return entities;
}

} // namespace

Bounds Body::bounds() const {
    return (deformation ? deformation->bounds : mesh->bounds).transformed(toGroom);
}

Surroundings::Surroundings(const GrownGroom& groom, const GrownScene& rest, const GrownScene& moment) {
    const auto atRest = std::ranges::find(rest.grooms, groom.id, &GrownGroom::id);
    const mat4& restToWorld = atRest == rest.grooms.end() ? groom.toWorld : atRest->toWorld;
    restDown = vec3(0, -1, 0) * mat3(restToWorld);

    const GuideStyle& style = *groom.geometry->generated->style;
    if (const PlacedMesh* ground = meshOf(moment, groom.ground)) {
        meshes.push_back({groom.ground, restMeshOf(*ground), groom.deformation,
                          mat4(groom.deformation ? groom.deformation->stretch : style.stretch),
                          style.stretch});
        meshesAreAtRest = !groom.deformation;
    }
    for (const Entity* collider : collidersOf(groom, rest.document)) {
        const PlacedMesh* now = meshOf(moment, collider->id);
        const PlacedMesh* before = meshOf(rest, collider->id);
        if (!now || !before)
            continue;
        const Body body{collider->id, restMeshOf(*now), now->deformation,
                        glm::inverse(groom.toWorld) * now->toWorld,
                        rest.document.placement(*collider).stretch};
        const mat4 restToGroom = glm::inverse(restToWorld) * before->toWorld;
        const bool isAtRest = !body.deformation && areAlike(body.toGroom, restToGroom);
        // A plane keeps the face that it had toward the hair at rest.
        const vec3 restSide = groom.geometry->guides->points.empty()
                                  ? vec3(0)
                                  : vec3(groom.geometry->guides->points.front().position);
        const auto proxy = proxyFor(now->component.source, body.toGroom,
                                    transformPoint(body.toGroom * glm::inverse(restToGroom), restSide));
        if (proxy && (!body.deformation || !body.deformation->rig) && proxies.size() < glsl::maxProxies) {
            proxies.push_back(*proxy);
            proxyBodies.push_back(body);
            proxiesAreAtRest &= isAtRest;
        } else {
            meshes.push_back(body);
            meshesAreAtRest &= isAtRest;
        }
    }
    // A keyed scale can squash a sphere or a capsule, or make one round again, which moves it between the
    // exact colliders and the distance grid. Both must then be rebuilt.
    if (!(meshesAreAtRest && proxiesAreAtRest) && proxies.size() != groom.geometry->obstacles->proxies.size())
        meshesAreAtRest = proxiesAreAtRest = false;
}

bool Surroundings::hasSamePlacements(const Surroundings& other) const {
    return haveSamePlacements(meshes, other.meshes) && haveSamePlacements(proxyBodies, other.proxyBodies);
}

bool haveSamePlacements(std::span<const Body> a, std::span<const Body> b) {
    return std::ranges::equal(a, b, hasSamePlacement);
}

} // namespace coif
