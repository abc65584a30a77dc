#pragma once

#include "app/drawing_commands.h"

namespace coif {

/// The commands that measure a scene on the GPU.
std::vector<Command> budgetCommands(const RendererSource& source);

} // namespace coif
