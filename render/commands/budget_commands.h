#pragma once

#include "render/commands/drawing_commands.h"

/// The commands that measure a scene on the GPU.
namespace coif {

/// fx_benchmark and fx_stats.
std::vector<Command> benchmarkCommands(const RendererSource& source);
Command fitCommand(const RendererSource& source);
Command sliderCommand(const RendererSource& source);

} // namespace coif
