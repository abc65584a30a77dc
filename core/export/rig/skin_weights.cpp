#include "core/export/rig/skin_weights.h"

#include "core/base/parallel.h"
#include "core/export/rig/root_weights.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/surface/nearest_points.h"

#include <algorithm>

namespace coif {
namespace {

struct ChainLine {
    uint32_t firstJoint = 0;
    std::vector<vec3> points;
    float length = 0;

    struct Nearest {
        float squaredDistance = std::numeric_limits<float>::max();
        float place = 0; ///< In bones from the chain's start.
    };
    Nearest nearest(vec3 point) const {
        Nearest best;
        for (std::size_t k = 0; k + 1 < points.size(); ++k) {
            const vec3 bone = points[k + 1] - points[k];
            const float along =
                glm::clamp(glm::dot(point - points[k], bone) / (glm::dot(bone, bone) + 1e-20f), 0.0f, 1.0f);
            const vec3 away = point - points[k] - along * bone;
            if (glm::dot(away, away) < best.squaredDistance)
                best = {glm::dot(away, away), float(k) + along};
        }
        return best;
    }
};

std::vector<ChainLine> linesOf(const HairRig& rig, std::size_t groom) {
    std::vector<ChainLine> lines;
    for (const HairRig::Chain& chain : rig.chains) {
        if (chain.groom != groom)
            continue;
        ChainLine& line = lines.emplace_back(ChainLine{chain.firstJoint});
        for (std::size_t k = 0; k < chain.shares.size(); ++k) {
            line.points.push_back(rig.restPosition(chain.firstJoint + k));
            line.length += k > 0 ? glm::distance(line.points[k - 1], line.points[k]) : 0;
        }
    }
    return lines;
}

/// How a strip follows one joint chain.
struct ChainLink {
    const ChainLine* line = nullptr;
    float distance = 0;
    float rootDistance = 0;
    float mismatch = 0; ///< A squared distance.
    float weight = 0;
    float place = 0; ///< The furthest that the strip has come along the chain, in bones.
};

float metresAlongBones(const HairRig& rig, uint32_t a, uint32_t b) {
    float metres = 0;
    while (a != b) {
        // Parents come before their children, so the later joint cannot be an ancestor of the other.
        uint32_t& later = a > b ? a : b;
        const uint32_t next = rig.joints[later].parent.value_or(std::min(a, b));
        metres += glm::distance(rig.restPosition(later), rig.restPosition(next));
        later = next;
    }
    return metres;
}

/// Two legs may touch at rest. The fur of one must not follow a chain on the other.
bool ridesTheSameLimb(const ChainLine& line, const JointShares& onSkin, const HairRig& rig) {
    float metres = 0;
    for (const auto& [joint, weight] : onSkin)
        metres += weight * metresAlongBones(rig, joint, *rig.joints[line.firstJoint].parent);
    return metres <= line.length;
}

/// Links a strip to its two best chains. The weights add up to less than 1 where the chains are far away
/// relative to their length, as in fur; the skin takes the rest.
std::vector<ChainLink> chainLinksOf(std::span<const vec3> rows, const JointShares& onSkin,
                                    std::span<const ChainLine> lines, const HairRig& rig) {
    std::vector<ChainLink> links;
    for (const ChainLine& line : lines) {
        if (!ridesTheSameLimb(line, onSkin, rig))
            continue;
        float squares = 0;
        for (const std::size_t row : {rows.size() / 3, 2 * rows.size() / 3, rows.size() - 1})
            squares += line.nearest(rows[row]).squaredDistance;
        links.push_back({&line, std::sqrt(squares / 3), glm::distance(rows[0], line.points[0])});
    }
    if (links.empty())
        return links;
    // Hair lies in layers, and a chain that passes close by swings differently if it hangs from elsewhere.
    // Only the root distance beyond the nearest chain's counts, since all of a ponytail's chains start at its
    // tie.
    const float nearestRoot = std::ranges::min(links, {}, &ChainLink::rootDistance).rootDistance;
    for (ChainLink& link : links) {
        const float excess = link.rootDistance - nearestRoot;
        link.mismatch = link.distance * link.distance + excess * excess + 1e-12f;
    }
    std::ranges::stable_sort(links, {}, &ChainLink::mismatch);
    links.resize(std::min<std::size_t>(links.size(), 2));
    float total = 0;
    for (ChainLink& link : links)
        total += link.weight = 1 / link.mismatch;
    for (ChainLink& link : links)
        link.weight *= (1 - glm::smoothstep(0.6f, 1.5f, link.distance / (link.line->length + 1e-9f))) / total;
    return links;
}

SkinWeights heaviestOf(JointShares& shares, const HairRig& rig) {
    std::ranges::sort(shares, [](const auto& a, const auto& b) {
        return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    SkinWeights result;
    for (std::size_t i = 0; i < std::min<std::size_t>(shares.size(), 4) && shares[i].second > 1e-4f; ++i) {
        result.joints[i] = std::uint16_t(rig.places[shares[i].first]);
        result.weights[int(i)] = shares[i].second;
    }
    result.weights /= glm::dot(result.weights, vec4(1));
    return result;
}

/// The weights of each point of a line that starts on the skin.
std::vector<SkinWeights> weightsAlong(std::span<const vec3> rows, const JointShares& onSkin,
                                      const HairRig& rig, std::span<const ChainLine> lines) {
    std::vector<SkinWeights> weights(rows.size());
    std::vector<ChainLink> links = chainLinksOf(rows, onSkin, lines, rig);

    JointShares shares;
    float metres = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        metres += row > 0 ? glm::distance(rows[row - 1], rows[row]) : 0;
        shares.clear();
        float left = 1;
        for (ChainLink& link : links) {
            link.place = std::max(link.place, link.line->nearest(rows[row]).place);
            const float boneLength = link.line->length / float(link.line->points.size() - 1) + 1e-9f;
            const float weight = link.weight * std::min({2 * link.place, metres / boneLength, 1.0f});
            // A bone has all the weight at its middle, and half at each end.
            const float place = std::max(link.place - 0.5f, 0.0f);
            const uint32_t joint = link.line->firstJoint + uint32_t(place);
            shares.emplace_back(joint, weight * (1 - glm::fract(place)));
            shares.emplace_back(joint + 1, weight * glm::fract(place));
            left -= weight;
        }
        for (const auto& [joint, weight] : onSkin)
            shares.emplace_back(joint, left * weight);
        weights[row] = heaviestOf(shares, rig);
    }
    return weights;
}

} // namespace

std::vector<SkinWeights> skinWeightsOf(const HairMesh& mesh, const Hair& hair, const HairRig& rig,
                                       const Progress& progress) {
    const std::vector<ChainLine> lines = linesOf(rig, mesh.groom);
    const RootWeights roots(rig, hair);
    std::vector<SkinWeights> weights(mesh.vertices.size());
    parallelFor(mesh.stripCount(), [&](std::size_t i) {
        progress.throwIfCancelled();
        const HairMesh::Strip& strip = mesh.strips[i];
        const uint32_t each = 2 * strip.rows, count = each * strip.sides;
        if (count == 0)
            return;
        std::vector<vec3> rows(strip.rows, vec3(0));
        for (uint32_t k = 0; k < count; ++k)
            rows[k % each / 2] += mesh.vertices[strip.firstVertex + k].position / float(2 * strip.sides);
        const std::vector<SkinWeights> along = weightsAlong(rows, roots.at(rows[0]), rig, lines);
        for (uint32_t k = 0; k < count; ++k)
            weights[strip.firstVertex + k] = along[k % each / 2];
    });
    if (mesh.kind == HairMesh::Kind::Cap) {
        parallelFor(weights.size(), [&](std::size_t i) {
            JointShares shares = roots.at(mesh.vertices[i].position);
            weights[i] = heaviestOf(shares, rig);
        });
    } else if (mesh.kind == HairMesh::Kind::Band) {
        // A band moves as one piece, with the skin under it.
        JointShares shares = roots.at(mesh.vertices[0].position);
        std::ranges::fill(weights, heaviestOf(shares, rig));
    } else if (mesh.kind == HairMesh::Kind::Helmet) {
        const Strands few = gathered(hair.strands.strands(), evenIndices(hair.strands.count(), 2000));
        const NearestPoints search({few.points.begin(), few.points.end()});
        parallelFor(weights.size(), [&](std::size_t i) {
            const uint32_t point = search.nearest(mesh.vertices[i].position);
            const auto strand =
                std::size_t(std::ranges::upper_bound(few.offsets, point) - few.offsets.begin() - 1);
            weights[i] = weightsAlong(few.strand(strand), roots.at(few.strand(strand)[0]), rig,
                                      lines)[point - few.offsets[strand]];
        });
    }
    return weights;
}

} // namespace coif
