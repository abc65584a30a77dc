#pragma once

#include "core/export/hair/hair.h"
#include "core/export/hair/hair_mesh.h"

namespace coif {

/// A strip for each strand, level with the skin, and as wide as all the strands that it stands for. u runs
/// from root to tip, so the tangent is the strand's direction.
HairMesh ribbonsOf(const Hair& hair, const Progress& progress);

} // namespace coif
