#include "widgets/tools/lamp_tool.h"

#include "widgets/model/edits/lighting_edits.h"
#include "widgets/model/session/workspace.h"
#include "widgets/tools/bearing.h"
#include "widgets/tools/tool_view.h"

#include <algorithm>

namespace coif {

bool LampTool::isOffered() const {
    return m_workspace.toolbox().settings().mode == ToolMode::View && m_view.lampChoice().showsLamps();
}

LampMarks LampTool::marks() const {
    return {m_view.camera(), m_view.viewSize()};
}

vec3 LampTool::sceneCentre() const {
    const Bounds bounds = m_workspace.scene()->bounds();
    return bounds.isEmpty() ? m_view.camera().target : bounds.centre();
}

vec3 LampTool::aimOf(const Lamp& lamp) const {
    if (m_lastAim && m_lastAim->position == lamp.position && m_lastAim->direction == lamp.direction)
        return m_lastAim->aim;
    const float reach = std::max(glm::distance(lamp.position, sceneCentre()), 0.05f);
    return lamp.position + reach * normalizeOr(lamp.direction, vec3(0, -1, 0));
}

std::optional<LampTool::Grip> LampTool::gripAt(const Pointer& pointer) const {
    const std::vector<Lamp>& lamps = m_workspace.document().environment.lamps;
    const LampMarks shown = marks();
    float nearestPixels = 14;
    std::optional<Grip> grip;
    const auto offer = [&](std::size_t index, Motion motion, vec3 point) {
        if (const float pixels = shown.pixelsFrom(point, pointer.position); pixels < nearestPixels) {
            nearestPixels = pixels;
            grip = Grip{index, motion, lamps[index], aimOf(lamps[index]), pointer.position};
        }
    };
    for (std::size_t i = 0; i < lamps.size(); ++i) {
        const Lamp& lamp = lamps[i];
        const bool swings = pointer.modifiers == Qt::ShiftModifier || !shown.placeOf(lamp.position).isInView;
        offer(i, swings ? Motion::Swing : Motion::Slide, lamp.position);
        if (i == m_view.lampChoice().among(lamps.size()) && lamp.type == LampType::Spot &&
            shown.placeOf(aimOf(lamp)).isInView)
            offer(i, Motion::Aim, aimOf(lamp));
    }
    return grip;
}

bool LampTool::press(const Pointer& pointer) {
    if (!isOffered() || pointer.button != Qt::LeftButton ||
        pointer.modifiers.testAnyFlags(Qt::AltModifier | Qt::ControlModifier))
        return false;
    const std::optional<Grip> grip = gripAt(pointer);
    if (!grip)
        return false;
    m_grip = *grip;
    m_dropsChoice = grip->motion != Motion::Aim && m_view.lampChoice().among(grip->index + 1) == grip->index;
    m_view.lampChoice().choose(grip->index);
    m_workspace.queue().track(Gesture::Began);
    return true;
}

void LampTool::drag(const Pointer& pointer) {
    const vec2 shift = pointer.position - m_grip.pressedAt;
    Lamp lamp = m_grip.lamp;
    vec3 aim = m_grip.aim;
    if (m_grip.motion == Motion::Aim) {
        aim = marks().shifted(aim, shift);
    } else if (m_grip.motion == Motion::Slide) {
        lamp.position = marks().shifted(lamp.position, shift);
    } else {
        constexpr vec2 degreesPerHeight{180, -120};
        const vec3 centre = sceneCentre();
        const Bearing from = Bearing::of(lamp.position - centre);
        const vec2 turn = degreesPerHeight * shift;
        lamp.position = centre + glm::distance(lamp.position, centre) *
                                     Bearing{from.azimuth + turn.x, from.elevation + turn.y}.direction();
    }
    if (m_grip.motion != Motion::Aim)
        lamp.position = roundedToThousandths(lamp.position);
    lamp.direction = roundedToThousandths(normalizeOr(aim - lamp.position, lamp.direction));
    // A click only chooses the lamp.
    if (shift == vec2(0))
        lamp = m_grip.lamp;
    else
        m_dropsChoice = false;
    m_lastAim = LastAim{lamp.position, lamp.direction, aim};
    m_workspace.editEnvironment([index = m_grip.index, lamp](Environment& e) {
        if (index < e.lamps.size())
            e.lamps[index] = lamp;
    });
}

void LampTool::release() {
    m_workspace.queue().track(Gesture::Finished);
    if (m_dropsChoice)
        m_view.lampChoice().choose(std::nullopt);
}

void LampTool::abandon() {
    m_workspace.queue().track(Gesture::Abandoned);
}

void LampTool::addHandles(OverlayInput& overlay) const {
    if (!isOffered())
        return;
    const std::vector<Lamp>& lamps = m_workspace.document().environment.lamps;
    const std::optional<std::size_t> chosen = m_view.lampChoice().among(lamps.size());
    LampMarks shown = marks();
    if (chosen && lamps[*chosen].type == LampType::Spot)
        shown.addAim(lamps[*chosen], aimOf(lamps[*chosen]));
    for (std::size_t i = 0; i < lamps.size(); ++i)
        shown.addLamp(lamps[i], i == chosen);
    overlay.handles = shown.lines();
}

} // namespace coif
