#pragma once

#include "core/base/progress.h"
#include "core/groom/surface/surface.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

/// Whether the paint and sculpt data was made on another mesh, or on another version of this one.
bool needsTransfer(const PaintAndSculpt& paintAndSculpt, const Surface& surface);

/// Transfers paint and sculpt data to `surface`. If the topology is the same, the data stays on its
/// triangles, wherever they have moved. Otherwise it goes to the closest points of the new mesh, after
/// aligning the two meshes if that brings them closer together.
PaintAndSculpt transferred(const PaintAndSculpt& paintAndSculpt, const Surface& surface,
                           const Progress& progress);

} // namespace coif
