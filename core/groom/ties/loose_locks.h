#pragma once

#include "core/groom/guides/guide_style.h"

/// The hair of a tie that is gathered nowhere.
namespace coif {

/// A fine lock that has escaped its tie, and hangs in a loose wave.
void shapeWisp(Guides& guides, std::size_t i, const Root& root, const GuideStyle& style, float scalpRadius);

/// No two locs of this radius are equally long, and none is straight.
void kinkLoc(Guides& guides, std::size_t i, const Root& root, float radius);

/// Moves these guides apart until locks of this radius around them lie on each other and on the skin. Each
/// keeps its root and its length.
void layLocksApart(Guides& guides, std::span<const std::size_t> locks, float radius,
                   const Obstacles& obstacles);

} // namespace coif
