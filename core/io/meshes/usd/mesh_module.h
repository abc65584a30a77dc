#pragma once

#include "core/io/meshes/polygons/polygon_scene.h"

/// The part of the USD module that reads meshes. Its functions throw a Failure.
namespace coif::formats::usd {

struct MeshModule {
    /// With `asCache`, OpenUSD skins every frame itself, and the scene has no joints.
    PolygonScene (*read)(const std::string& path, bool asCache);
    bool (*holdsOnlyMeshes)(const std::string& path);
};

inline constexpr const char* meshEntryName = "coifUsdMeshModule";
using MeshEntry = const MeshModule* (*)();

} // namespace coif::formats::usd
