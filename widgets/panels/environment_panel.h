#pragma once

class QWidget;

namespace coif {

class Workspace;

/// Every field of the wind, the light and the stage.
QWidget* createEnvironmentPanel(Workspace& workspace);

} // namespace coif
