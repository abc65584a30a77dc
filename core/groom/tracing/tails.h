#pragma once

#include "core/groom/tracing/hair_lines.h"

namespace coif {

/// The bundles of lines that hang from one place each, as ponytails do. There are none if much of the hair
/// that leaves the scalp hangs loose. `lines` must run downstream. Those of a tail are marked with its index.
std::vector<MeshTail> findTails(std::span<HairLine> lines, const TracedScalp& scalp);

} // namespace coif
