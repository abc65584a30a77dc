#include "core/export/rig/hair_rig.h"

#include "core/base/error.h"
#include "core/export/hair/clustering.h"
#include "core/groom/evaluate/evaluate.h"
#include "core/groom/grown/deformation.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <map>

namespace coif {
namespace {

mat4 parentMatrix(const Joint& joint, const mat4& armature, const std::vector<mat4>& matrices) {
    return joint.parent ? matrices[*joint.parent] : armature;
}

std::vector<vec3> jointPositions(const HairRig::Chain& chain, const MeasuredStrands& guides) {
    std::vector<vec3> positions(chain.shares.size());
    std::ranges::transform(chain.shares, positions.begin(), [&](float share) {
        return guides.pointAt(chain.guide, share * guides.length(chain.guide));
    });
    return positions;
}

/// The unit direction from a joint to the next. The last joint takes the direction of the one before it.
vec3 boneAt(std::span<const vec3> positions, std::size_t joint) {
    const std::size_t from = std::min(joint, positions.size() - 2);
    return normalizeOr(positions[from + 1] - positions[from], {0, 1, 0});
}

/// `axes`, rotated along the shortest arc that takes their Y along `bone`.
mat3 aimed(mat3 axes, vec3 bone) {
    // Hair that hangs straight down is exactly opposite to the initial Y axis, so there is no single shortest
    // arc. Start with a half turn about X.
    const bool isOpposite = glm::dot(glm::normalize(axes[1]), bone) < -0.999f;
    const vec4 start = isOpposite ? vec4(glm::normalize(axes[0]), 0) : glsl::noRotation();
    const vec4 turn = glsl::transported(start, glsl::rotated(start, axes[1]), bone);
    return {glsl::rotated(turn, axes[0]), glsl::rotated(turn, axes[1]), glsl::rotated(turn, axes[2])};
}

/// Sets the joint's local pose so that it has these axes and this position. Returns the matrix that an
/// importer will compute from that pose.
mat4 place(JointPose& joint, const mat4& parent, const mat3& axes, vec3 position) {
    mat4 wanted(axes);
    wanted[3] = vec4(position, 1);
    joint = poseFromMatrix(glm::inverse(parent) * wanted);
    if (glm::distance(joint.scale, vec3(1)) < 1e-3f)
        joint.scale = vec3(1);
    return parent * joint.matrix();
}

/// The number of chains for each groom. The simulated grooms share the chains in proportion to their hair's
/// length; if none is simulated, all grooms share them.
std::vector<std::size_t> chainsOfEach(std::span<const GrownGroom> grooms, std::span<const Hair> hair,
                                      std::size_t chains) {
    const bool anyMoves =
        std::ranges::any_of(grooms, [](const GrownGroom& groom) { return groom.fields.simulate; });
    std::vector<std::size_t> counts(grooms.size());
    for (; chains > 0; --chains) {
        const auto claim = [&](std::size_t g) {
            const bool wants = (grooms[g].fields.simulate || !anyMoves) && counts[g] < grooms[g].guideCount();
            return wants ? hair[g].strands.medianLength() / (float(counts[g]) + 0.1f) : 0;
        };
        const uint32_t next = std::ranges::max(evenIndices(grooms.size(), grooms.size()), {}, claim);
        counts[next] += claim(next) > 0;
    }
    return counts;
}

void addChain(HairRig& rig, const HairRig::Chain& chain, const Hair& hair, const MeasuredStrands& guides) {
    const std::vector<vec3> positions = jointPositions(chain, guides);
    uint32_t parent = jointsUnder(rig.character, hair, guides.pointAt(chain.guide, 0))[0].first;
    // The chain inherits the character's scale, as engines expect of a bone.
    mat3 axes(std::cbrt(glm::determinant(rig.atRest[parent])));
    const auto number = std::ranges::count(rig.chains, chain.groom, &HairRig::Chain::groom);
    for (std::size_t k = 0; k < positions.size(); ++k) {
        axes = aimed(axes, boneAt(positions, k));
        Joint joint{QString("%1_%2_%3").arg(hair.name, QString::number(number), QString::number(k)), parent};
        rig.atRest.push_back(place(joint.rest, rig.atRest[parent], axes, positions[k]));
        parent = uint32_t(rig.joints.size());
        rig.joints.push_back(std::move(joint));
    }
    rig.chains.push_back(chain);
}

void addChains(HairRig& rig, std::size_t index, const GrownGroom& groom, const Hair& hair, std::size_t count,
               int chainJoints, const Progress& progress) {
    const ScenePose still;
    const MeasuredStrands guides(evaluateGuides(groom, groom.deformation ? &still : nullptr));
    const std::vector<Features> features = shapesOf(guides).features;
    const float reach = groom.geometry->source ? 1 : strandShape(groom).reach;
    for (const Cluster& cluster : clustersOf(features, count, progress)) {
        HairRig::Chain chain{index, medoidOf(cluster, features), uint32_t(rig.joints.size())};
        const std::span<const float> metres = guides.metres(chain.guide);
        const std::size_t pinned =
            std::clamp<std::size_t>(groom.geometry->guides->pinnedPoints[chain.guide], 1, metres.size());
        const float first = std::min(metres[pinned - 1] / std::max(metres.back(), 1e-9f), 0.9f * reach);
        for (int k = 0; k < chainJoints; ++k)
            chain.shares.push_back(glm::mix(first, reach, float(k) / float(chainJoints - 1)));
        float squares = 0;
        for (const uint32_t member : cluster.members)
            squares += squaredDistance(features[member], cluster.mean);
        chain.radius = std::sqrt(3 * squares / float(cluster.members.size() * cluster.mean.size()));
        addChain(rig, chain, hair, guides);
    }
}

std::size_t chainCount(const RigSettings& settings, std::size_t characterJoints) {
    const int room = (RigSettings::mostJoints - int(characterJoints)) / settings.chainJoints;
    const int chains = settings.chains.value_or(std::clamp(room, 1, RigSettings::usualChains));
    if (chains > room) {
        throw Error(
            Text::tr("%1 chains of %2 joints, with the character's own %3 joints, pass the limit of %L4 "
                     "joints. There is room for %5 chains.")
                .arg(chains)
                .arg(settings.chainJoints)
                .arg(characterJoints)
                .arg(RigSettings::mostJoints)
                .arg(std::max(room, 0)));
    }
    return std::size_t(chains);
}

std::vector<uint32_t> boneJointsOf(const Character& character) {
    if (!character.rig)
        return {0};
    std::vector<uint32_t> joints;
    for (const Bone& bone : character.rig->bones) {
        if (std::ranges::find(joints, bone.joint) == joints.end())
            joints.push_back(bone.joint);
    }
    return joints;
}

std::vector<uint32_t> placesOf(const HairRig& rig, std::span<const uint32_t> bones) {
    std::vector<uint32_t> places(rig.joints.size());
    uint32_t next = 0;
    for (const uint32_t joint : bones)
        places[joint] = next++;
    for (std::size_t joint = rig.characterJoints; joint < places.size(); ++joint)
        places[joint] = next++;
    for (uint32_t joint = 0; joint < rig.characterJoints; ++joint) {
        if (std::ranges::find(bones, joint) == bones.end())
            places[joint] = next++;
    }
    return places;
}

} // namespace

HairPose HairRig::restPose() const {
    HairPose pose{armature, std::vector<JointPose>(joints.size())};
    std::ranges::transform(joints, pose.joints.begin(), &Joint::rest);
    return pose;
}

std::vector<std::pair<uint32_t, float>> jointsUnder(const Character& character, const Hair& hair,
                                                    vec3 point) {
    const bool isRigged =
        character.rig && hair.ground == character.entity && !character.rig->influences.empty();
    const std::optional<TrianglePoint> place = isRigged ? hair.onSkin(point) : std::nullopt;
    std::map<uint32_t, float> weights;
    for (int corner = 0; place && corner < 3; ++corner) {
        const vec3 shares(1 - place->barycentric.x - place->barycentric.y, place->barycentric);
        const Influence& influence =
            character.rig->influences[hair.skin->mesh().triangles[place->triangle][corner]];
        for (std::size_t i = 0; i < Influence::most; ++i) {
            if (shares[corner] * influence.weights[i] > 0)
                weights[character.rig->bones[influence.bones[i]].joint] +=
                    shares[corner] * influence.weights[i];
        }
    }
    if (weights.empty())
        return {{character.rig ? character.rig->bones[0].joint : 0, 1.0f}};
    std::vector<std::pair<uint32_t, float>> joints(weights.begin(), weights.end());
    std::ranges::stable_sort(joints, std::greater(), &std::pair<uint32_t, float>::second);
    return joints;
}

HairRig rigOf(const Character& character, std::span<const GrownGroom> grooms, std::span<const Hair> hair,
              const RigSettings& settings, const Progress& progress) {
    HairRig rig{.character = character};
    if (character.rig && !character.rig->bones.empty()) {
        rig.armature = poseFromMatrix(character.toHair);
        rig.joints = character.rig->joints;
    } else {
        rig.character.rig = nullptr;
        rig.joints = {{.name = "root"}};
    }
    rig.characterJoints = uint32_t(rig.joints.size());
    for (const Joint& joint : rig.joints)
        rig.atRest.push_back(parentMatrix(joint, rig.armature.matrix(), rig.atRest) * joint.rest.matrix());
    for (std::size_t j = 0; j < rig.joints.size(); ++j) {
        if (!std::isnormal(glm::determinant(rig.atRest[j])))
            throw Error(
                Text::tr("The joint “%1” is scaled to nothing, so no hair can be bound to its skeleton.")
                    .arg(rig.joints[j].name));
    }

    const std::vector<uint32_t> bones = boneJointsOf(rig.character);
    rig.characterBones = uint32_t(bones.size());
    const std::vector<std::size_t> counts = chainsOfEach(grooms, hair, chainCount(settings, bones.size()));
    for (std::size_t g = 0; g < grooms.size(); ++g)
        addChains(rig, g, grooms[g], hair[g], counts[g], settings.chainJoints, progress);
    rig.places = placesOf(rig, bones);
    return rig;
}

HairPose poseOf(const HairRig& rig, const GrownScene& moment, std::span<const GrownGroom> grooms,
                const ScenePose& pose) {
    const auto now = [&](const GrownGroom& groom) -> const GrownGroom& {
        return *std::ranges::find(moment.grooms, groom.id, &GrownGroom::id);
    };
    // The hair's space stays where the entity is at rest, so the entity's own motion goes into the armature.
    const mat4 fromWorld = grooms[0].toEntity * glm::inverse(grooms[0].toWorld);
    HairPose result = rig.restPose();
    const auto body = std::ranges::find(moment.meshes, rig.character.entity, &PlacedMesh::entity);
    result.armature = poseFromMatrix(
        fromWorld *
        (rig.character.rig ? body->toWorld : now(grooms[0]).toWorld * glm::inverse(grooms[0].toEntity)));

    const bool isBent = rig.character.rig && body->deformation && body->deformation->rig;
    std::vector<mat4> matrices;
    for (std::size_t j = 0; j < rig.characterJoints; ++j) {
        if (isBent) {
            const std::vector<mat4>& inMesh = body->deformation->pose.joints;
            result.joints[j] =
                poseFromMatrix(glm::inverse(parentMatrix(rig.joints[j], mat4(1), inMesh)) * inMesh[j]);
        } else if (rig.character.rig) {
            // The character stands in its rest pose, which need not be the one that the hair is bound in.
            result.joints[j] = body->rig->joints[j].rest;
        }
        matrices.push_back(parentMatrix(rig.joints[j], result.armature.matrix(), matrices) *
                           result.joints[j].matrix());
    }

    std::map<std::size_t, MeasuredStrands> guides;
    for (const HairRig::Chain& chain : rig.chains) {
        if (!guides.contains(chain.groom))
            guides.emplace(chain.groom, MeasuredStrands(evaluateGuides(now(grooms[chain.groom]), &pose)));
        std::vector<vec3> positions = jointPositions(chain, guides.at(chain.groom));
        for (vec3& position : positions)
            position = transformPoint(fromWorld, position);
        for (std::size_t k = 0; k < positions.size(); ++k) {
            const Joint& joint = rig.joints[chain.firstJoint + k];
            const mat4 parent = matrices[*joint.parent];
            const mat3 carried(parent * joint.rest.matrix());
            matrices.push_back(place(result.joints[chain.firstJoint + k], parent,
                                     aimed(carried, boneAt(positions, k)), positions[k]));
        }
    }
    return result;
}

} // namespace coif
