#pragma once

#include "core/commands/command.h"

namespace coif {

class Gpu;

/// groom_settle. `afterBaking` is called when the live motion of a groom has gone into its shape, and may be
/// empty.
Command settleCommand(std::function<const Gpu&(Call&)> gpu, std::function<void(GroomId)> afterBaking);

} // namespace coif
