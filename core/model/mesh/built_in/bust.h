#pragma once

#include "core/model/mesh/mesh.h"

namespace coif::bust {

/// The closed surface of the mannequin in metres, with normals and UVs but neither parts nor bounds.
Mesh surface();

} // namespace coif::bust
