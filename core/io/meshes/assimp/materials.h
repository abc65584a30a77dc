#pragma once

#include "core/io/meshes/textures/texture_loader.h"

struct aiMesh;
struct aiScene;

namespace coif {

/// What Coif shows of a mesh's material. The pictures are as TextureLoader takes them.
struct MaterialFacts {
    QString name;
    std::optional<Color> color;
    QString baseColor;
    QString normalMap;
    mat3 transform{1};
    unsigned uvChannel = 0;
};

MaterialFacts materialOf(const aiScene& scene, const aiMesh& mesh, const QString& scenePath);

TextureLoader::Embedded embeddedTexturesOf(const aiScene& scene);

/// Notes the pictures of every material. Coif shows only some, but an export must replace none.
void noteTextureFiles(const aiScene& scene, const QString& scenePath, FilesRead& files);

} // namespace coif
