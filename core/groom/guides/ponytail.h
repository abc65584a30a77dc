#pragma once

#include "core/groom/guides/guide_style.h"

namespace coif {

/// Just behind the cranium, or behind the mesh if it has no head.
vec3 defaultTiePosition(const Surface& surface, const Flow& flow);

/// Tied hair: each guide runs over the scalp to the tie, passes through it and hangs in one bundle, or for a
/// braid on one line. The style must already have its `flow` and its `roots`.
void tieGuides(GuideStyle& style, vec3 tie, bool isBraid);

} // namespace coif
