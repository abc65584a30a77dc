#pragma once

#include "render/overlay/lines.h"

namespace coif {

struct Guides;

/// The first `reach` of a guide's length. Curls use up a strand's length, so strands reach only so far.
std::vector<vec3> shownPartOf(const Guides& guides, std::size_t guide, float reach);

/// The guides that `input` asks for, in the space that the groom grew in. Only selected ones are opaque.
std::vector<LineSegment> guideLines(const GrownGroom& groom, const OverlayInput& input);

} // namespace coif
