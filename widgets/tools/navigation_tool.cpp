#include "widgets/tools/navigation_tool.h"

#include "widgets/model/session/toolbox.h"
#include "widgets/tools/bearing.h"
#include "widgets/tools/tool_view.h"

namespace coif {
namespace {

constexpr float orbitDegreesPerHeight = 240;
constexpr float zoomPerHeight = 3;
constexpr float nearestMetres = 0.01f;
constexpr float farthestMetres = 10'000;

/// In world space, on the plane through the target.
vec3 offsetInView(const Camera& camera, vec2 travel) {
    const vec3 back = camera.eye - camera.target;
    const vec3 right = normalizeOr(glm::cross(vec3(0, 1, 0), back), vec3(1, 0, 0));
    const vec3 up = glm::cross(glm::normalize(back), right);
    const float viewHeight = 2 * glm::length(back) * std::tan(glm::radians(camera.fovDegrees) / 2);
    return viewHeight * (travel.x * right - travel.y * up);
}

} // namespace

Camera orbited(const Camera& camera, vec2 travel) {
    Bearing bearing = Bearing::of(camera.eye - camera.target);
    bearing.azimuth -= orbitDegreesPerHeight * travel.x;
    bearing.elevation += orbitDegreesPerHeight * travel.y;
    return {camera.target + glm::distance(camera.eye, camera.target) * bearing.direction(), camera.target,
            camera.fovDegrees};
}

Camera panned(const Camera& camera, vec2 travel) {
    const vec3 offset = offsetInView(camera, travel);
    return {camera.eye - offset, camera.target - offset, camera.fovDegrees};
}

Camera zoomed(const Camera& camera, float factor, vec2 anchor) {
    const float distance = glm::distance(camera.eye, camera.target);
    // Through a long lens the nearest view is as small as through the usual one, and no smaller.
    const float nearest = nearestMetres * std::max(Camera().slope() / camera.slope(), 1.0f);
    const float allowed = glm::clamp(distance * factor, nearest, farthestMetres) / distance;
    const vec3 fixed = camera.target + offsetInView(camera, anchor);
    return {glm::mix(fixed, camera.eye, allowed), glm::mix(fixed, camera.target, allowed), camera.fovDegrees};
}

std::optional<CameraMove> cameraMoveFor(const ToolSettings& settings, Qt::MouseButton button,
                                        Qt::KeyboardModifiers held) {
    using enum CameraMove;
    const bool alt = held.testFlag(Qt::AltModifier);
    const bool shift = held.testFlag(Qt::ShiftModifier);
    const bool control = held.testFlag(Qt::ControlModifier);
    const bool left = button == Qt::LeftButton;
    const bool middle = button == Qt::MiddleButton;
    if (!left && !middle && button != Qt::RightButton)
        return std::nullopt;

    if (settings.navigation == NavigationStyle::Blender && (middle || (left && alt)))
        return control ? Zoom : shift ? Pan : Orbit;
    if (settings.navigation == NavigationStyle::Maya && alt)
        return left ? Orbit : middle ? Pan : Zoom;
    // In the Blender and Maya styles, a stroke that misses the hair does not move the camera.
    if (settings.navigation != NavigationStyle::Coif && !(left && settings.mode == ToolMode::View))
        return std::nullopt;

    if (left)
        return shift ? Pan : Orbit;
    if (middle)
        return control ? Zoom : alt || shift ? Pan : Orbit;
    return alt ? Zoom : Pan;
}

bool NavigationTool::press(const Pointer& pointer) {
    const std::optional<CameraMove> move =
        cameraMoveFor(m_toolbox.settings(), pointer.button, pointer.modifiers);
    if (!move)
        return false;
    m_move = *move;
    m_last = pointer.position;
    return true;
}

void NavigationTool::drag(const Pointer& pointer) {
    const vec2 travel = pointer.position - std::exchange(m_last, pointer.position);
    const Camera camera = m_view.camera();
    if (m_move == CameraMove::Orbit)
        m_view.setCamera(orbited(camera, travel));
    else if (m_move == CameraMove::Pan)
        m_view.setCamera(panned(camera, travel));
    else
        m_view.setCamera(zoomed(camera, std::exp(zoomPerHeight * (travel.y - travel.x))));
}

} // namespace coif
