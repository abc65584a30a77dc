#pragma once

#include "core/model/mesh/mesh.h"

namespace coif::wolf {

/// A wolf with no fur, in metres. Its parts are the body, the eyes and the nose. It has no UVs and no bounds.
Mesh surface();

} // namespace coif::wolf
