#include "core/io/meshes/assimp/rig_reader.h"

#include "core/base/error.h"
#include "core/io/meshes/assimp/clip_reader.h"
#include "core/io/meshes/assimp/values.h"
#include "core/io/meshes/polygons/file_mesh.h"

#include <assimp/scene.h>

#include <algorithm>
#include <map>

namespace coif {
namespace {

class RigReader {
public:
    RigReader(const aiScene& scene, const mat4& toMesh) : m_toMesh(toMesh) {
        for (std::vector<const aiNode*> pending{scene.mRootNode}; !pending.empty();) {
            const aiNode* node = pending.back();
            pending.pop_back();
            const QString name = toQString(node->mName);
            m_nodes.insert(name, m_nodes.contains(name) ? nullptr : node);
            std::ranges::copy_if(std::span(node->mChildren, node->mNumChildren), std::back_inserter(pending),
                                 std::identity());
        }
        if (toMesh != mat4(1))
            rig.joints.push_back({"up", std::nullopt, poseFromMatrix(toMesh)});
    }

    void add(const RiggedPart& part) {
        const std::size_t base = rig.influences.size();
        rig.influences.resize(base + part.mesh->mNumVertices);
        const std::span influences = std::span(rig.influences).subspan(base);
        const std::span bones(part.mesh->mBones, part.mesh->mBones ? part.mesh->mNumBones : 0);
        // As for the mesh at rest: if a bone's name is ambiguous, the part follows its node instead of its
        // bones.
        if (std::ranges::all_of(bones, [&](const aiBone* bone) { return nodeOf(*bone) != nullptr; })) {
            for (const aiBone* bone : bones)
                addBone(*bone, influences);
        }
        std::optional<uint16_t> ofNode;
        for (Influence& influence : influences) {
            if (normalize(influence))
                continue;
            if (!ofNode)
                ofNode = boneOn(part.node, mat4(1));
            influence = {{*ofNode}, {1}};
        }
        addShapes(part, uint32_t(base));
    }

    void addAllNodes() {
        QStringList names = m_nodes.keys();
        names.sort();
        for (const QString& name : std::as_const(names)) {
            if (const aiNode* node = m_nodes[name])
                jointOf(node);
        }
    }

    void setBindPose(const NodeTransforms& bindPose) {
        // The one joint that is no node of the file is the one that turns it upright.
        rig.bindJoints.assign(rig.joints.size(), m_toMesh);
        for (const auto& [node, joint] : m_joints)
            rig.bindJoints[joint] = bindPose.at(node);
    }

    ClipTargets targets() const {
        ClipTargets targets{.shapes = m_shapes};
        for (const auto& [node, joint] : m_joints)
            targets.joints.insert(toQString(node->mName), joint);
        return targets;
    }

    Rig rig;

private:
    const aiNode* nodeOf(const aiBone& bone) const { return m_nodes.value(toQString(bone.mName)); }

    uint32_t jointOf(const aiNode* node) {
        std::vector<const aiNode*> missing;
        for (const aiNode* link = node; link && !m_joints.contains(link); link = link->mParent)
            missing.push_back(link);
        for (; !missing.empty(); missing.pop_back()) {
            const aiNode* link = missing.back();
            std::optional<uint32_t> parent = m_toMesh == mat4(1) ? std::nullopt : std::optional(0u);
            if (link->mParent)
                parent = m_joints.at(link->mParent);
            m_joints[link] = uint32_t(rig.joints.size());
            rig.joints.push_back(
                {toQString(link->mName), parent, poseFromMatrix(toMat4(link->mTransformation))});
        }
        return m_joints.at(node);
    }

    uint16_t boneOn(const aiNode* node, const mat4& fromBound) {
        const uint32_t joint = jointOf(node);
        const auto [first, last] = m_bones.equal_range(joint);
        for (auto known = first; known != last; ++known) {
            if (rig.bones[known->second].fromBound == fromBound)
                return known->second;
        }
        if (rig.bones.size() > std::numeric_limits<uint16_t>::max())
            throw Error(Text::tr("It has more than %L1 bones.").arg(rig.bones.size()));
        rig.bones.push_back({.joint = joint, .fromBound = fromBound});
        return m_bones.emplace(joint, uint16_t(rig.bones.size() - 1))->second;
    }

    void addBone(const aiBone& bone, std::span<Influence> influences) {
        const uint16_t index = boneOn(nodeOf(bone), toMat4(bone.mOffsetMatrix));
        for (const aiVertexWeight& weight : std::span(bone.mWeights, bone.mWeights ? bone.mNumWeights : 0)) {
            if (weight.mVertexId < influences.size())
                addWeight(influences[weight.mVertexId], index, weight.mWeight);
        }
    }

    void addShapes(const RiggedPart& part, uint32_t base) {
        const aiMesh& mesh = *part.mesh;
        const std::span targets(mesh.mAnimMeshes, mesh.mAnimMeshes ? mesh.mNumAnimMeshes : 0);
        if (!targets.empty())
            m_shapes.push_back({{toQString(part.node->mName), toQString(mesh.mName)},
                                uint32_t(rig.shapes.size()),
                                uint32_t(targets.size())});
        int number = 0;
        for (const aiAnimMesh* target : targets) {
            BlendShape& shape = rig.shapes.emplace_back();
            shape.name = part.name + ' ' + QString::number(++number);
            if (!target || !target->mVertices)
                continue;
            if (const QString name = toQString(target->mName).trimmed(); !name.isEmpty())
                shape.name = name;
            shape.defaultWeight = std::isfinite(target->mWeight) ? target->mWeight : 0;
            for (uint32_t i = 0; i < std::min(target->mNumVertices, mesh.mNumVertices); ++i) {
                const vec3 position = toVec3(target->mVertices[i]) - toVec3(mesh.mVertices[i]);
                const vec3 normal = target->mNormals && mesh.mNormals
                                        ? toVec3(target->mNormals[i]) - toVec3(mesh.mNormals[i])
                                        : vec3(0);
                if (std::isnormal(glm::length(position) + glm::length(normal)))
                    shape.offsets.push_back({base + i, position, normal});
            }
        }
    }

    mat4 m_toMesh;
    QHash<QString, const aiNode*> m_nodes; ///< Null where several share a name.
    std::map<const aiNode*, uint32_t> m_joints;
    std::multimap<uint32_t, uint16_t> m_bones; ///< The bones of each joint.
    std::vector<ClipTargets::Shapes> m_shapes;
};

bool isFinite(const Rig& rig) {
    return std::ranges::all_of(poseOf(rig, {}, 0).bones,
                               [](const mat4& bone) { return std::isfinite(glm::length(bone * vec4(1))); });
}

} // namespace

std::optional<Rig> readRig(const aiScene& scene, std::span<const RiggedPart> parts, const mat4& toMesh,
                           BindSpace bindSpace, QStringList& warnings) {
    const NodeTransforms bindPose = findBindPose(scene, toMesh, bindSpace);
    const bool bends = !bindPose.empty() || std::ranges::any_of(parts, [](const RiggedPart& part) {
        return part.mesh->HasBones() || part.mesh->mNumAnimMeshes > 0;
    });
    if (!bends && !scene.HasAnimations())
        return std::nullopt;
    try {
        RigReader reader(scene, toMesh);
        for (const RiggedPart& part : parts)
            reader.add(part);
        if (!isFinite(reader.rig))
            throw Error(Text::tr("One of its joints is not finite."));
        if (!bindPose.empty())
            reader.setBindPose(bindPose);
        reader.rig.clips = readClips(scene, reader.targets());
        if (bends || !reader.rig.clips.empty())
            return std::move(reader.rig);
    } catch (const Error& error) {
        warnings << Text::tr("The skeleton was left out. %1").arg(error.message());
    }
    return std::nullopt;
}

Rig readSkeleton(const aiScene& scene, const mat4& toMesh) {
    RigReader reader(scene, toMesh);
    reader.addAllNodes();
    reader.rig.clips = readClips(scene, reader.targets());
    return std::move(reader.rig);
}

} // namespace coif
