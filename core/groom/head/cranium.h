#pragma once

#include "core/groom/head/head.h"

namespace coif::head {

/// Measures the head from the mesh's outline, leaving scalpDepth empty. Nothing if the top of the mesh has
/// the wrong proportions, or neither a nose nor a neck.
std::optional<Head> findCranium(const Mesh& mesh);

} // namespace coif::head
