#pragma once

class QWidget;

namespace coif {

class ToolActions;
class Toolbox;

/// The column beside the viewport: the modes, and under them the brushes and tools of the present one.
QWidget* createToolStrip(const Toolbox& toolbox, const ToolActions& actions);

} // namespace coif
