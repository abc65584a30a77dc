#include "core/io/meshes/assimp/textures.h"

#include "core/base/error.h"
#include "core/io/disk/read_record.h"
#include "core/io/meshes/assimp/texture_transform.h"
#include "core/io/meshes/assimp/values.h"

#include <QColor>
#include <QImageReader>
#include <QUrl>

#include <assimp/scene.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

namespace coif {
namespace {

QString findIgnoringCase(const QDir& folder, const QString& name, QDir::Filters kind) {
    for (const QString& entry : folder.entryList(kind)) {
        if (entry.compare(name, Qt::CaseInsensitive) == 0)
            return folder.filePath(entry);
    }
    return {};
}

QStringList spellingsOf(QString name) {
    name.replace('\\', '/');
    return {name, QUrl::fromPercentEncoding(name.toUtf8())};
}

/// Searches for a texture's file, since a scene stores the path that it had on the machine that wrote the
/// scene.
QString findTexture(const QDir& folder, const QString& name) {
    for (const QString& spelling : spellingsOf(name)) {
        const QFileInfo given(folder.filePath(spelling));
        if (given.isFile())
            return given.filePath();
        for (const QString& place :
             {given.path(), folder.path(), findIgnoringCase(folder, "textures", QDir::Dirs)}) {
            QString found = place.isEmpty() ? place : findIgnoringCase(place, given.fileName(), QDir::Files);
            if (!found.isEmpty())
                return found;
        }
    }
    return {};
}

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

bool mayNameTiles(const QString& name) {
    return hasUdimToken(name) || tileInName(name);
}

/// Triangles outside UDIM's range are left out.
UdimTiles tilesUnderFaces(const aiMesh& mesh, unsigned uvChannel, const mat3& transform) {
    UdimTiles tiles;
    if (!mesh.HasTextureCoords(uvChannel))
        return tiles;
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        const auto uvAt = [&](unsigned corner) {
            const aiVector3D& uv = mesh.mTextureCoords[uvChannel][face.mIndices[corner]];
            return vec2(transform * vec3(uv.x, uv.y, 1));
        };
        for (unsigned corner = 2; corner < face.mNumIndices; ++corner)
            addTilesUnder({uvAt(0), uvAt(corner - 1), uvAt(corner)}, tiles);
    }
    return tiles;
}

void noteTextureFile(const QDir& folder, const QString& name, FilesRead& files) {
    if (const QString found = findTexture(folder, name); !found.isEmpty()) {
        files.note(found);
        return;
    }
    // Record the places where the missing texture is looked for, so that restoring it counts as a change.
    for (const QString& spelling : spellingsOf(name)) {
        const QString fileName = QFileInfo(spelling).fileName();
        for (const QString& place : QStringList{spelling, fileName, "textures/" + fileName})
            files.note(folder.filePath(place));
    }
}

} // namespace

TextureLoader::TextureLoader(const aiScene& scene, const QString& scenePath, bool placesTextures,
                             FilesRead& files, QStringList& warnings)
    : m_scene(scene), m_scenePath(scenePath), m_folder(QFileInfo(scenePath).absoluteDir()),
      m_placesTextures(placesTextures), m_files(files), m_warnings(warnings) {}

BaseColorTexture TextureLoader::baseColor(const aiMesh& mesh) {
    if (mesh.mMaterialIndex >= m_scene.mNumMaterials)
        return {};
    const aiMaterial& material = *m_scene.mMaterials[mesh.mMaterialIndex];
    for (const aiTextureType type : {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}) {
        aiString path;
        unsigned channel = 0;
        if (material.GetTexture(type, 0, &path, nullptr, &channel) != AI_SUCCESS || path.length == 0)
            continue;
        if (!mesh.HasTextureCoords(channel))
            channel = 0;
        const QString name = withPlainUdimToken(toQString(path));
        aiUVTransform given;
        material.Get(AI_MATKEY_UVTRANSFORM(type, 0), given);
        const mat3 transform = textureTransformOf(given, m_scenePath);
        const UdimTiles tiles = tilesToLoad(name, mesh, channel, transform);
        m_hasFoundPlacement |= transform != mat3(1) || !tiles.empty();

        BaseColorTexture texture = loadOnce(name, m_placesTextures ? tiles : UdimTiles());
        texture.placement.transform = m_placesTextures ? transform : mat3(1);
        texture.uvChannel = channel;
        return texture;
    }
    return {};
}

UdimTiles TextureLoader::tilesToLoad(const QString& name, const aiMesh& mesh, unsigned uvChannel,
                                     const mat3& transform) const {
    if (!mayNameTiles(name))
        return {};
    const std::optional<UdimTile> named = tileInName(name);
    UdimTiles tiles = tilesUnderFaces(mesh, uvChannel, transform);
    // A number in the name proves little. Characters are often exported with a material for each tile, and
    // with all their UVs moved to the first tile.
    const auto hasOwnPicture = [&](UdimTile tile) {
        return tile != named && (tile != UdimTile::First || tiles.size() > 1) &&
               !findTexture(m_folder, tilePath(udimPattern(name), tile)).isEmpty();
    };
    return !named || std::ranges::any_of(tiles, hasOwnPicture) ? tiles : UdimTiles();
}

BaseColorTexture TextureLoader::loadOnce(const QString& name, const UdimTiles& tiles) {
    const auto [entry, isNew] = m_loaded.try_emplace({name, tiles});
    BaseColorTexture& texture = entry->second;
    if (!isNew)
        return texture;
    if (tiles.empty()) {
        texture.image = load(name).convertToFormat(QImage::Format_RGBA8888);
        texture.file = findTexture(m_folder, name);
        return texture;
    }
    std::map<UdimTile, QImage> pictures;
    for (const UdimTile tile : tiles) {
        const QString tileName = tilePath(udimPattern(name), tile);
        noteTextureFile(m_folder, tileName, m_files);
        pictures[tile] = load(tileName);
        if (const QString found = findTexture(m_folder, tileName); !found.isEmpty())
            texture.file = udimPattern(found);
    }
    if (std::ranges::any_of(pictures, [](const auto& each) { return !each.second.isNull(); }))
        texture.image = tileAtlas(pictures, Qt::gray, texture.placement);
    return texture;
}

QImage TextureLoader::load(const QString& name) {
    QImage image;
    if (const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.toUtf8().constData())) {
        image = decode(*embedded);
    } else if (const QString path = findTexture(m_folder, name); !path.isEmpty()) {
        QImageReader reader(path);
        reader.setDecideFormatFromContent(true);
        image = reader.read();
    } else {
        m_warnings << Text::tr("The texture %1 was not found.").arg(name);
        return {};
    }
    if (image.isNull())
        m_warnings << Text::tr("The texture %1 cannot be read. Save it as PNG or JPEG.").arg(name);
    return image;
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
            tiles.merge(tilesUnderFaces(*mesh, 0, mat3(1)));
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
