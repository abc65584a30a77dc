#pragma once

#include <QByteArray>

namespace coif {

/// Rewrites a .gltf or .glb file so that Assimp sees what it would skip: a node's own morph weights and, with
/// `placesTextures`, the UV set that KHR_texture_transform names. Other files come back as they are.
QByteArray fixedGltf(const QByteArray& bytes, bool placesTextures);

} // namespace coif
