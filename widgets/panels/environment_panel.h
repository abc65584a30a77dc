#pragma once

class QWidget;

namespace coif {

class Viewport;
class Workspace;

/// The lighting rigs, the lamps, and every field of the wind, the light and the stage.
QWidget* createEnvironmentPanel(Workspace& workspace, Viewport& viewport);

} // namespace coif
