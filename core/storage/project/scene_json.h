#pragma once

#include "core/io/disk/base_folder.h"
#include "core/io/json/json_value.h"
#include "core/model/scene/document.h"

/// An entity's components, spelled the same in commands, replies and projects.
namespace coif {

/// Indexed by BuiltInMesh, by UpAxis and by RestPose.
const QStringList& builtInMeshNames();
const QStringList& upAxisNames();
const QStringList& restPoseNames();

inline constexpr Range blendShapeWeights{-10, 10};
inline constexpr Range subdivisionLevels{0, 4};

Json toJson(const Transform& transform);
Json toJson(const MeshComponent& mesh, const BaseFolder& folder = {});

/// These set the members that the object names, and ignore its other keys.
void readTransform(const JsonValue& object, Transform& transform);
/// If the mesh's file changes, the options for reading it are reset to their defaults.
void readMesh(const JsonValue& object, MeshComponent& mesh, const BaseFolder& folder,
              std::string_view sourceKey = "source");

} // namespace coif
