#include "core/commands/export/bound_groom.h"

#include "core/base/error.h"
#include "core/groom/grown/deformation.h"
#include "core/groom/grown/surroundings.h"

namespace coif {
namespace {

/// Null unless the entity's mesh rests in a pose other than its bind pose. `turn` leads from the entity's
/// space to that of the result.
std::shared_ptr<const Deformation> deformationToBindPose(const Document& document, EntityId id,
                                                         const mat3& turn, Call& call) {
    const Entity& entity = *document.find(id);
    const auto* file = entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr;
    if (!file || file->restPose == RestPose::Bind)
        return nullptr;
    const std::shared_ptr<const ImportedMesh> imported = call.session.grower().mesh(*file, call.progress);
    if (!imported->rig || imported->rig->bindJoints.empty())
        return nullptr;
    const mat3 stretch = turn * document.placement(entity).stretch;
    return std::make_shared<const Deformation>(deformationOf({imported, &imported->mesh}, imported->rig,
                                                             bindPoseOf(*imported->rig), stretch, stretch));
}

} // namespace

MeshSource inBindPose(MeshSource source) {
    if (auto* file = std::get_if<MeshFile>(&source))
        file->restPose = RestPose::Bind;
    return source;
}

std::optional<GrownGroom> carriedToBindPose(const GrownGroom& groom, const Document& document, Call& call) {
    GrownGroom carried = groom;
    carried.deformation = deformationToBindPose(document, groom.ground, groom.turn(), call);
    if (!carried.deformation)
        return std::nullopt;
    // The hair must be kept out of the skin and the colliders where they are in the bind pose.
    const std::shared_ptr<const GrownScene> rest = call.session.grower().scene(document, call.progress);
    GrownScene bound = *rest;
    for (PlacedMesh& placed : bound.meshes)
        placed.deformation = deformationToBindPose(document, placed.entity, mat3(1), call);
    carried.surroundings = std::make_shared<const Surroundings>(carried, *rest, bound);
    carried.toWorld = carried.toEntity;
    call.warnings << Text::tr("“%1” rests in the pose that its file was saved in. Its hair was moved to the "
                              "bind pose, which engines bind to.")
                         .arg(document.find(groom.ground)->name);
    return carried;
}

} // namespace coif
