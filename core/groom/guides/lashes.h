#pragma once

#include "core/groom/guides/guide_style.h"

namespace coif {

/// Lashes: each guide is an arc that fans out from its eyelid and curls away from the eye. A `curl` of 0.5 is
/// natural. The style must already have its `flow`, and its surface a face.
void shapeLashes(GuideStyle& style, float curl);

} // namespace coif
