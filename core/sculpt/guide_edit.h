#pragma once

#include "core/sculpt/sculpture.h"

namespace coif {

/// The edit by which the layer at `index`, of this weight, makes a guide look as `brushed` does. The layer
/// may be one that is about to be put on top.
GuideEdit editFor(const Sculpture& sculpture, std::size_t index, float weight, std::size_t guide,
                  const GuideCurve& brushed);

} // namespace coif
