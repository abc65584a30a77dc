#pragma once

#include "core/groom/guides/guide_style.h"
#include "core/groom/roots/source_strands.h"

namespace coif {

/// Chooses `requested` evenly spread strands of a file as the guides. If no number is requested and the file
/// has its own guides, those are used. If the style has a surface, hair will grow on it, so each guide is
/// moved to start on the skin.
void followSource(GuideStyle& style, const std::shared_ptr<const SourceStrands>& source, int requested);

/// The points of the skin that are nearest to the strands' roots.
std::vector<vec3> rootsOnSkin(const SourceStrands& source, const Surface& surface);

} // namespace coif
