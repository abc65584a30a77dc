#include "core/export/rig/root_weights.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

constexpr std::size_t mostPoses = 48, mostRootJoints = 4, mostTriedJoints = 8;
/// A root that slides along the skin still lies on it, so that counts for this much less.
constexpr float slideShare = 0.05f;

/// Where the skin is in one pose, and where each joint alone would take the root.
struct PosedRoot {
    vec3 normal;
    std::vector<vec3> misses;
};

float errorOf(std::span<const PosedRoot> poses, const JointShares& shares) {
    float error = 0;
    for (const auto& [normal, misses] : poses) {
        vec3 miss(0);
        for (std::size_t j = 0; j < shares.size(); ++j)
            miss += shares[j].second * misses[j];
        const float squared =
            glm::dot(miss, normal) * glm::dot(miss, normal) + slideShare * slideShare * glm::dot(miss, miss);
        error += squared * std::sqrt(squared);
    }
    return error;
}

/// Moves weight from one joint to another for as long as that helps, in ever smaller steps.
void descend(JointShares& shares, std::span<const PosedRoot> poses) {
    float least = errorOf(poses, shares);
    for (int round = 0; round < 24; ++round) {
        const float step = 0.2f * std::pow(0.8f, float(round));
        for (std::size_t pair = 0; pair < shares.size() * shares.size(); ++pair) {
            float &from = shares[pair / shares.size()].second, &to = shares[pair % shares.size()].second;
            const float amount = std::min(step, from);
            if (&from == &to || amount <= 0)
                continue;
            const std::pair before(from, to);
            from -= amount;
            to += amount;
            const auto used =
                std::ranges::count_if(shares, [](const auto& share) { return share.second > 0; });
            if (const float error = errorOf(poses, shares);
                error < least && std::size_t(used) <= mostRootJoints)
                least = error;
            else
                std::tie(from, to) = before;
        }
    }
}

/// Adds the bones next to those that carry a root, with no weight. They may help to cancel the others'
/// errors.
void addNeighbours(JointShares& shares, const Rig& rig) {
    for (std::size_t i = 0, count = shares.size(); i < count; ++i) {
        for (const auto& bone : rig.bones) {
            const bool isNext = rig.joints[bone.joint].parent == shares[i].first ||
                                rig.joints[shares[i].first].parent == bone.joint;
            if (isNext && shares.size() < mostTriedJoints &&
                std::ranges::count(shares, bone.joint, &JointShares::value_type::first) == 0)
                shares.emplace_back(bone.joint, 0);
        }
    }
}

} // namespace

RootWeights::RootWeights(const HairRig& rig, const Hair& hair) : m_rig(rig), m_hair(hair) {
    const Rig* own = rig.character.rig.get();
    if (!own || hair.ground != rig.character.entity || own->influences.empty())
        return;
    for (const Clip& clip : own->clips) {
        const std::size_t count = std::max<std::size_t>(mostPoses / own->clips.size(), 2);
        for (std::size_t k = 0; k < count && !clip.joints.empty() && m_poses.size() < 2 * mostPoses; ++k) {
            std::vector<mat4>& moves = m_poses.emplace_back(
                poseOf(*own, clip, clip.seconds * (double(k) + 0.5) / double(count)).joints);
            for (std::size_t j = 0; j < moves.size(); ++j)
                moves[j] = rig.character.toHair * moves[j] * glm::inverse(rig.atRest[j]);
        }
    }
}

JointShares RootWeights::at(vec3 point) const {
    JointShares shares = jointsUnder(m_rig.character, m_hair, point);
    // Those beyond the first four start with no weight, but may take a place.
    float total = 0;
    for (std::size_t j = 0; j < shares.size(); ++j)
        total += shares[j].second *= j < mostRootJoints ? 1 : 0;
    for (auto& share : shares)
        share.second /= total;
    const std::optional<TrianglePoint> place =
        shares.size() > 1 && !m_poses.empty() ? m_hair.onSkin(point) : std::nullopt;
    if (place) {
        const Rig& own = *m_rig.character.rig;
        const Mesh& skin = m_hair.skin->mesh();
        const uvec3 triangle = skin.triangles[place->triangle];
        addNeighbours(shares, own);
        std::vector<PosedRoot> poses;
        for (const std::vector<mat4>& moves : m_poses) {
            std::vector<vec3> corners(3, vec3(0));
            for (int c = 0; c < 3; ++c) {
                const Influence& influence = own.influences[triangle[c]];
                for (std::size_t i = 0; i < Influence::most; ++i)
                    corners[c] +=
                        influence.weights[i] * transformPoint(moves[own.bones[influence.bones[i]].joint],
                                                              skin.positions[triangle[c]]);
            }
            PosedRoot& posed = poses.emplace_back(PosedRoot{
                normalizeOr(1e6f * glm::cross(corners[1] - corners[0], corners[2] - corners[0]), vec3(0))});
            for (const auto& share : shares)
                posed.misses.push_back(transformPoint(moves[share.first], place->position) -
                                       interpolate(corners, {0, 1, 2}, place->barycentric));
        }
        // Most roots of a fine mesh are within a fraction of a millimetre already.
        if (constexpr float tolerable = 2e-4f;
            errorOf(poses, shares) > tolerable * tolerable * tolerable * float(poses.size()))
            descend(shares, poses);
    }
    std::ranges::stable_sort(shares, std::greater(), &JointShares::value_type::second);
    shares.resize(std::min(shares.size(), mostRootJoints));
    return shares;
}

} // namespace coif
