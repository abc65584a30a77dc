#pragma once

#include "core/model/mesh/rig.h"
#include "core/model/mesh/stencils.h"

/// Carrying a rig's influences and blend shapes over to other vertices, before it is bound to a mesh.
namespace coif {

/// `origins` holds the old index of each new vertex.
void keepVertices(Rig& rig, std::span<const uint32_t> origins);

/// Each new vertex is a weighted sum of old ones.
void blendVertices(Rig& rig, const Stencils& vertices);

} // namespace coif
