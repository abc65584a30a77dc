#pragma once

#include "core/groom/curves/strand_bones.h"
#include "core/io/strands/streams.h"

#include <span>

namespace coif::formats {

/// Writes the .tfxbone file of the strands at `indices`. Strands on no skeleton are all bound to one bone,
/// called "root". Throws an Error for a bone name that is too long for TressFX.
void writeTressFxBones(Output& output, const StrandBones& bones, std::span<const uint32_t> indices);

} // namespace coif::formats
