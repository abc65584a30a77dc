#include "widgets/bars/tool_actions.h"

#include "widgets/bars/guide_actions.h"
#include "widgets/controls/basics.h"
#include "widgets/model/session/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QActionGroup>
#include <QMenu>

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

void stepRadius(ToolSettings& settings, int by) {
    const float radius = settings.radius();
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
    addBrushes(brushMenu, BrushTarget::Map);
    addShapes(brushMenu);
    addBrushes(brushMenu, BrushTarget::Guides);
    QMenu& guideMenu = *menu.addMenu(tr("Guide Editing"));
    selection = new GuideActions(workspace, guideMenu);
    addGuideTools(guideMenu);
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
    add(ToolMode::Guides, tr("Gui&des"), Qt::Key_Q, "guide-edit",
        tr("Select, drag, draw and cut single clumps."));
    add(ToolMode::Tie, tr("&Tie"), Qt::Key_B, "tie",
        tr("Gather the hair into tails, buns, braids and cornrows."));
}

QAction* ToolActions::addChoice(QMenu& menu, ToolMode mode, const QString& text,
                                std::function<void(Toolbox&)> choose,
                                std::function<bool(const ToolSettings&)> isChosen) {
    QAction* action = menu.addAction(text, this, [this, makeChoice = std::move(choose)] {
        makeChoice(m_workspace.toolbox());
        showSettings(); // Choosing it again must not untick it.
    });
    action->setCheckable(true);
    choices.append({mode, action, std::move(isChosen)});
    return action;
}

void ToolActions::addBrushes(QMenu& menu, BrushTarget target) {
    menu.addSeparator();
    for (const Brush& brush : brushesFor(target)) {
        if (brush.holdsGuides())
            continue;
        QAction* action = addChoice(
            menu, brush.paintsMap() ? ToolMode::Paint : ToolMode::Comb, brush.label.translated(),
            [&brush](Toolbox& toolbox) { toolbox.chooseBrush(brush); },
            [&brush](const ToolSettings& settings) {
                return settings.hasBrush() && settings.current().brush == &brush;
            });
        describeAction(*action, brush.icon,
                       (brush.hint.translated() + ". " + brush.opposite.hint.translated()).trimmed());
    }
}

void ToolActions::addShapes(QMenu& menu) {
    const auto add = [&](PaintShape shape, const QString& text, const char* icon, const QString& help) {
        describeAction(*addChoice(
                           menu, ToolMode::Paint, text,
                           [shape](Toolbox& toolbox) { toolbox.chooseShape(shape); },
                           [shape](const ToolSettings& settings) { return settings.uses(shape); }),
                       icon, help);
    };
    add(PaintShape::Lasso, tr("Lasso Fill"), "lasso", tr("Paints all the skin inside a loop."));
    add(PaintShape::Gradient, tr("Gradient"), "gradient",
        tr("Paints the whole mesh, and fades out along a line."));
    add(PaintShape::RootLine, tr("Root Line"), "root-line",
        tr("Places roots along a line, as lashes are. The first line replaces the density map."));
}

void ToolActions::addGuideTools(QMenu& menu) {
    menu.addSeparator();
    const auto add = [&](GuideTool tool, const QString& text, const char* icon, const QString& help) {
        describeAction(*addChoice(
                           menu, ToolMode::Guides, text,
                           [tool](Toolbox& toolbox) { toolbox.chooseGuideTool(tool); },
                           [tool](const ToolSettings& settings) { return settings.uses(tool); }),
                       icon, help);
    };
    add(GuideTool::Select, tr("Select"), "select",
        tr("By click or lasso. Every brush keeps to the selected guides."));
    add(GuideTool::SelectBrush, tr("Select Brush"), "select-brush",
        tr("Selects the guides that it passes over."));
    for (const GuideTool tool : {GuideTool::Grab, GuideTool::MovePoint})
        add(tool, brushOf(tool).label.translated(), brushOf(tool).icon, brushOf(tool).hint.translated());
    add(GuideTool::DrawGuide, tr("Draw Guide"), "guide-draw",
        tr("Adds one guide, over the hair that is there."));
    add(GuideTool::DrawClump, tr("Draw Clump"), "clump-draw",
        tr("The hair that is rooted in the ring leaves the rest, and follows your line."));
    add(GuideTool::Cut, tr("Cut Along a Line"), "cut-line",
        tr("Ends each strand where it crosses your line."));
}

void ToolActions::stepChoice(int by) {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    QList<Choice> ofMode = choices;
    ofMode.removeIf([&](const Choice& choice) { return choice.mode != settings.mode; });
    const auto chosen =
        std::ranges::find_if(ofMode, [&](const Choice& choice) { return choice.isChosen(settings); });
    ofMode[(chosen - ofMode.begin() + ofMode.size() + by) % ofMode.size()].action->trigger();
}

void ToolActions::addBrushKeys(QMenu& menu) {
    using Condition = bool (*)(const ToolSettings&);
    const auto add = [&](const char* name, const QString& text, Qt::Key key, Condition applies, auto act) {
        m_brushKeys.append({menu.addAction(text, key, this, act), applies});
        return named(name, m_brushKeys.last().first);
    };
    const auto stepping = [this](void (*step)(ToolSettings&, int), int by) {
        return [this, step, by] {
            m_workspace.toolbox().change([&](ToolSettings& settings) { step(settings, by); });
        };
    };
    const Condition hasRadius = [](const ToolSettings& s) { return s.hasRadius(); };
    const Condition hasBrush = [](const ToolSettings& s) { return s.hasBrush(); };
    const Condition hasChoices = [](const ToolSettings& s) {
        return s.mode == ToolMode::Paint || s.editsGuides();
    };
    smaller = add("brushSmaller", tr("Smaller"), Qt::Key_BracketLeft, hasRadius, stepping(stepRadius, -1));
    larger = add("brushLarger", tr("Larger"), Qt::Key_BracketRight, hasRadius, stepping(stepRadius, 1));
    add("brushWeaker", tr("Weaker"), Qt::Key_BraceLeft, hasBrush, stepping(stepStrength, -1));
    add("brushStronger", tr("Stronger"), Qt::Key_BraceRight, hasBrush, stepping(stepStrength, 1));
    add("previousBrush", tr("Previous Brush"), Qt::Key_Comma, hasChoices, [this] { stepChoice(-1); });
    add("nextBrush", tr("Next Brush"), Qt::Key_Period, hasChoices, [this] { stepChoice(1); });
}

void ToolActions::addSwitches(QMenu& menu) {
    Toolbox& toolbox = m_workspace.toolbox();
    const auto add = [&](auto member, const QString& text, const QKeySequence& key, const char* icon,
                         const QString& help) {
        QAction* action = menu.addAction(text, key, this, [&toolbox, member](bool on) {
            toolbox.change([&](ToolSettings& settings) { std::invoke(member, settings) = on; });
        });
        action->setCheckable(true);
        describeAction(*action, icon, help);
        const auto show = [&toolbox, action, member] {
            action->setChecked(std::invoke(member, toolbox.settings()));
        };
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
    through = add([](auto& settings) -> auto& { return settings.current().reachesThrough; },
                  tr("Reach Through the Mesh"), Qt::Key_R, "through",
                  tr("Also paints, selects or cuts on the far side."));
    guides = add([](auto& settings) -> auto& { return settings.current().showsGuides; }, tr("Show &Guides"),
                 Qt::Key_G, "guides", tr("Draws the curves that the brushes move and the strands follow."));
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

QString ToolActions::title() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const auto chosen =
        std::ranges::find_if(choices, [&](const Choice& choice) { return choice.isChosen(settings); });
    return (chosen == choices.end() ? modes[int(settings.mode)] : chosen->action)->iconText();
}

void ToolActions::showSettings() {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    modes[int(settings.mode)]->setChecked(true);
    for (const Choice& choice : std::as_const(choices))
        choice.action->setChecked(choice.isChosen(settings));
    for (const auto& [action, applies] : std::as_const(m_brushKeys))
        action->setEnabled(applies(settings));
    sphere->setEnabled(settings.mode == ToolMode::Comb);
    through->setEnabled(settings.canReachThrough());
    guides->setEnabled(settings.editsGuides());
    hair->setEnabled(settings.isGrooming());
    const HairDisplay display = settings.current().hair;
    hair->setIcon(theme::icon(display == HairDisplay::Shown    ? "eye"
                              : display == HairDisplay::Dimmed ? "eye-half"
                                                               : "eye-closed"));
}

} // namespace coif
