#pragma once

#include "core/groom/guides/guide_style.h"
#include "core/groom/roots/source_strands.h"

/// How a groom that grows from a mesh of hair differs from one that grows from a file's guides.
namespace coif {

/// The fields for its Mask. The mesh shows where the scalp ends, unless a hairline is set by hand.
GroomFields maskFieldsForMesh(GroomFields fields);

/// Pins the guides of a ponytail up to its tie, and gathers their strands there. `style` follows `traced`.
void holdAtTies(GuideStyle& style, const SourceStrands& traced);

} // namespace coif
