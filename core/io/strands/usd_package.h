#pragma once

#include "core/io/strands/streams.h"

namespace coif::formats {

/// Writes a .usdz of one .usdc layer. OpenUSD's own packer is slower, needs a further copy on disk, and does
/// not notice when the disk is full.
void writeUsdPackage(Input& crate, Output& output);

} // namespace coif::formats
