#pragma once

#include "core/io/meshes/rig_description.h"

struct aiScene;

namespace coif {

struct RigCheck {
    uint32_t vertices = 0;
    float errorMetres = 0; ///< The largest among the checks.
};

/// Throws an Error that says why, if the description was not written with this mesh. `scene` is the file as
/// Assimp reads it, with no processing. A file of another name is taken for the level that has as many
/// vertices.
RigCheck checkRig(const RigDescription& description, const QString& descriptionPath, const aiScene& scene,
                  const QString& meshPath);

/// A warning if a hair.json beside the mesh names it and does not belong to it.
QStringList rigWarnings(const aiScene& scene, const QString& meshPath);

} // namespace coif
