#include "core/io/meshes/textures/texture_loader.h"

#include "core/base/error.h"
#include "core/io/disk/read_record.h"

#include <QColor>
#include <QImageReader>
#include <QUrl>

#include <algorithm>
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

/// Triangles outside UDIM's range are left out.
UdimTiles tilesUnder(const Cage& cage, const MeshPart& part, const mat3& transform) {
    UdimTiles tiles;
    for (uint32_t face = part.firstTriangle; face < part.firstTriangle + part.triangleCount; ++face) {
        const auto uvAt = [&](std::size_t corner) {
            return vec2(transform * vec3(cage.mesh.uvsOfTextures()[cage.face(face)[corner]], 1));
        };
        for (std::size_t corner = 2; corner < cage.face(face).size(); ++corner)
            addTilesUnder({uvAt(0), uvAt(corner - 1), uvAt(corner)}, tiles);
    }
    return tiles;
}

} // namespace

bool mayNameTiles(const QString& name) {
    return hasUdimToken(name) || tileInName(name);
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

TextureLoader::TextureLoader(const QString& scenePath, bool placesTextures, FilesRead& files,
                             QStringList& warnings, Embedded embedded)
    : m_folder(QFileInfo(scenePath).absoluteDir()), m_placesTextures(placesTextures), m_files(files),
      m_warnings(warnings), m_embedded(std::move(embedded)) {}

void TextureLoader::load(const Cage& cage, MeshPart& part, const QString& baseColor, const QString& normalMap,
                         const mat3& transform) {
    const UdimTiles used =
        mayNameTiles(baseColor) || mayNameTiles(normalMap) ? tilesUnder(cage, part, transform) : UdimTiles();
    const auto texture = [&](const QString& name, const QColor& blank) {
        const UdimTiles tiles = tilesToLoad(name, used);
        m_hasFoundPlacement |= transform != mat3(1) || !tiles.empty();
        Texture loaded = loadOnce(name, m_placesTextures ? tiles : UdimTiles(), blank);
        loaded.placement.transform = m_placesTextures ? transform : mat3(1);
        return loaded;
    };
    if (!baseColor.isEmpty()) {
        const Texture colors = texture(baseColor, Qt::gray);
        part.texture = colors.image;
        part.placement = colors.placement;
        part.textureFile = colors.file;
    }
    if (!normalMap.isEmpty()) {
        const Texture normals = texture(normalMap, QColor(128, 128, 255));
        part.normalMap = normals.image;
        part.normalPlacement = normals.placement;
    }
}

UdimTiles TextureLoader::tilesToLoad(const QString& name, const UdimTiles& tiles) const {
    if (!mayNameTiles(name))
        return {};
    const std::optional<UdimTile> named = tileInName(name);
    // A number in the name proves little. Characters are often exported with a material for each tile, and
    // with all their UVs moved to the first tile.
    const auto hasOwnPicture = [&](UdimTile tile) {
        return tile != named && (tile != UdimTile::First || tiles.size() > 1) &&
               !findTexture(m_folder, tilePath(udimPattern(name), tile)).isEmpty();
    };
    return !named || std::ranges::any_of(tiles, hasOwnPicture) ? tiles : UdimTiles();
}

TextureLoader::Texture TextureLoader::loadOnce(const QString& name, const UdimTiles& tiles,
                                               const QColor& blank) {
    const auto [entry, isNew] = m_loaded.try_emplace({name, tiles});
    Texture& texture = entry->second;
    if (!isNew)
        return texture;
    if (tiles.empty()) {
        texture.image = loadPicture(name).convertToFormat(QImage::Format_RGBA8888);
        texture.file = findTexture(m_folder, name);
        return texture;
    }
    std::map<UdimTile, QImage> pictures;
    for (const UdimTile tile : tiles) {
        const QString tileName = tilePath(udimPattern(name), tile);
        pictures[tile] = loadPicture(tileName);
        if (const QString found = findTexture(m_folder, tileName); !found.isEmpty())
            texture.file = udimPattern(found);
    }
    if (std::ranges::any_of(pictures, [](const auto& each) { return !each.second.isNull(); }))
        texture.image = tileAtlas(pictures, blank, texture.placement);
    return texture;
}

QImage TextureLoader::loadPicture(const QString& name) {
    QImage image;
    const std::optional<QImage> embedded = m_embedded(name);
    if (!embedded)
        noteTextureFile(m_folder, name, m_files);
    if (embedded) {
        image = *embedded;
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

} // namespace coif
