#pragma once

#include "core/io/meshes/polygons/polygon_scene.h"

#include <QIODevice>

#include <memory>

/// The schemas AbcGeom_PolyMesh_v1, AbcGeom_SubD_v1 and AbcGeom_FaceSet_v1. These throw an Error that gives
/// only the cause.
namespace coif {

/// By its extension.
bool isAlembicFile(const QString& path);

/// A cache keeps the file open, and reads each frame when it is asked for.
formats::PolygonScene readAlembicPolygons(const QString& path);
formats::PolygonScene readAlembicPolygons(std::unique_ptr<QIODevice> device);

bool alembicHoldsOnlyMeshes(const QString& path);

} // namespace coif
