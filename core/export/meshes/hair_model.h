#pragma once

#include "core/export/rig/skin_weights.h"
#include "core/export/rig/spring_bones.h"
#include "core/io/disk/file_set.h"

namespace coif {

/// A picture that is written beside the mesh.
struct TextureFile {
    QString name; ///< Without its folder.
    QByteArray bytes;
};

struct CardTextures {
    TextureFile color;
    TextureFile alpha;
    TextureFile normal;
    TextureFile occlusion;
    TextureFile anisotropy;
};

struct HairClip {
    float fps = 30;
    std::vector<HairPose> frames;
};

/// What one mesh file holds.
struct HairModel {
    std::span<const HairMesh> meshes;
    const CardTextures* textures = nullptr; ///< Null for ribbons.
    float roughness = 0.5f;
    const HairRig* rig = nullptr;
    std::vector<std::vector<SkinWeights>> weights; ///< With a rig, for each mesh.
    const SpringBones* springs = nullptr;          ///< With a rig.
    const HairClip* clip = nullptr;
};

/// Adds a .glb file, which holds the textures that it uses; or a .gltf and its .bin, which name them.
void addGltf(FileSet& files, const QString& path, const HairModel& model);

/// Adds an .obj and its .mtl. `toFile` is a uniform scale and a rotation.
void addObj(FileSet& files, const QString& path, const HairModel& model, const mat3& toFile,
            const Progress& progress);

/// `path` with `ending` in place of its dot and its extension.
QString siblingPath(const QString& path, const QString& ending);

} // namespace coif
