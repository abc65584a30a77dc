#pragma once

#include "core/commands/session.h"

/// The commands and fields in words, from their declarations.
namespace coif {

/// For a terminal.
QString commandListText(const Session& session);
QString commandText(const Command& command);

/// The whole of docs/reference.md.
QString referenceMarkdown(const Session& session);

} // namespace coif
