#pragma once

#include <QString>

namespace coif {

class Workspace;

/// What the pointer does in the viewport now, or why it does nothing.
QString toolHint(const Workspace& workspace);

} // namespace coif
