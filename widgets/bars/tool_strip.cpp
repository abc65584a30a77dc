#include "widgets/bars/tool_strip.h"

#include "widgets/bars/tool_actions.h"
#include "widgets/model/session/toolbox.h"

#include <QToolBar>

namespace coif {

QWidget* createToolStrip(const Toolbox& toolbox, const ToolActions& actions) {
    auto* strip = new QToolBar;
    strip->setObjectName("toolStrip");
    strip->setAccessibleName(ToolActions::tr("Tools"));
    strip->setOrientation(Qt::Vertical);
    strip->setIconSize({20, 20});
    strip->addActions(actions.modes);
    QAction* separator = strip->addSeparator();
    separator->setVisible(false);
    QObject::connect(&toolbox, &Toolbox::modeChanged, strip,
                     [strip, separator, &toolbox, &actions](ToolMode mode) {
                         const bool hasBrush = toolbox.settings().hasBrush();
                         separator->setVisible(hasBrush);
                         for (const auto& [brush, action] : actions.brushes) {
                             strip->removeAction(action);
                             if (hasBrush && brush->paintsMap() == (mode == ToolMode::Paint))
                                 strip->addAction(action);
                         }
                     });
    return strip;
}

} // namespace coif
