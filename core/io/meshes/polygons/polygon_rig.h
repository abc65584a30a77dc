#pragma once

#include "core/io/meshes/polygons/polygon_scene.h"
#include "core/model/mesh/rig.h"

namespace coif {

/// The scene's joints and blend shapes with their one clip, or for a cache a rig that does not bend. Nothing
/// if the scene has neither. `points` has the point of each vertex, numbered through the objects in order.
std::optional<Rig> rigOf(const formats::PolygonScene& scene, std::span<const uint32_t> points,
                         const mat4& toMesh, const QString& clipName);

} // namespace coif
