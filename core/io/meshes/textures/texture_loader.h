#pragma once

#include "core/model/mesh/cage.h"
#include "core/model/mesh/udim.h"

#include <QDir>
#include <QImage>

#include <functional>
#include <map>

namespace coif {

struct FilesRead;

/// Loads each of a scene's images once, from inside the file or from beside it.
class TextureLoader {
public:
    /// The picture of that name inside the scene's file; nothing if it has none.
    using Embedded = std::function<std::optional<QImage>(const QString& name)>;

    /// `placesTextures` is MeshFile::placeTextures. The files that are looked for are noted in `files`.
    TextureLoader(const QString& scenePath, bool placesTextures, FilesRead& files, QStringList& warnings,
                  Embedded embedded);

    /// Gives a part, whose faces the cage has, its base colour and its normal map. Either name may be empty.
    void load(const Cage& cage, MeshPart& part, const QString& baseColor, const QString& normalMap,
              const mat3& transform);

    /// Whether any texture so far has a transform or UDIM tiles, be they applied or not.
    bool hasFoundPlacement() const { return m_hasFoundPlacement; }

private:
    struct Texture {
        QImage image;
        TexturePlacement placement;
        QString file;
    };

    QImage loadPicture(const QString& name);
    /// Empty if the name is that of one picture, which repeats.
    UdimTiles tilesToLoad(const QString& name, const UdimTiles& used) const;
    /// With no `tiles`, loads the one picture of that name. `blank` fills a tile that has no picture.
    Texture loadOnce(const QString& name, const UdimTiles& tiles, const QColor& blank);

    QDir m_folder;
    bool m_placesTextures;
    FilesRead& m_files;
    QStringList& m_warnings;
    Embedded m_embedded;
    bool m_hasFoundPlacement = false;
    std::map<std::pair<QString, UdimTiles>, Texture> m_loaded;
};

bool mayNameTiles(const QString& name);
/// Notes where a picture is, or all the places where it was looked for.
void noteTextureFile(const QDir& folder, const QString& name, FilesRead& files);

} // namespace coif
