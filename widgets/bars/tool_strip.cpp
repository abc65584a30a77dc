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
    QObject::connect(&toolbox, &Toolbox::modeChanged, strip, [strip, separator, &actions](ToolMode mode) {
        for (const ToolActions::Choice& choice : actions.choices) {
            strip->removeAction(choice.action);
            if (choice.mode == mode)
                strip->addAction(choice.action);
        }
        separator->setVisible(strip->actions().last() != separator);
    });
    return strip;
}

} // namespace coif
