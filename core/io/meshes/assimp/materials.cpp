#include "core/io/meshes/assimp/materials.h"

#include "core/io/meshes/assimp/texture_transform.h"
#include "core/io/meshes/assimp/values.h"

#include <assimp/scene.h>

#include <algorithm>
#include <span>
#include <string_view>

namespace coif {
namespace {

/// The second kind of key is FBX's, for a texture that Assimp has no slot for.
QStringList textureNamesOf(const aiMaterial& material) {
    QStringList names;
    for (const aiMaterialProperty* property : std::span(material.mProperties, material.mNumProperties)) {
        const std::string_view key = property->mKey.C_Str();
        aiString name;
        if ((key == _AI_MATKEY_TEXTURE_BASE || key.ends_with("|file")) && property->mType == aiPTI_String &&
            material.Get(property->mKey.C_Str(), property->mSemantic, property->mIndex, name) == AI_SUCCESS &&
            name.length > 0)
            names << QString::fromUtf8(name.C_Str());
    }
    return names;
}

QImage decode(const aiTexture& texture) {
    const auto* bytes = reinterpret_cast<const uchar*>(texture.pcData);
    if (texture.mHeight == 0)
        return QImage::fromData(bytes, int(texture.mWidth));
    // An aiTexel is the bytes b, g, r, a.
    return QImage(bytes, int(texture.mWidth), int(texture.mHeight), QImage::Format_RGBA8888).rgbSwapped();
}

/// glTF spells the angle brackets of <UDIM> in percent encoding.
QString withPlainUdimToken(QString name) {
    return name.replace("%3CUDIM%3E", "<UDIM>", Qt::CaseInsensitive);
}

/// Triangles outside UDIM's range are left out.
UdimTiles tilesUnderFaces(const aiMesh& mesh) {
    UdimTiles tiles;
    if (!mesh.HasTextureCoords(0))
        return tiles;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const auto uvAt = [&](unsigned corner) {
            const aiVector3D& uv = mesh.mTextureCoords[0][face.mIndices[corner]];
            return vec2(uv.x, uv.y);
        };
        for (unsigned corner = 2; corner < face.mNumIndices; ++corner)
            addTilesUnder({uvAt(0), uvAt(corner - 1), uvAt(corner)}, tiles);
    }
    return tiles;
}

/// Nothing for the white of glTF and the grey of Assimp, which stand where a file gives no colour.
std::optional<Color> colorOf(const aiMaterial& material) {
    aiColor4D given;
    if (material.Get(AI_MATKEY_BASE_COLOR, given) != AI_SUCCESS &&
        material.Get(AI_MATKEY_COLOR_DIFFUSE, given) != AI_SUCCESS)
        return std::nullopt;
    const vec3 color(given.r, given.g, given.b);
    if (color == vec3(1) || color == vec3(0.6f) || material.GetName() == aiString(AI_DEFAULT_MATERIAL_NAME) ||
        !std::isfinite(color.r + color.g + color.b))
        return std::nullopt;
    return Color{glm::clamp(color, 0.0f, 1.0f)};
}

} // namespace

MaterialFacts materialOf(const aiScene& scene, const aiMesh& mesh, const QString& scenePath) {
    if (mesh.mMaterialIndex >= scene.mNumMaterials)
        return {};
    const aiMaterial& material = *scene.mMaterials[mesh.mMaterialIndex];
    MaterialFacts facts{.name = toQString(material.GetName()), .color = colorOf(material)};
    if (facts.name == AI_DEFAULT_MATERIAL_NAME)
        facts.name.clear();
    // The last that there is decides where they all lie.
    for (const aiTextureType type :
         {aiTextureType_NORMALS, aiTextureType_DIFFUSE, aiTextureType_BASE_COLOR}) {
        aiString path;
        unsigned channel = 0;
        if (material.GetTexture(type, 0, &path, nullptr, &channel) != AI_SUCCESS || path.length == 0)
            continue;
        (type == aiTextureType_NORMALS ? facts.normalMap : facts.baseColor) =
            withPlainUdimToken(toQString(path));
        facts.uvChannel = mesh.HasTextureCoords(channel) ? channel : 0;
        aiUVTransform given;
        material.Get(AI_MATKEY_UVTRANSFORM(type, 0), given);
        facts.transform = textureTransformOf(given, scenePath);
    }
    // Only in glTF does the colour tint the texture. Elsewhere the texture replaces it.
    if (!facts.baseColor.isEmpty() && !isGltfFile(scenePath))
        facts.color.reset();
    return facts;
}

TextureLoader::Embedded embeddedTexturesOf(const aiScene& scene) {
    return [&scene](const QString& name) {
        const aiTexture* texture = scene.GetEmbeddedTexture(name.toUtf8().constData());
        return texture ? std::optional(decode(*texture)) : std::nullopt;
    };
}

void noteTextureFiles(const aiScene& scene, const QString& scenePath, FilesRead& files) {
    QStringList names;
    for (const aiMaterial* material : std::span(scene.mMaterials, scene.mNumMaterials))
        names += textureNamesOf(*material);
    std::ranges::transform(names, names.begin(), withPlainUdimToken);
    names.removeDuplicates();

    const QDir folder = QFileInfo(scenePath).absoluteDir();
    UdimTiles tiles;
    if (std::ranges::any_of(names, mayNameTiles)) {
        for (const aiMesh* mesh : std::span(scene.mMeshes, scene.mNumMeshes))
            tiles.merge(tilesUnderFaces(*mesh));
    }
    for (const QString& name : std::as_const(names)) {
        if (scene.GetEmbeddedTexture(name.toUtf8().constData()))
            continue;
        if (!hasUdimToken(name))
            noteTextureFile(folder, name, files);
        for (const UdimTile tile : mayNameTiles(name) ? tiles : UdimTiles())
            noteTextureFile(folder, tilePath(udimPattern(name), tile), files);
    }
}

} // namespace coif
