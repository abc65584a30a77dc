#pragma once

#include "core/groom/guides/guide_style.h"

namespace coif {

/// The tie of the field classicTie. It is the tail that any tie makes, with two differences that saved
/// projects depend on: strands are bound to the tied guides, and its braid is StrandShape::braidRadius. The
/// style must already have its `flow` and its `roots`.
void tieClassically(GuideStyle& style, vec3 tie, float slack, bool isBraid);

} // namespace coif
