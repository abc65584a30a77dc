#include "core/groom/grown/band_meshes.h"

#include "core/groom/grown/deformation.h"
#include "core/groom/grown/geometry.h"
#include "core/model/mesh/mesh_cache.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

/// Above the ids of a document, and below those of a cards preview, which count down from the highest.
constexpr uint32_t firstBandId = 0xc000'0000;

/// How the skin that is nearest to a point has moved from rest, in the groom's space.
mat4 skinMotionNear(const GrownGroom& groom, vec3 point) {
    if (!groom.deformation)
        return mat4(1);
    const Deformation& deformation = *groom.deformation;
    mat4 skinning(1);
    if (const Rig* rig = deformation.rig.get()) {
        const Surface& surface = *groom.geometry->surface;
        const uint32_t triangle = surface.tree().closest(point).value_or(TrianglePoint()).triangle;
        std::vector<mat4> fromRest = deformation.pose.bones;
        for (std::size_t i = 0; i < fromRest.size(); ++i)
            fromRest[i] *= rig->bones[i].fromRest;
        const uint32_t vertex = surface.mesh().triangles[triangle].x;
        skinning = skinningMatrix(rig->influences[vertex], fromRest);
        if (const CachedShape* shape = deformation.pose.cached.get()) {
            const vec4 turn = shape->turns[vertex];
            skinning = glm::mat4_cast(glm::quat(turn.w, turn.x, turn.y, turn.z));
            skinning[3] =
                vec4(shape->positions[vertex] - mat3(skinning) * deformation.mesh->positions[vertex], 1);
        }
    }
    return mat4(deformation.stretch) * skinning * mat4(glm::inverse(deformation.restStretch));
}

} // namespace

mat4 bandToWorld(const GrownGroom& groom, const Mesh& band) {
    return groom.toWorld * skinMotionNear(groom, band.bounds.centre());
}

void addBandMeshes(GrownScene& moment) {
    uint32_t id = firstBandId;
    for (const GrownGroom& groom : moment.grooms) {
        for (const PlacedTie& tie : groom.geometry->ties) {
            const auto skin = std::ranges::find(moment.meshes, groom.ground, &PlacedMesh::entity);
            if (!tie.band || !groom.fields.visible || skin == moment.meshes.end() || !skin->component.visible)
                continue;
            moment.meshes.push_back({.entity = EntityId(id++),
                                     .mesh = tie.band,
                                     .toWorld = bandToWorld(groom, *tie.band),
                                     .component = {.color = tie.bandColor}});
        }
    }
}

} // namespace coif
