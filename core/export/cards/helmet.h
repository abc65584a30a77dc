#pragma once

#include "core/export/cards/shell.h"

namespace coif {

/// A solid surface around the dense part of a groom, with its strands painted on. It has no triangles if the
/// hair is nowhere dense.
Shell helmetOf(const Hair& hair, std::size_t triangles, const Progress& progress);

} // namespace coif
