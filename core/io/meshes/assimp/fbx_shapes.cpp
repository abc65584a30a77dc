#include "core/io/meshes/assimp/fbx_shapes.h"

#include "core/io/meshes/assimp/fbx_records.h"

#include <QHash>

#include <assimp/scene.h>

#include <algorithm>
#include <span>

namespace coif {
namespace {

struct FbxShape {
    QByteArray name;
    QByteArray channel;
    float weight = 0;

    bool isCalled(const QByteArray& byAssimp) const {
        if (name.isEmpty())
            return byAssimp == channel || byAssimp.startsWith(channel + '.') || byAssimp.endsWith("::");
        return byAssimp == name || byAssimp == channel || byAssimp == channel + '.' + name;
    }
};

/// An object's name without its class. Text files write Class::Name, and binary ones Name\0\1Class.
QByteArray fbxObjectName(const FbxRecord& object) {
    const QByteArray name = object.values.value(1);
    if (const qsizetype end = name.indexOf('\0'); end >= 0)
        return name.first(end);
    const qsizetype colons = name.indexOf("::");
    return colons < 0 ? name : name.sliced(colons + 2);
}

float percentOfChannel(const FbxRecord& channel) {
    for (const FbxRecord& property : channel.child("Properties70").children) {
        if (property.values.value(0) == "DeformPercent")
            return property.values.last().toFloat();
    }
    return channel.child("DeformPercent").values.value(0).toFloat();
}

/// The weights of a channel's shapes. Each shape is complete at a percentage of its own, and between two of
/// those the channel fades from one shape to the next.
std::vector<float> weightsOfChannel(const FbxRecord& channel, std::size_t count) {
    const QByteArrayList& given = channel.child("FullWeights").values;
    const auto completeAt = [&](std::size_t shape) {
        return count > 1 && std::size_t(given.size()) == count ? given[qsizetype(shape)].trimmed().toFloat()
                                                               : 100 * float(shape + 1) / float(count);
    };
    const float percent = percentOfChannel(channel);
    std::vector<float> weights(count);
    if (count == 0)
        return weights;
    std::size_t next = 0;
    while (next + 1 < count && completeAt(next) < percent)
        ++next;
    const float from = next > 0 ? completeAt(next - 1) : 0;
    weights[next] = (percent - from) / (completeAt(next) - from);
    if (next > 0)
        weights[next - 1] = 1 - weights[next];
    return weights;
}

class FbxObjects {
public:
    explicit FbxObjects(const FbxRecord& root) {
        QHash<QByteArray, const FbxRecord*> byId;
        for (const FbxRecord& object : root.child("Objects").children)
            byId.insert(object.values.value(0), &object);
        for (const FbxRecord& connection : root.child("Connections").children) {
            const FbxRecord* source = byId.value(connection.values.value(1));
            if (source && connection.values.value(0) == "OO")
                m_sources[connection.values.value(2)].push_back(source);
        }
    }

    /// In the order of the file's connections.
    std::vector<FbxShape> shapesOf(const FbxRecord& model) const {
        std::vector<FbxShape> shapes;
        for (const FbxRecord* geometry : sourcesOf(model, "Mesh")) {
            for (const FbxRecord* deformer : sourcesOf(*geometry, "BlendShape")) {
                for (const FbxRecord* channel : sourcesOf(*deformer, "BlendShapeChannel")) {
                    const std::vector<const FbxRecord*> targets = sourcesOf(*channel, "Shape");
                    const std::vector<float> weights = weightsOfChannel(*channel, targets.size());
                    for (std::size_t i = 0; i < targets.size(); ++i)
                        shapes.push_back({fbxObjectName(*targets[i]), fbxObjectName(*channel), weights[i]});
                }
            }
        }
        return shapes;
    }

private:
    std::vector<const FbxRecord*> sourcesOf(const FbxRecord& object, QByteArrayView kind) const {
        std::vector<const FbxRecord*> sources = m_sources.value(object.values.value(0));
        std::erase_if(sources, [&](const FbxRecord* source) { return source->values.value(2) != kind; });
        return sources;
    }

    QHash<QByteArray, std::vector<const FbxRecord*>> m_sources; ///< What is connected to each object, by id.
};

void restoreShapesOf(const aiMesh& mesh, std::vector<FbxShape> shapes) {
    for (aiAnimMesh* target : std::span(mesh.mAnimMeshes, mesh.mNumAnimMeshes)) {
        const auto found = std::ranges::find_if(
            shapes, [&](const FbxShape& shape) { return shape.isCalled(target->mName.C_Str()); });
        target->mWeight = found == shapes.end() ? 0 : found->weight;
        if (found != shapes.end()) {
            target->mName.Set((found->name.isEmpty() ? found->channel : found->name).toStdString());
            shapes.erase(found);
        }
    }
}

} // namespace

void restoreFbxShapes(const aiScene& scene, const QByteArray& bytes) {
    const std::span meshes(scene.mMeshes, scene.mNumMeshes);
    if (std::ranges::none_of(meshes, [](const aiMesh* mesh) { return mesh->mNumAnimMeshes > 0; }))
        return;
    const FbxRecord root = parseFbx(bytes);
    const FbxObjects objects(root);
    QHash<QByteArray, std::vector<FbxShape>> byModel;
    for (const FbxRecord& object : root.child("Objects").children) {
        if (object.name == "Model")
            std::ranges::move(objects.shapesOf(object), std::back_inserter(byModel[fbxObjectName(object)]));
    }
    for (std::vector<const aiNode*> pending{scene.mRootNode}; !pending.empty();) {
        const aiNode* node = pending.back();
        pending.pop_back();
        pending.insert(pending.end(), node->mChildren, node->mChildren + node->mNumChildren);
        for (const unsigned mesh : std::span(node->mMeshes, node->mNumMeshes))
            restoreShapesOf(*meshes[mesh], byModel.value(node->mName.C_Str()));
    }
}

} // namespace coif
