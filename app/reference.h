#pragma once

#include "core/commands/session.h"

/// The reference text for commands and fields, generated from their declarations.
namespace coif {

/// The list of commands, formatted for a terminal.
QString commandListText(const Session& session);
QString commandText(const Command& command);

/// The whole of docs/reference.md.
QString referenceMarkdown(const Session& session);

} // namespace coif
