#pragma once

#include "core/io/meshes/polygons/polygon_scene.h"

#include <QString>

/// These throw an Error that gives only the cause.
namespace coif {

/// By its extension.
bool isUsdFile(const QString& path);

/// UsdSkel gives joints and blend shapes. A stage that needs more than those, such as moving points or dual
/// quaternions, becomes a cache that OpenUSD evaluates; `asCache` asks for that in any case.
formats::PolygonScene readUsdPolygons(const QString& path, bool asCache = false);

bool usdHoldsOnlyMeshes(const QString& path);

} // namespace coif
