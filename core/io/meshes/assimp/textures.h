#pragma once

#include "core/model/mesh/udim.h"

#include <QDir>
#include <QImage>

#include <map>

struct aiMesh;
struct aiScene;

namespace coif {

struct FilesRead;

/// The first three are as MeshPart holds them.
struct BaseColorTexture {
    QImage image;
    TexturePlacement placement;
    QString file;
    unsigned uvChannel = 0;
};

/// Loads each of a scene's images once, from inside the file or from beside it.
class TextureLoader {
public:
    /// `placesTextures` is MeshFile::placeTextures. UDIM tiles that are looked for are noted in `files`.
    TextureLoader(const aiScene& scene, const QString& scenePath, bool placesTextures, FilesRead& files,
                  QStringList& warnings);

    BaseColorTexture baseColor(const aiMesh& mesh);

    /// Whether any texture so far has a transform or UDIM tiles, be they applied or not.
    bool hasFoundPlacement() const { return m_hasFoundPlacement; }

private:
    QImage load(const QString& name);
    /// Empty if the name is that of one picture, which repeats.
    UdimTiles tilesToLoad(const QString& name, const aiMesh& mesh, unsigned uvChannel,
                          const mat3& transform) const;
    /// With no `tiles`, loads the one picture of that name.
    BaseColorTexture loadOnce(const QString& name, const UdimTiles& tiles);

    const aiScene& m_scene;
    QString m_scenePath;
    QDir m_folder;
    bool m_placesTextures;
    FilesRead& m_files;
    QStringList& m_warnings;
    bool m_hasFoundPlacement = false;
    std::map<std::pair<QString, UdimTiles>, BaseColorTexture> m_loaded;
};

/// Notes the pictures of every material. Coif shows only the base colour, but an export must not replace a
/// character's normal map either.
void noteTextureFiles(const aiScene& scene, const QString& scenePath, FilesRead& files);

} // namespace coif
