#pragma once

#include "core/model/mesh/rig.h"

#include <QStringList>

struct aiMesh;
struct aiNode;
struct aiScene;

namespace coif {

struct RiggedPart {
    const aiMesh* mesh = nullptr;
    const aiNode* node = nullptr;
};

/// What moves the parts, whose vertices it counts one part after another; it is not yet bound to a mesh.
/// Nothing if they have no bones, clips or blend shapes. `toMesh` lies above the file's root.
std::optional<Rig> readRig(const aiScene& scene, std::span<const RiggedPart> parts, const mat4& toMesh,
                           QStringList& warnings);

/// Renumbers the vertices: `origins` holds the old index of each new one.
void keepVertices(Rig& rig, std::span<const uint32_t> origins);

} // namespace coif
