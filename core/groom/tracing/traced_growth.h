#pragma once

#include "core/groom/guides/guide_style.h"
#include "core/groom/roots/source_strands.h"

/// How a groom that grows from a mesh of hair differs from one that grows from a file's guides.
namespace coif {

/// The fields for its Mask. The mesh shows where the scalp ends, unless a hairline is set by hand.
GroomFields maskFieldsForMesh(GroomFields fields);

/// Keeps strands close to their guides, as thin as a card is. A ponytail is pinned up to its tie, and
/// gathered there. `style` follows `traced`.
void gatherAsInMesh(GuideStyle& style, const SourceStrands& traced);

} // namespace coif
