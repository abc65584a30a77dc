#pragma once

#include <QDir>
#include <QHash>
#include <QImage>

struct aiScene;

namespace coif {

struct FilesRead;

struct BaseColorTexture {
    QImage image; ///< As MeshPart holds it.
    unsigned uvChannel = 0;
};

/// Loads each of a scene's images once, from inside the file or from beside it.
class TextureLoader {
public:
    TextureLoader(const aiScene& scene, const QString& scenePath, QStringList& warnings);

    BaseColorTexture baseColor(unsigned material);

private:
    QImage load(const QString& name);

    const aiScene& m_scene;
    QDir m_folder;
    QStringList& m_warnings;
    QHash<QString, QImage> m_images;
};

/// Notes the pictures of every material. Coif shows only the base colour, but an export must not replace a
/// character's normal map either.
void noteTextureFiles(const aiScene& scene, const QString& scenePath, FilesRead& files);

} // namespace coif
