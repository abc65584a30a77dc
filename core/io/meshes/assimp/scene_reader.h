#pragma once

#include "core/base/progress.h"
#include "core/io/meshes/assimp/obj_text.h"

#include <QStringList>

#include <memory>

struct aiScene;

namespace Assimp {
class Importer;
}

namespace coif {

struct FilesRead;

/// Runs Assimp on one file, whatever its text encoding and the user's locale.
class SceneReader {
public:
    /// Throws an Error that names the file and the cause. Reports progress from 0 to `progressShare`.
    /// Notes in `files` those that Assimp asks for, such as a .mtl or a .bin.
    /// `placesTextures` is MeshFile::placeTextures.
    SceneReader(const QString& path, const Progress& progress, float progressShare,
                FilesRead* files = nullptr, bool placesTextures = true);
    ~SceneReader();

    /// Every index of every face is in range. Blend shapes have the file's default weights.
    const aiScene& scene() const;

    /// Splits the scene's polygons, concave ones too.
    void triangulate();

    /// The material libraries that the file names and that are not there.
    const QStringList& missingLibraries() const { return m_missingLibraries; }

    /// Whether it could be read only without its animation.
    bool lostClips() const { return m_lostClips; }

private:
    /// Puts into the scene what the file says and Assimp drops.
    void complete(const QByteArray& bytes);

    bool m_lostClips = false;
    QString m_path;
    QStringList m_missingLibraries;
    QHash<QByteArray, MtlTransform> m_mtlTransforms;
    std::unique_ptr<Assimp::Importer> m_importer;
};

} // namespace coif
