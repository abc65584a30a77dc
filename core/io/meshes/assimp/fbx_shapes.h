#pragma once

#include <QByteArray>

struct aiScene;

namespace coif {

/// Gives the blend shapes that Assimp read from an FBX file the names and the weights that they have in its
/// bytes. Assimp reports a weight of 1 whatever the file says, and names a shape in one of three ways.
void restoreFbxShapes(const aiScene& scene, const QByteArray& bytes);

} // namespace coif
