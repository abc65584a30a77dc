#pragma once

class QWidget;

namespace coif {

class Viewport;
class Workspace;

/// The light presets, the lamps, and every field of the environment.
QWidget* createEnvironmentPanel(Workspace& workspace, Viewport& viewport);

} // namespace coif
