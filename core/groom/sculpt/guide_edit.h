#pragma once

#include "core/groom/sculpt/sculpted_guides.h"

namespace coif {

/// The turns that, in a layer of this weight, give each step of `below` the direction that `wanted` returns.
std::vector<vec3> turnsBetween(const SculptedGuides& sculpted, const GuideCurve& below, float weight,
                               const std::function<vec3(std::size_t step)>& wanted);

/// The edit that the layer at `index`, of this weight, needs in order to give a guide the shape `brushed`.
/// `index` may be one past the last layer, for a layer that is about to be added.
GuideEdit editFor(const SculptedGuides& sculpted, std::size_t index, float weight, std::size_t guide,
                  const GuideCurve& brushed);

} // namespace coif
