#pragma once

#include "core/export/cards/layers.h"
#include "core/export/cards/shell.h"

namespace coif {

/// A copy of the skin under the grooms' roots, with their strands painted on it as they lie there: the roots,
/// the partings and the hairline. Under hair that stands up, such as fur or an afro, it is raised into the
/// hair, where that is dense enough to hide it. The grooms must share a skin. It has no triangles if so few
/// cannot make one.
Shell scalpCapOf(std::span<const CardLayers* const> grooms, std::size_t triangles, const Progress& progress);

} // namespace coif
