#include "widgets/tools/move_tool.h"

#include "widgets/model/session/key_edits.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/tool_view.h"

#include <QScopeGuard>
#include <glm/gtc/quaternion.hpp>
#include <glm/matrix.hpp>

#include <utility>

namespace coif {
namespace {

constexpr float snapMetres = 0.01f;
constexpr float snapDegrees = 15;

/// Each component that has changed, rounded so that it reads well in its field.
vec3 tidied(vec3 value, vec3 before, float stepsPerUnit) {
    for (int axis = 0; axis < 3; ++axis) {
        const bool hasChanged = std::abs(value[axis] - before[axis]) * stepsPerUnit >= 0.5f;
        value[axis] =
            hasChanged ? std::round(value[axis] * stepsPerUnit) / stepsPerUnit + 0.0f : before[axis];
    }
    return value;
}

} // namespace

std::optional<Gizmo> MoveTool::gizmo() const {
    const Entity* entity = m_workspace.shownEntity();
    if (!entity || m_workspace.toolbox().settings().mode != ToolMode::Move)
        return std::nullopt;
    return Gizmo::at(vec3(m_workspace.shown().placement(*entity).rigid[3]), m_view.camera(),
                     m_view.viewSize());
}

bool MoveTool::press(const Pointer& pointer) {
    const std::optional<Gizmo> shown = gizmo();
    const std::optional<GizmoHandle> handle = shown ? shown->handleAt(pointer.position) : std::nullopt;
    if (!handle || pointer.button != Qt::LeftButton || pointer.modifiers.testFlag(Qt::AltModifier))
        return false;
    // Pause, since the drag may set a key, which belongs at the time when the drag began.
    if (!m_workspace.selectedEntity()->tracks.empty())
        m_workspace.playback().setPlaying(false);
    const Document& document = m_workspace.shown();
    const Entity& entity = *m_workspace.shownEntity();
    m_grip = Grip{.gizmo = *shown,
                  .handle = *handle,
                  .entity = entity.id,
                  .parent = entity.parent ? document.placement(*document.find(*entity.parent)) : Placement(),
                  .start = entity.transform,
                  .now = entity.transform,
                  .pressedAt = pointer.position,
                  .latest = pointer.position};
    return true;
}

void MoveTool::slide(const Pointer& pointer, bool snaps) {
    Grip& grip = *m_grip;
    grip.shift = grip.gizmo.shift(grip.handle, grip.pressedAt, pointer.position).value_or(grip.shift);
    if (snaps)
        grip.shift = snapMetres * glm::round(grip.shift / snapMetres);
    const mat3 parent(grip.parent.toWorld());
    // A step is a tenth of a millimetre or less in the world, however the parent is scaled.
    const float stepsPerUnit =
        1e4f * std::pow(10.0f, std::ceil(std::log10(std::cbrt(std::abs(glm::determinant(parent)))) - 1e-3f));
    grip.now.position =
        tidied(grip.start.position + glm::inverse(parent) * grip.shift, grip.start.position, stepsPerUnit);
}

void MoveTool::spin(const Pointer& pointer, bool snaps) {
    Grip& grip = *m_grip;
    grip.degrees += grip.gizmo.turn(grip.handle, grip.latest, pointer.position);
    const float degrees = snaps ? snapDegrees * std::round(grip.degrees / snapDegrees) : grip.degrees;
    const vec3 axis = grip.handle.direction() * mat3(grip.parent.rigid);
    // Rotate in short steps, so that the angles continue past 180° however fast the pointer moves.
    const int steps = 1 + int(std::abs(degrees) / snapDegrees);
    vec3 angles = grip.start.rotation;
    for (int step = 1; step <= steps; ++step) {
        const glm::quat turn = glm::angleAxis(glm::radians(degrees * float(step) / float(steps)), axis);
        angles = anglesNear(glm::mat3_cast(turn * glm::quat(glm::radians(grip.start.rotation))), angles);
    }
    grip.now.rotation = tidied(angles, grip.start.rotation, 10);
}

void MoveTool::drag(const Pointer& pointer) {
    const bool snaps = pointer.modifiers.testFlag(Qt::ControlModifier);
    if (m_grip->handle.kind == GizmoHandle::Kind::Ring)
        spin(pointer, snaps);
    else
        slide(pointer, snaps);
    m_grip->latest = pointer.position;
    m_workspace.playback().hold({m_grip->entity, m_grip->now});
}

void MoveTool::release() {
    const Grip grip = *std::exchange(m_grip, std::nullopt);
    m_workspace.queue().editWith([grip](EditTurn& turn) {
        // Release the entity only after the edit, accepted or not, or it would flash at its old position.
        const QScopeGuard letGo([&turn] { turn.workspace().playback().letGo(); });
        if (grip.now != grip.start)
            showTransformAs(turn, grip.entity, grip.now);
    });
}

void MoveTool::abandon() {
    m_grip.reset();
    m_workspace.playback().letGo();
    // Seek to reset the simulation, so that the entity's jump back does not fling the hair.
    m_workspace.playback().seek(m_workspace.playback().seconds());
}

void MoveTool::addHandles(OverlayInput& overlay) const {
    if (m_grip)
        overlay.handles = m_grip->gizmo.shifted(m_grip->shift).lines(m_grip->handle, true);
    else if (const std::optional<Gizmo> shown = gizmo())
        overlay.handles = shown->lines(std::nullopt, false);
}

void MoveTool::decorate(OverlayInput& overlay, const Pointer& pointer) const {
    const std::optional<Gizmo> shown = m_grip ? std::nullopt : gizmo();
    if (shown && !pointer.modifiers.testFlag(Qt::AltModifier))
        overlay.handles = shown->lines(shown->handleAt(pointer.position), false);
}

} // namespace coif
