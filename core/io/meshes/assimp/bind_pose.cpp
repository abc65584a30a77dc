#include "core/io/meshes/assimp/bind_pose.h"

#include "core/io/meshes/assimp/values.h"

#include <QHash>

#include <assimp/scene.h>
#include <glm/matrix.hpp>

#include <algorithm>
#include <cmath>
#include <span>

namespace coif {
namespace {

/// One use of a mesh that has bones.
struct SkinnedPart {
    struct Link {
        const aiNode* joint = nullptr;
        mat4 fromBound{1};
    };

    const aiNode* node = nullptr;
    std::vector<Link> links;
    Bounds bounds; ///< Of its vertices as they are stored.

    /// How far apart two transforms put the part, as a share of its size.
    float gap(const mat4& a, const mat4& b) const {
        float furthest = 0;
        for (int corner = 0; corner < 8; ++corner)
            furthest = std::max(furthest, glm::distance(transformPoint(a, bounds.corner(corner)),
                                                        transformPoint(b, bounds.corner(corner))));
        return furthest / bounds.transformed(a).radius();
    }

    /// Files store their matrices with as few as six digits.
    bool isPlacedAlike(const mat4& a, const mat4& b) const { return gap(a, b) < 2e-4f; }
};

int depthOfNode(const aiNode* node) {
    int depth = 0;
    for (; node->mParent; node = node->mParent)
        ++depth;
    return depth;
}

class BindPoseFinder {
public:
    BindPoseFinder(const aiScene& scene, const mat4& toMesh) : m_toMesh(toMesh), m_nodes{scene.mRootNode} {
        for (std::size_t i = 0; i < m_nodes.size(); ++i) {
            const aiNode* node = m_nodes[i];
            m_saved[node] = (i == 0 ? toMesh : m_saved[node->mParent]) * toMat4(node->mTransformation);
            const QString name = toQString(node->mName);
            m_byName.insert(name, m_byName.contains(name) ? nullptr : node);
            std::ranges::copy_if(std::span(node->mChildren, node->mNumChildren), std::back_inserter(m_nodes),
                                 std::identity());
        }
        for (const aiNode* node : m_nodes) {
            for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes)) {
                if (mesh < scene.mNumMeshes)
                    addPart(*scene.mMeshes[mesh], node);
            }
        }
        // Where parts were bound in different poses, the one with the most bones decides: it is the body.
        std::ranges::stable_sort(m_parts, std::greater(),
                                 [](const SkinnedPart& part) { return part.links.size(); });
    }

    NodeTransforms find(BindSpace space) {
        bool isSavedInBindPose = true;
        for (const SkinnedPart& part : m_parts) {
            const mat4 placement = space == BindSpace::MeshNode ? m_saved[part.node] : placementOf(part);
            for (const auto& [joint, fromBound] : part.links) {
                if (!m_bound.emplace(joint, placement * mat4(glm::inverse(glm::dmat4(fromBound)))).second)
                    continue;
                m_placements[joint] = placement;
                isSavedInBindPose &= part.isPlacedAlike(placement, m_saved[joint] * fromBound);
            }
        }
        if (isSavedInBindPose)
            return {};
        // The other nodes, such as a hat on the head's joint, follow their parents.
        m_bound.emplace(m_nodes[0], m_saved[m_nodes[0]]);
        for (const aiNode* node : std::span(m_nodes).subspan(1))
            m_bound.emplace(node, m_bound[node->mParent] * toMat4(node->mTransformation));
        const auto isFinite = [](const auto& entry) {
            return std::isfinite(glm::length(entry.second * vec4(1)));
        };
        return std::ranges::all_of(m_bound, isFinite) ? std::move(m_bound) : NodeTransforms();
    }

private:
    void addPart(const aiMesh& mesh, const aiNode* node) {
        SkinnedPart part{.node = node};
        for (const aiBone* bone : std::span(mesh.mBones, mesh.mBones ? mesh.mNumBones : 0)) {
            const aiNode* joint = m_byName.value(toQString(bone->mName));
            // If a bone's name is ambiguous, the part follows its node instead of its bones.
            if (!joint)
                return;
            if (const mat4 fromBound = toMat4(bone->mOffsetMatrix);
                std::isnormal(glm::determinant(fromBound)))
                part.links.push_back({joint, fromBound});
        }
        if (part.links.empty() || !mesh.HasPositions())
            return;
        for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices))
            part.bounds.add(toVec3(vertex));
        m_parts.push_back(std::move(part));
    }

    /// Where the part's vertices belong in the scene, for a format that does not say.
    mat4 placementOf(const SkinnedPart& part) {
        for (const auto& [joint, fromBound] : part.links) {
            if (m_bound.contains(joint))
                return m_bound[joint] * fromBound;
        }
        const SkinnedPart::Link top =
            std::ranges::min(part.links, {}, [](const auto& link) { return depthOfNode(link.joint); });
        const mat4 asSaved = m_saved[top.joint] * top.fromBound;
        // A whole skeleton whose bones all agree has been placed, and not posed.
        const auto agrees = [&](const SkinnedPart::Link& link) {
            return part.isPlacedAlike(asSaved, m_saved[link.joint] * link.fromBound);
        };
        if (part.links.size() > 2 && std::ranges::all_of(part.links, agrees))
            return asSaved;

        // Exporters store the vertices in the space of the scene, of the mesh's node or of a node above the
        // skeleton. The right one is the nearest to where the topmost bone holds them.
        std::vector<mat4> spaces{m_toMesh, m_saved[part.node]};
        for (const aiNode* above = top.joint->mParent; above; above = above->mParent) {
            if (m_placements.contains(above))
                return m_placements[above];
            spaces.push_back(m_saved[above]);
        }
        // If none has the right size, the inverse bind matrices also scale the mesh, as for quantised
        // vertices.
        std::erase_if(spaces, [&](const mat4& space) {
            const float ratio = std::cbrt(glm::determinant(space) / glm::determinant(asSaved));
            return !(ratio > 0.45f && ratio < 2.2f);
        });
        if (spaces.empty())
            return asSaved;
        return std::ranges::min(spaces, {}, [&](const mat4& space) { return part.gap(asSaved, space); });
    }

    mat4 m_toMesh;
    std::vector<const aiNode*> m_nodes;     ///< A parent comes before its children.
    QHash<QString, const aiNode*> m_byName; ///< Null where several share a name.
    std::vector<SkinnedPart> m_parts;
    NodeTransforms m_saved;
    NodeTransforms m_bound;
    NodeTransforms m_placements; ///< For each joint, that of the part which decided its bind pose.
};

} // namespace

NodeTransforms findBindPose(const aiScene& scene, const mat4& toMesh, BindSpace space) {
    if (std::ranges::none_of(std::span(scene.mMeshes, scene.mNumMeshes), &aiMesh::HasBones))
        return {};
    return BindPoseFinder(scene, toMesh).find(space);
}

} // namespace coif
