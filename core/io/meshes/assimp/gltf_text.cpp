#include "core/io/meshes/assimp/gltf_text.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace coif {
namespace {

/// Gives each node that has weights a copy of its mesh with those weights. Returns whether there was any.
bool moveWeightsToMeshes(QJsonObject& file) {
    QJsonArray nodes = file.value("nodes").toArray(), meshes = file.value("meshes").toArray();
    const qsizetype ownMeshes = meshes.size();
    for (QJsonValueRef entry : nodes) {
        QJsonObject node = entry.toObject();
        const int index = node.value("mesh").toInt(-1);
        if (!node.value("weights").isArray() || index < 0 || index >= ownMeshes)
            continue;
        QJsonObject mesh = meshes.at(index).toObject();
        mesh.insert("weights", node.value("weights"));
        node.insert("mesh", meshes.size());
        meshes.append(mesh);
        entry = node;
    }
    if (meshes.size() == ownMeshes)
        return false;
    file.insert("nodes", nodes);
    file.insert("meshes", meshes);
    return true;
}

/// Returns whether any base colour texture changed its UV set.
bool useUvSetsOfTransforms(QJsonObject& file) {
    QJsonArray materials = file.value("materials").toArray();
    bool hasChanged = false;
    for (QJsonValueRef entry : materials) {
        QJsonObject material = entry.toObject();
        QJsonObject surface = material.value("pbrMetallicRoughness").toObject();
        QJsonObject texture = surface.value("baseColorTexture").toObject();
        const int own = texture.value("texCoord").toInt();
        const int wanted = texture.value("extensions")["KHR_texture_transform"]["texCoord"].toInt(own);
        if (wanted == own)
            continue;
        texture.insert("texCoord", wanted);
        surface.insert("baseColorTexture", texture);
        material.insert("pbrMetallicRoughness", surface);
        entry = material;
        hasChanged = true;
    }
    if (hasChanged)
        file.insert("materials", materials);
    return hasChanged;
}

} // namespace

QByteArray fixedGltf(const QByteArray& bytes, bool placesTextures) {
    // A .glb has its own length and its JSON's at these offsets, and then the JSON.
    constexpr qsizetype fileLengthAt = 8, jsonLengthAt = 12, jsonAt = 20;
    const bool isBinary = bytes.startsWith("glTF") && bytes.size() >= jsonAt;
    const QByteArray text =
        isBinary ? bytes.mid(jsonAt, qFromLittleEndian<quint32>(bytes.constData() + jsonLengthAt)) : bytes;
    if (!text.contains("\"weights\"") && !text.contains("KHR_texture_transform"))
        return bytes;
    QJsonObject file = QJsonDocument::fromJson(text).object();
    const bool hasNodeWeights = moveWeightsToMeshes(file);
    const bool hasOtherUvSets = placesTextures && useUvSetsOfTransforms(file);
    if (!hasNodeWeights && !hasOtherUvSets)
        return bytes;

    QByteArray json = QJsonDocument(file).toJson(QJsonDocument::Compact);
    if (!isBinary)
        return json;
    json.append((4 - json.size() % 4) % 4, ' ');
    QByteArray fixed = bytes.first(jsonAt) + json + bytes.sliced(jsonAt + text.size());
    qToLittleEndian(quint32(fixed.size()), fixed.data() + fileLengthAt);
    qToLittleEndian(quint32(json.size()), fixed.data() + jsonLengthAt);
    return fixed;
}

} // namespace coif
