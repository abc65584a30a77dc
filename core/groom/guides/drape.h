#pragma once

#include "core/groom/guides/guide_style.h"

namespace coif {

/// Loose hair: each guide leaves along the normal, turns with the comb, droops, and drapes over the
/// obstacles. The style must already have its `flow`.
void drapeGuides(GuideStyle& style);

} // namespace coif
