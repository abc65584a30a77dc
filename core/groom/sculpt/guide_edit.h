#pragma once

#include "core/groom/sculpt/sculpted_guides.h"

namespace coif {

/// The edit by which the layer at `index`, of this weight, makes a guide look as `brushed` does. The layer
/// may be one that is about to be put on top.
GuideEdit editFor(const SculptedGuides& sculpted, std::size_t index, float weight, std::size_t guide,
                  const GuideCurve& brushed);

} // namespace coif
