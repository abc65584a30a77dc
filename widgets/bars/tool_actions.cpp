#include "widgets/bars/tool_actions.h"

#include "widgets/controls/basics.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

void stepBrush(ToolSettings& settings, int by) {
    const Brush*& brush = settings.current().brush;
    const std::span<const Brush> brushes = brushesFor(brush->target());
    brush = &brushes[std::size_t(brush - brushes.data() + std::ssize(brushes) + by) % brushes.size()];
}

void stepRadius(ToolSettings& settings, int by) {
    const float radius = settings.current().radiusPixels;
    settings.setRadius(radius * std::pow(1.15f, float(by)) + 0.5f * float(by));
}

void stepStrength(ToolSettings& settings, int by) {
    float& strength = settings.options().strength;
    strength = std::clamp(std::round(10 * strength + float(by)) / 10, 0.1f, 1.0f);
}

} // namespace

ToolActions::ToolActions(Workspace& workspace, Viewport& viewport, QMenu& menu)
    : QObject(&menu), m_workspace(workspace) {
    addModes(menu);
    menu.addSeparator();
    QMenu& brushMenu = *menu.addMenu(tr("&Brush"));
    addBrushKeys(brushMenu);
    addBrushes(brushMenu);
    addSwitches(menu);

    // Only during a drag, so that Escape otherwise reaches the field that has the keyboard.
    auto* abandon = new QAction(this);
    abandon->setShortcuts({Qt::Key_Escape, Qt::SHIFT | Qt::Key_Escape, Qt::CTRL | Qt::Key_Escape});
    abandon->setEnabled(false);
    menu.parentWidget()->window()->addAction(abandon);
    connect(abandon, &QAction::triggered, &viewport.tools(), &ToolRouter::abandon);
    connect(&viewport.tools(), &ToolRouter::draggingChanged, abandon, &QAction::setEnabled);

    connect(&workspace.toolbox(), &Toolbox::changed, this, &ToolActions::showSettings);
    showSettings();
}

void ToolActions::addModes(QMenu& menu) {
    auto* group = new QActionGroup(this);
    const auto add = [&](ToolMode mode, const QString& text, Qt::Key key, const char* icon,
                         const QString& help) {
        QAction* action =
            menu.addAction(text, key, this, [this, mode] { m_workspace.toolbox().setMode(mode); });
        action->setCheckable(true);
        describeAction(*action, icon, help);
        modes.append(group->addAction(action));
    };
    add(ToolMode::View, tr("&View"), Qt::Key_V, "orbit",
        tr("Look around, with nothing drawn over the hair."));
    add(ToolMode::Move, tr("M&ove"), Qt::Key_W, "move",
        tr("Move and turn the selected entity, and see its hair swing."));
    add(ToolMode::Grab, tr("Gra&b"), Qt::Key_T, "grab",
        tr("Tug the live hair. It swings back when you let go."));
    add(ToolMode::Paint, tr("&Paint"), Qt::Key_P, "paint",
        tr("Paint where hair grows, or how long, curly or dark it is."));
    add(ToolMode::Comb, tr("&Comb"), Qt::Key_C, "comb", tr("Comb, cut and shape the hair."));
    add(ToolMode::Part, tr("P&art"), Qt::Key_L, "parting", tr("Draw a line that the hair falls away from."));
    add(ToolMode::Flow, tr("Flo&w"), Qt::Key_O, "flow",
        tr("Draw the way that hair lies on the skin, and place whorls."));
}

void ToolActions::addBrushes(QMenu& menu) {
    for (const BrushTarget target : {BrushTarget::Map, BrushTarget::Guides}) {
        menu.addSeparator();
        for (const Brush& brush : brushesFor(target)) {
            QAction* action = menu.addAction(brush.label.translated(), this, [this, &brush] {
                m_workspace.toolbox().chooseBrush(brush);
                showSettings(); // Choosing it again must not untick it.
            });
            action->setCheckable(true);
            describeAction(*action, brush.icon,
                           (brush.hint.translated() + ". " + brush.opposite.hint.translated()).trimmed());
            brushes.append({&brush, action});
        }
    }
}

void ToolActions::addBrushKeys(QMenu& menu) {
    const auto add = [&](const char* name, const QString& text, Qt::Key key, void (*step)(ToolSettings&, int),
                         int by) {
        m_brushKeys.append(menu.addAction(text, key, this, [this, step, by] {
            m_workspace.toolbox().change([&](ToolSettings& settings) { step(settings, by); });
        }));
        m_brushKeys.last()->setData(step == stepRadius);
        return named(name, m_brushKeys.last());
    };
    smaller = add("brushSmaller", tr("Smaller"), Qt::Key_BracketLeft, stepRadius, -1);
    larger = add("brushLarger", tr("Larger"), Qt::Key_BracketRight, stepRadius, 1);
    add("brushWeaker", tr("Weaker"), Qt::Key_BraceLeft, stepStrength, -1);
    add("brushStronger", tr("Stronger"), Qt::Key_BraceRight, stepStrength, 1);
    add("previousBrush", tr("Previous Brush"), Qt::Key_Comma, stepBrush, -1);
    add("nextBrush", tr("Next Brush"), Qt::Key_Period, stepBrush, 1);
}

void ToolActions::addSwitches(QMenu& menu) {
    Toolbox& toolbox = m_workspace.toolbox();
    const auto add = [&](bool ToolSettings::* member, const QString& text, const QKeySequence& key,
                         const char* icon, const QString& help) {
        QAction* action = menu.addAction(text, key, this, [&toolbox, member](bool on) {
            toolbox.change([&](ToolSettings& settings) { settings.*member = on; });
        });
        action->setCheckable(true);
        describeAction(*action, icon, help);
        const auto show = [&toolbox, action, member] { action->setChecked(toolbox.settings().*member); };
        connect(&toolbox, &Toolbox::changed, action, show);
        show();
        return action;
    };
    mirror = add(&ToolSettings::mirrors, tr("&Mirror Across X"), Qt::Key_X, "mirror",
                 tr("Repeats each stroke on the mesh's other side."));
    pressure = add(&ToolSettings::usesPressure, tr("Pen P&ressure"), {}, "pen",
                   tr("Pressing harder makes the brush stronger."));
    sphere = add(&ToolSettings::usesSphere, tr("&Spherical Brush"), Qt::Key_S, "sphere",
                 tr("Reaches only the hair near the surface under the pointer, and not all the hair behind "
                    "the ring."));
    guides = add(&ToolSettings::showsGuides, tr("Show &Guides"), Qt::Key_G, "guides",
                 tr("Draws the curves that the brushes move and the strands follow."));
    hair = menu.addAction(tr("Show, Dim or Hide the &Hair"), Qt::Key_H, this, [&toolbox] {
        toolbox.change([](ToolSettings& settings) {
            HairDisplay& display = settings.current().hair;
            display = display == HairDisplay::Shown    ? HairDisplay::Dimmed
                      : display == HairDisplay::Dimmed ? HairDisplay::Hidden
                                                       : HairDisplay::Shown;
        });
    });
    describeAction(*hair, "eye", tr("Only while you work in this mode."));
}

void ToolActions::showSettings() {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    modes[int(settings.mode)]->setChecked(true);
    for (const auto& [brush, action] : std::as_const(brushes))
        action->setChecked(settings.hasBrush() && brush == settings.current().brush);
    for (QAction* action : std::as_const(m_brushKeys))
        action->setEnabled(action->data().toBool() ? settings.hasRadius() : settings.hasBrush());
    sphere->setEnabled(settings.mode == ToolMode::Comb);
    guides->setEnabled(settings.mode == ToolMode::Comb);
    hair->setEnabled(settings.isGrooming());
    const HairDisplay display = settings.current().hair;
    hair->setIcon(theme::icon(display == HairDisplay::Shown    ? "eye"
                              : display == HairDisplay::Dimmed ? "eye-half"
                                                               : "eye-closed"));
}

} // namespace coif
