#pragma once

#include "core/model/scene/document.h"
#include "render/meshes/gpu_mesh.h"

#include <functional>

namespace coif {

/// The vertices that an entity of the scene has now, in its mesh's space.
using PosedMeshOf = std::function<const GpuMesh&(EntityId)>;

} // namespace coif
