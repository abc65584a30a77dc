#include "core/io/meshes/rest_pose.h"

#include "core/groom/grown/deformation.h"

#include <algorithm>
#include <numeric>
#include <tuple>

namespace coif {
namespace {

bool movesToBindPose(const Rig& rig, const MeshFile& file) {
    return file.restPose == RestPose::Bind && !rig.bindJoints.empty();
}

/// Vertices on a seam must keep the same position to the bit, which rounding in their skinning may undo.
void keepSeamsClosed(Mesh& posed, const Mesh& saved) {
    const float tolerance = 1e-5f * posed.bounds.radius();
    std::vector<uint32_t> order(saved.positions.size());
    std::iota(order.begin(), order.end(), 0u);
    std::ranges::sort(order, {}, [&](uint32_t vertex) {
        const vec3 position = saved.positions[vertex];
        return std::tuple(position.x, position.y, position.z, vertex);
    });
    for (std::size_t i = 1; i < order.size(); ++i) {
        const uint32_t own = order[i], before = order[i - 1];
        if (saved.positions[own] == saved.positions[before] &&
            glm::distance(posed.positions[own], posed.positions[before]) <= tolerance)
            posed.positions[own] = posed.positions[before];
    }
}

} // namespace

float restingWeight(const BlendShape& shape, const MeshFile& file) {
    if (const auto set = file.blendShapes.find(shape.name); set != file.blendShapes.end())
        return set->second;
    return file.defaultBlendShapes ? shape.defaultWeight : 0;
}

bool restsAsSaved(const ImportedMesh& saved, const MeshFile& file) {
    const auto isOff = [&](const BlendShape& shape) { return restingWeight(shape, file) == 0; };
    return !saved.rig ||
           (!movesToBindPose(*saved.rig, file) && std::ranges::all_of(saved.rig->shapes, isOff));
}

ImportedMesh atRest(std::shared_ptr<const ImportedMesh> saved, const MeshFile& file) {
    ImportedMesh result = *saved;
    if (restsAsSaved(*saved, file))
        return result;
    const auto rig = std::make_shared<Rig>(*saved->rig);
    for (BlendShape& shape : rig->shapes)
        shape.weight = restingWeight(shape, file);
    const bool isBound = movesToBindPose(*rig, file);
    if (isBound)
        rig->restInBindPose();
    const RigPose pose = isBound ? bindPoseOf(*rig) : poseOf(*rig, {}, 0);
    rig->fitBones(pose.bones);

    result.mesh = deformed({.mesh = {saved, &saved->mesh}, .rig = rig, .pose = pose});
    keepSeamsClosed(result.mesh, saved->mesh);
    result.rig = rig;
    result.asSaved = std::move(saved);
    return result;
}

MeshFile asSaved(MeshFile file) {
    file.restPose = RestPose::Saved;
    file.blendShapes.clear();
    file.defaultBlendShapes = false;
    return file;
}

} // namespace coif
