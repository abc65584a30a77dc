#include "core/io/meshes/assimp/textures.h"

#include "core/base/error.h"
#include "core/io/disk/read_record.h"

#include <QImageReader>
#include <QUrl>

#include <assimp/scene.h>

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

} // namespace

TextureLoader::TextureLoader(const aiScene& scene, const QString& scenePath, QStringList& warnings)
    : m_scene(scene), m_folder(QFileInfo(scenePath).absoluteDir()), m_warnings(warnings) {}

BaseColorTexture TextureLoader::baseColor(unsigned material) {
    if (material >= m_scene.mNumMaterials)
        return {};
    for (const aiTextureType type : {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE}) {
        aiString path;
        unsigned channel = 0;
        if (m_scene.mMaterials[material]->GetTexture(type, 0, &path, nullptr, &channel) != AI_SUCCESS ||
            path.length == 0)
            continue;
        const QString name = QString::fromUtf8(path.C_Str());
        if (!m_images.contains(name))
            m_images.insert(name, load(name).convertToFormat(QImage::Format_RGBA8888));
        return {m_images.value(name), channel};
    }
    return {};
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
    names.removeDuplicates();

    const QDir folder = QFileInfo(scenePath).absoluteDir();
    for (const QString& name : std::as_const(names)) {
        if (scene.GetEmbeddedTexture(name.toUtf8().constData()))
            continue;
        if (const QString found = findTexture(folder, name); !found.isEmpty()) {
            files.note(found);
            continue;
        }
        // Record the places where the missing texture is looked for, so that restoring it counts as a change.
        for (const QString& spelling : spellingsOf(name)) {
            const QString fileName = QFileInfo(spelling).fileName();
            for (const QString& place : QStringList{spelling, fileName, "textures/" + fileName})
                files.note(folder.filePath(place));
        }
    }
}

} // namespace coif
