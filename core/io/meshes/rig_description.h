#pragma once

#include "core/base/math.h"
#include "core/io/json/file_format.h"

#include <QStringList>

#include <vector>

namespace coif {

/// What a hair.json says of the meshes that it belongs to.
struct RigDescription {
    static constexpr std::size_t checkCount = 16;
    static constexpr float toleranceMetres = 1e-4f;

    struct Check {
        uint32_t vertex = 0; ///< Counted through all the file's meshes in their order.
        vec3 position{0};
    };
    struct Level {
        QString mesh; ///< The file's name, without its folder.
        uint32_t vertexCount = 0;
        std::vector<Check> checks;
    };

    std::vector<Level> levels; ///< The finest first; at least one.
    std::size_t chains = 0;
    QStringList joints; ///< The chains' joints, and the joints that the chains are attached to.

    /// Null if none has the name of this file.
    const Level* levelOf(const QString& meshPath) const;
};

const FileFormat& rigDescriptionFormat();

/// These throw an Error that says what is wrong and where.
RigDescription parseRigDescription(QByteArrayView utf8);
RigDescription readRigDescription(const QString& path);

/// Where to write the description of this mesh: hair.json beside it, or NAME.hair.json if that file already
/// exists or hair.json describes another mesh.
QString rigDescriptionPath(const QString& meshPath);

/// The description beside this mesh that names it, or an empty string.
QString findRigDescription(const QString& meshPath);

} // namespace coif
