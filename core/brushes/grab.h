#pragma once

#include "core/brushes/sculpt_stroke.h"

namespace coif {

vec3 pointOf(const Guides& guides, GuideHold hold);

/// The guides that make one clump with a held one: they are rooted near it and pass near the hold. For a
/// braid, a twist or a loc, they are all of its guides. The held guide comes first.
std::vector<std::size_t> clumpAround(const GroomGeometry& geometry, GuideHold hold, float radius);

/// Applies a stroke of a brush that HoldsGuides.
void dragGuides(const GrownGroom& groom, const GuideBrush& brush, const Stroke& stroke, LayerWriter& writer);

} // namespace coif
