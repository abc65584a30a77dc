#pragma once

#include "render/commands/drawing_commands.h"

namespace coif {

/// viewport_record. It plays on a renderer of its own, so the session's time and hair stay as they are.
Command recordCommand(const RendererSource& source);

} // namespace coif
