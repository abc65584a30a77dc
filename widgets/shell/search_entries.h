#pragma once

#include "widgets/shell/command_search.h"

namespace coif {

class Shortcuts;
class Workspace;

/// The menus' commands, the panels' settings, the presets and the script commands, as they are now.
QList<SearchEntry> searchEntries(QWidget& window, const Workspace& workspace, const Shortcuts& shortcuts);

} // namespace coif
