#pragma once

#include <QString>

namespace coif {

class Gpu;
class Session;

/// Shows the main window on `file` (a project, a mesh or a strand file; empty for the default scene) and
/// returns the exit code once it is closed. A QApplication must exist.
int runEditor(Session& session, const Gpu& gpu, const QString& file);

} // namespace coif
