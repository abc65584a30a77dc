#include "core/groom/grown/deformation.h"

#include "core/base/parallel.h"
#include "core/groom/grown/skin_binding.h"
#include "core/model/mesh/mesh_cache.h"

#include <glm/matrix.hpp>

namespace coif {
namespace {

/// The transform, in the groom's space, from the rest pose to where the bone has moved.
mat4 moveOf(const Deformation& deformation, std::size_t bone) {
    return mat4(deformation.stretch) * deformation.pose.bones[bone] * deformation.rig->bones[bone].fromRest *
           mat4(glm::inverse(deformation.restStretch));
}

} // namespace

Deformation deformationOf(std::shared_ptr<const Mesh> mesh, std::shared_ptr<const Rig> rig, RigPose pose,
                          const mat3& stretch, const mat3& restStretch) {
    Bounds bounds = pose.cached ? pose.cached->bounds : rig ? Bounds() : mesh->bounds;
    for (std::size_t b = 0; rig && !pose.cached && b < rig->bones.size(); ++b)
        bounds.add(rig->bones[b].bounds.transformed(pose.bones[b]));
    return {std::move(mesh), std::move(rig), std::move(pose), stretch, restStretch, bounds};
}

std::vector<vec4> boneTurns(const Deformation& deformation) {
    if (!deformation.rig)
        return {};
    const Rig& rig = *deformation.rig;
    // Each quaternion takes its sign from the nearest ancestor joint that has a bone, or failing that from
    // the first bone.
    std::vector<std::optional<glm::quat>> ofJoint(rig.joints.size());
    for (std::size_t b = 0; b < rig.bones.size(); ++b)
        ofJoint[rig.bones[b].joint] = poseFromMatrix(moveOf(deformation, b)).rotation;
    std::optional<glm::quat> first;
    for (std::size_t j = 0; j < ofJoint.size(); ++j) {
        const std::optional<uint32_t> parent = rig.joints[j].parent;
        const std::optional<glm::quat> above = parent && ofJoint[*parent] ? ofJoint[*parent] : first;
        std::optional<glm::quat>& own = ofJoint[j];
        if (!own)
            own = above;
        else if (glm::dot(*own, above.value_or(glm::quat(1, 0, 0, 0))) < 0)
            own = -*own;
        first = first ? first : own;
    }
    std::vector<vec4> turns;
    for (const Bone& bone : rig.bones) {
        const glm::quat turn = ofJoint[bone.joint].value_or(glm::quat(1, 0, 0, 0));
        turns.emplace_back(turn.x, turn.y, turn.z, turn.w);
    }
    return turns;
}

Bounds posedHairBounds(const Deformation& deformation, const Bounds& atRest, float reach) {
    if (!deformation.rig)
        return atRest.transformed(mat4(deformation.stretch * glm::inverse(deformation.restStretch)));
    if (deformation.pose.cached)
        return deformation.bounds.transformed(mat4(deformation.stretch)).expanded(reach);
    Bounds carried;
    for (std::size_t b = 0; b < deformation.rig->bones.size(); ++b) {
        const Bone& bone = deformation.rig->bones[b];
        const Bounds near =
            bone.bounds.transformed(mat4(deformation.restStretch) * glm::inverse(bone.fromRest))
                .expanded(reach);
        const Bounds shared{glm::max(near.min, atRest.min), glm::min(near.max, atRest.max)};
        if (glm::all(glm::lessThanEqual(shared.min, shared.max)))
            carried.add(shared.transformed(moveOf(deformation, b)));
    }
    return carried.isEmpty() ? atRest : carried;
}

Mesh deformed(const Deformation& deformation) {
    Mesh mesh = *deformation.mesh;
    if (!deformation.rig)
        return mesh;
    if (const CachedShape* shape = deformation.pose.cached.get()) {
        mesh.positions = shape->positions;
        mesh.normals = shape->normals;
        mesh.bounds = shape->bounds;
        return mesh;
    }
    const Rig& rig = *deformation.rig;
    mesh.positions = rig.boundPositions;
    mesh.normals = rig.boundNormals;
    for (std::size_t s = 0; s < rig.shapes.size(); ++s) {
        for (const BlendShape::Offset& offset : rig.shapes[s].offsets) {
            mesh.positions[offset.vertex] += deformation.pose.shapeWeights[s] * offset.position;
            mesh.normals[offset.vertex] += deformation.pose.shapeWeights[s] * offset.normal;
        }
    }
    parallelFor(mesh.positions.size(), [&](std::size_t i) {
        const mat4 skinning = skinningMatrix(rig.influences[i], deformation.pose.bones);
        mesh.positions[i] = transformPoint(skinning, mesh.positions[i]);
        mesh.normals[i] = glsl::transformedNormal(mat3(skinning), mesh.normals[i]);
    });
    mesh.bounds = {};
    for (const vec3 position : mesh.positions)
        mesh.bounds.add(position);
    return mesh;
}

} // namespace coif
