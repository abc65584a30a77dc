#include "core/commands/export/root_bones.h"

#include "core/export/rig/hair_rig.h"
#include "core/groom/grown/geometry.h"
#include "core/growth/grower.h"

#include <algorithm>

namespace coif {
namespace {

std::int32_t boneNamed(QStringList& names, const QString& name) {
    if (!names.contains(name))
        names << name;
    return std::int32_t(names.indexOf(name));
}

/// The joints with the largest skin weights under the root. Joints that are not yet in `names` are added to
/// it.
StrandBones::Weights boneWeightsAt(vec3 root, const Character& character, const Hair& hair,
                                   QStringList& names) {
    StrandBones::Weights weights;
    std::vector<std::pair<uint32_t, float>> joints = jointsUnder(character, hair, root);
    joints.resize(std::min(joints.size(), weights.size()));
    float total = 0;
    for (const auto& [joint, weight] : joints)
        total += weight;
    for (std::size_t k = 0; k < joints.size(); ++k)
        weights[k] = {boneNamed(names, character.rig ? character.rig->joints[joints[k].first].name : "root"),
                      joints[k].second / total};
    return weights;
}

} // namespace

StrandBones bonesAtRoots(std::span<const NamedGroom> grooms, CurveRequest wishes, const Document& document,
                         Grower& grower, const Progress& progress) {
    StrandBones bones;
    for (const NamedGroom& groom : grooms) {
        const GrownGroom& grown = groom.grown;
        const std::optional<MeshComponent>& mesh = document.find(grown.ground)->mesh;
        const std::shared_ptr<const Rig> rig = mesh ? grower.mesh(mesh->source, progress)->rig : nullptr;
        const Character character{grown.ground, rig && !rig->bones.empty() ? rig : nullptr};
        const Hair hair{
            .strands = MeasuredStrands(Strands()), .ground = grown.ground, .skin = grown.geometry->surface};
        for (const vec3 root : restRootsOf(grown, wishes)) {
            progress.throwIfCancelled();
            bones.weights.push_back(boneWeightsAt(root, character, hair, bones.names));
        }
    }
    return bones;
}

} // namespace coif
