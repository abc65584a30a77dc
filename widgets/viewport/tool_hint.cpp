#include "widgets/viewport/tool_hint.h"

#include "core/groom/grown/map_values.h"
#include "widgets/controls/basics.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/grab_tool.h"
#include "widgets/tools/navigation_tool.h"
#include "widgets/viewport/tool_router.h"

#include <QAction>

#include <array>

namespace coif {

ToolHint::ToolHint(const Workspace& workspace, const ToolRouter& router, const Actions& actions,
                   QObject* parent)
    : QObject(parent), m_workspace(workspace), m_router(router), m_actions(actions) {
    // overlayChanged is also emitted for every change to the workspace and the toolbox.
    connect(&router, &ToolRouter::overlayChanged, this, &ToolHint::update);
    for (const QAction* action : {actions.smaller, actions.larger, actions.setKey})
        connect(action, &QAction::changed, this, &ToolHint::update);
    update();
}

void ToolHint::update() {
    QStringList parts = heldKeyParts();
    if (const QString reason = obstacle(); parts.isEmpty() && !reason.isEmpty())
        parts = {reason};
    else if (m_router.isEditing())
        parts = toolParts() << tr("Escape takes it back");
    else if (parts.isEmpty())
        parts = toolParts() + cameraParts();
    parts.removeAll(QString());
    if (const QString text = parts.join("  ·  "); std::exchange(m_text, text) != text)
        Q_EMIT changed();
}

QString ToolHint::obstacle() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Groom* groom = m_workspace.selectedGroom();
    if (settings.mode == ToolMode::Move && !m_workspace.selectedEntity())
        return tr("There is nothing to move. Add a mesh, or drop one on the window.");
    if (settings.mode == ToolMode::Grab && !hasLiveHair(m_workspace))
        return tr("No hair is simulated. Turn on Simulate in a groom's Motion settings.");
    if (settings.isGrooming() && !groom)
        return tr("There is no groom to work on. Select one, or choose Add › Groom to Paint.");
    const bool isPainting = settings.mode == ToolMode::Paint;
    if ((settings.mode == ToolMode::Part || (isPainting && settings.map.kind())) &&
        groom->fields.showsSource())
        return tr(
            "Strands from a file take combing, dye and named maps. Use them as guides for other maps and "
            "partings.");
    if (settings.mode == ToolMode::Tie && groom->fields.showsSource())
        return tr("Strands from a file cannot be tied. Use them as guides first.");
    if (const GrownGroom* grown = isPainting ? m_workspace.grown(groom->id) : nullptr;
        grown && !canPaint(*grown, settings.map))
        return tr("These strands have no mesh to paint on.");
    return {};
}

QStringList ToolHint::toolParts() const {
    const QString key = keyText({m_actions.setKey->shortcut()});
    const bool isCoat = m_workspace.selectedGroom() && m_workspace.selectedGroom()->paintAndSculpt.flow.coat;
    switch (m_workspace.toolbox().settings().mode) {
    case ToolMode::View:
        return {};
    case ToolMode::Move:
        return {tr("Drag an arrow or the dot to move, a ring to turn"), tr("Ctrl snaps"),
                key.isEmpty() ? key : tr("%1 sets a key").arg(key)};
    case ToolMode::Grab:
        return {tr("Drag the hair to tug it"), sizingPart()};
    case ToolMode::Part:
        return {tr("Drag along the scalp to part the hair"), tr("Shift draws straight"),
                tr("Ctrl-click removes")};
    case ToolMode::Flow:
        return {
            isCoat
                ? tr("Drag a dot to the middle of its part of the body, or along the skin to draw the flow")
                : tr("Drag along the skin to draw the flow, or drag a whorl"),
            tr("Shift-click adds a whorl or reverses one"), tr("Ctrl-click removes"), sizingPart()};
    case ToolMode::Paint:
        return paintParts();
    case ToolMode::Comb:
        return brushParts();
    case ToolMode::Guides:
        return guideParts();
    case ToolMode::Tie:
        return tieParts();
    }
    return {};
}

QStringList ToolHint::paintParts() const {
    switch (m_workspace.toolbox().settings().paintShape) {
    case PaintShape::Stroke:
        return brushParts();
    case PaintShape::Lasso:
        return {tr("Drag around the skin to fill"), tr("Ctrl erases")};
    case PaintShape::Gradient:
        return {tr("Drag from where the paint is full to where it ends"), tr("Ctrl erases")};
    case PaintShape::RootLine:
        return {tr("Drag along the skin: this groom will grow only on its lines"),
                tr("Shift draws straight")};
    }
    return {};
}

QStringList ToolHint::guideParts() const {
    switch (m_workspace.toolbox().settings().guideTool) {
    case GuideTool::Select:
        return {tr("Click a guide, or drag around some"), tr("Shift adds"), tr("Ctrl deselects")};
    case GuideTool::SelectBrush:
        return {tr("Drag over guides to select them"), tr("Ctrl deselects"), sizingPart()};
    case GuideTool::Grab:
    case GuideTool::MovePoint:
        return {brushOf(m_workspace.toolbox().settings().guideTool).hint.translated(), sizingPart()};
    case GuideTool::DrawGuide:
        return {tr("Drag from the root to the tip"), tr("Shift draws straight")};
    case GuideTool::DrawClump:
        return {tr("Drag from the root to the tip"), tr("Shift draws straight"), sizingPart()};
    case GuideTool::Cut:
        return {tr("Drag a line across the hair"), tr("Shift draws straight")};
    }
    return {};
}

QStringList ToolHint::tieParts() const {
    const TieOptions& tie = m_workspace.toolbox().settings().tie;
    const bool placesItself = tie.divide > 1 || tie.style == TieStyle::Cornrow;
    return {placesItself ? tr("Click the head to tie the whole section")
                         : tr("Click the head to tie the hair there"),
            tie.style == TieStyle::Bun ? QString() : tr("Drag to draw a path"), tr("Drag a dot to move it"),
            tr("Ctrl-click removes")};
}

QStringList ToolHint::brushParts() const {
    const Brush& brush = *m_workspace.toolbox().settings().current().brush;
    if (m_router.modifiers().testFlag(Qt::ShiftModifier))
        return {tr("Shift smooths")};
    if (m_router.modifiers().testFlag(Qt::ControlModifier))
        return {brush.opposite.hint.translated(), tr("Right-drag sideways sizes it")};
    return {brush.hint.translated(), brush.opposite.hint.translated(), tr("Shift smooths"), sizingPart()};
}

QString ToolHint::sizingPart() const {
    const QString smaller = keyText({m_actions.smaller->shortcut()});
    const QString larger = keyText({m_actions.larger->shortcut()});
    return smaller.isEmpty() || larger.isEmpty() ? QString() : tr("%1 and %2 size it").arg(smaller, larger);
}

QStringList ToolHint::cameraParts() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const bool isBlender = settings.navigation == NavigationStyle::Blender;
    if (settings.mode != ToolMode::View)
        return {isBlender ? tr("Middle-drag orbits") : tr("Alt-drag orbits")};
    const QString pan = isBlender                                      ? tr("Shift + middle-drag pans")
                        : settings.navigation == NavigationStyle::Maya ? tr("Alt + middle-drag pans")
                                                                       : tr("Right-drag pans");
    return {tr("Drag orbits"), pan, tr("Scrolling zooms"), tr("Ctrl-drag moves the sun")};
}

QStringList ToolHint::heldKeyParts() const {
    const ToolSettings& settings = m_workspace.toolbox().settings();
    const Qt::KeyboardModifiers held = m_router.modifiers();
    // The other modes' tools have their own use for Shift and Ctrl.
    if (!held || (settings.mode != ToolMode::View && !held.testFlag(Qt::AltModifier)))
        return {};
    using Sentences = std::array<QString, 3>; // Indexed by CameraMove.
    const std::pair<Qt::MouseButton, Sentences> buttons[] = {
        {Qt::LeftButton, {tr("Drag orbits"), tr("Drag pans"), tr("Drag zooms")}},
        {Qt::MiddleButton, {tr("Middle-drag orbits"), tr("Middle-drag pans"), tr("Middle-drag zooms")}},
        {Qt::RightButton, {QString(), tr("Right-drag pans"), tr("Right-drag zooms")}}};
    QStringList parts;
    for (const auto& [button, sentences] : buttons) {
        if (button == Qt::LeftButton && held == Qt::ControlModifier)
            parts << tr("Drag moves the sun");
        else if (const std::optional<CameraMove> move = cameraMoveFor(settings, button, held))
            parts << sentences[std::size_t(*move)];
    }
    return parts;
}

} // namespace coif
