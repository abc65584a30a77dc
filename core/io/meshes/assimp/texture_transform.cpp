#include "core/io/meshes/assimp/texture_transform.h"

#include "core/io/meshes/assimp/values.h"

#include <assimp/material.h>

#include <cmath>

namespace coif {
namespace {

/// Scales, turns counter-clockwise about the origin, and then moves.
mat3 uvMatrix(vec2 scale, float radians, vec2 offset) {
    const float c = std::cos(radians), s = std::sin(radians);
    return {vec3(c, s, 0) * scale.x, vec3(-s, c, 0) * scale.y, vec3(offset, 1)};
}

/// Assimp restates KHR_texture_transform as a turn about the picture's centre, which is wrong for an uneven
/// scale. So this recovers the file's own numbers, and applies them with v downward as glTF does.
mat3 gltfUvMatrix(vec2 scale, float radians, vec2 translation) {
    const float c = std::cos(radians), s = -std::sin(radians);
    const vec2 offset(translation.x - 0.5f * scale.x * (1 + s - c),
                      1 - scale.y + 0.5f * scale.y * (s + c - 1) - translation.y);
    const mat3 flip = uvMatrix({1, -1}, 0, {0, 1});
    return flip * uvMatrix(scale, radians, offset) * flip;
}

} // namespace

mat3 textureTransformOf(const aiUVTransform& given, const QString& scenePath) {
    const vec2 scale(given.mScaling.x, given.mScaling.y), offset(given.mTranslation.x, given.mTranslation.y);
    if (!std::isfinite(glm::length(scale) + glm::length(offset) + given.mRotation))
        return mat3(1);
    if (isGltfFile(scenePath))
        return gltfUvMatrix(scale, given.mRotation, offset);
    if (isFbxFile(scenePath))
        return uvMatrix(scale, glm::radians(given.mRotation), offset);
    const vec2 centre(0.5f);
    return uvMatrix(vec2(1), given.mRotation, centre) * uvMatrix(scale, 0, offset - centre);
}

} // namespace coif
