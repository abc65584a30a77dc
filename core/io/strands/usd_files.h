#pragma once

#include "core/base/error.h"
#include "core/io/disk/scratch_folder.h"
#include "core/io/strands/streams.h"
#include "core/io/strands/usd_module.h"

#include <optional>

namespace coif::formats {

/// A function of the module that links OpenUSD, which then stays loaded. Throws an Error if it cannot be.
QFunctionPointer usdEntry(const char* name);

Error refusal(const usd::Failure& failure);

/// OpenUSD recognises a format by the extension alone, and refuses a byte order mark. A file with the wrong
/// extension or such a mark is read from a corrected copy, in `scratch`.
QString readableUsdPath(Input& input, std::optional<ScratchFolder>& scratch);

} // namespace coif::formats
