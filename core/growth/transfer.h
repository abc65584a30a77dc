#pragma once

#include "core/base/progress.h"
#include "core/groom/surface/surface.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

/// Whether it was made on another mesh, or another version of this one.
bool needsTransfer(const PaintAndSculpt& paintAndSculpt, const Surface& surface);

/// The handwork on this surface. On the same triangles it stays with them, wherever they have moved. On
/// others it goes to the closest points: where the meshes lie, or once one is laid over the other if that
/// fits better.
PaintAndSculpt transferred(const PaintAndSculpt& paintAndSculpt, const Surface& surface,
                           const Progress& progress);

} // namespace coif
