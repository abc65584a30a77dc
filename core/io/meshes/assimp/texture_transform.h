#pragma once

#include "core/base/math.h"

#include <QString>

struct aiUVTransform;

namespace coif {

/// The affine map from a mesh's UVs to its texture's, both with v upward. What Assimp's numbers mean depends
/// on the format of the file at `scenePath`.
mat3 textureTransformOf(const aiUVTransform& given, const QString& scenePath);

} // namespace coif
