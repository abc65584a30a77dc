#pragma once

#include "core/groom/guides/guide_style.h"
#include "core/groom/roots/source_strands.h"

namespace coif {

/// Makes an even subset of a file's strands the guides; if no number is requested, the file's own guides
/// if it has any. If the style has a surface, hair is to grow on that, and each guide is moved to start on
/// the skin.
void followSource(GuideStyle& style, const std::shared_ptr<const SourceStrands>& source, int requested);

/// The points of the skin that are nearest to the strands' roots.
std::vector<vec3> rootsOnSkin(const SourceStrands& source, const Surface& surface);

} // namespace coif
