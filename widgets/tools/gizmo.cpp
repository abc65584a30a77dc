#include "widgets/tools/gizmo.h"

#include "widgets/common/theme.h"

#include <glm/gtc/quaternion.hpp>

#include <array>

namespace coif {
namespace {

using HandleKind = GizmoHandle::Kind;

constexpr float gizmoGripPixels = 8;
constexpr float gizmoCentrePixels = 7;
constexpr int gizmoRingSides = 64;
/// The pointer travel that turns a ring by one radian.
constexpr float wheelPixels = 110;
/// A ring that faces the camera more than this (a cosine) follows the pointer's angle about its centre. Any
/// other ring turns with the pointer's linear travel.
constexpr float dialFacing = 0.7f;
constexpr std::array<QColor, 3> axisColors{QColor(0xf0, 0x62, 0x62), QColor(0x8c, 0xd6, 0x5a),
                                           QColor(0x58, 0x9e, 0xff)};
/// The later ones are drawn on top, and are picked first.
constexpr std::array<GizmoHandle, 7> gizmoHandles{{{HandleKind::Ring, 0},
                                                   {HandleKind::Ring, 1},
                                                   {HandleKind::Ring, 2},
                                                   {HandleKind::Arrow, 0},
                                                   {HandleKind::Arrow, 1},
                                                   {HandleKind::Arrow, 2},
                                                   {HandleKind::Centre, 0}}};

float distanceToLine(vec2 point, const ScreenLine& line) {
    const vec2 along = line.end - line.start;
    const float share = glm::dot(point - line.start, along) / std::max(glm::dot(along, along), 1e-20f);
    return glm::distance(point, line.start + std::clamp(share, 0.0f, 1.0f) * along);
}

vec3 onRing(GizmoHandle ring, int step) {
    const vec2 around = aroundCircle(step, gizmoRingSides);
    return around.x * mat3(1)[(ring.axis + 1) % 3] + around.y * mat3(1)[(ring.axis + 2) % 3];
}

} // namespace

std::optional<Gizmo> Gizmo::at(vec3 origin, const Camera& camera, QSize viewport) {
    const ScreenSpace screen(camera, viewport.height());
    const float depth = screen.depthOf(origin);
    if (depth < 0.02f * glm::distance(camera.eye, camera.target))
        return std::nullopt;
    const vec2 edge =
        screen.pixel * glm::max(0.5f * vec2(viewport.width(), viewport.height()) - (ringPixels + 12), 0.0f);
    return Gizmo(screen, origin, screen.pointAt(glm::clamp(screen.positionOf(origin), -edge, edge), depth));
}

vec2 Gizmo::positionOf(vec3 offset) const {
    return m_screen.positionOf(m_centre +
                               offset * (m_screen.pixel * m_screen.slope * m_screen.depthOf(m_centre)));
}

std::vector<ScreenLine> Gizmo::arrowLines(GizmoHandle arrow) const {
    // Hide an arrow that points at the camera: it would be a dot, with no direction to drag along.
    if (std::abs(glm::dot(arrow.direction(), towardEye())) > 0.97f)
        return {};
    const vec2 centre = positionOf(vec3(0));
    const vec2 tip = positionOf(arrowPixels * arrow.direction());
    const vec2 along = m_screen.pixel * glm::normalize(tip - centre);
    std::vector<ScreenLine> lines{{centre + (gizmoCentrePixels + 5) * along, tip - 4.0f * along, 2.2f}};
    for (const float side : {-4.2f, -2.8f, -1.4f, 1.4f, 2.8f, 4.2f})
        lines.push_back({tip - 13.0f * along + side * vec2(-along.y, along.x), tip, 2});
    return lines;
}

std::vector<ScreenLine> Gizmo::ringLines(GizmoHandle ring) const {
    const bool isDial = std::abs(glm::dot(ring.direction(), towardEye())) > dialFacing;
    std::vector<ScreenLine> lines;
    for (int step = 0; step < gizmoRingSides; ++step) {
        if (isDial || glm::dot(onRing(ring, step) + onRing(ring, step + 1), towardEye()) > -0.1f)
            lines.push_back({positionOf(ringPixels * onRing(ring, step)),
                             positionOf(ringPixels * onRing(ring, step + 1)), 2});
    }
    return lines;
}

std::vector<ScreenLine> Gizmo::linesOf(GizmoHandle handle) const {
    if (handle.kind == HandleKind::Centre)
        return {{positionOf(vec3(0)), positionOf(vec3(0)), 2 * gizmoCentrePixels - 3}};
    return handle.kind == HandleKind::Arrow ? arrowLines(handle) : ringLines(handle);
}

std::optional<GizmoHandle> Gizmo::handleAt(vec2 position) const {
    if (glm::distance(position, positionOf(vec3(0))) < (gizmoCentrePixels + 3) * m_screen.pixel)
        return GizmoHandle();
    std::optional<GizmoHandle> found;
    float nearest = gizmoGripPixels * m_screen.pixel;
    for (const GizmoHandle handle : gizmoHandles) {
        for (const ScreenLine& line : linesOf(handle)) {
            // Prefer a ring where it overlaps an arrow, since the arrow can still be picked by its head.
            const float bias = handle.kind == HandleKind::Arrow ? m_screen.pixel : 0;
            if (const float distance = distanceToLine(position, line) + bias; distance < nearest) {
                nearest = distance;
                found = handle;
            }
        }
    }
    return found;
}

std::vector<ScreenLine> Gizmo::lines(std::optional<GizmoHandle> lit, bool isAlone) const {
    if (m_screen.depthOf(m_centre) <= 0)
        return {};
    std::vector<ScreenLine> all;
    if (const vec2 origin = m_screen.positionOf(m_origin);
        glm::distance(origin, positionOf(vec3(0))) > m_screen.pixel)
        all.push_back({origin, positionOf(vec3(0)), 1, bytesOf(theme::text, 110)});
    for (const GizmoHandle handle : gizmoHandles) {
        if (isAlone && handle != lit && handle.kind != HandleKind::Centre)
            continue;
        const QColor own = handle.kind == HandleKind::Centre ? theme::text : axisColors[handle.axis];
        for (ScreenLine line : linesOf(handle)) {
            line.color = bytesOf(handle == lit ? QColor(0xff, 0xe0, 0x70) : own);
            line.width += handle == lit ? 1 : 0;
            all.push_back(line);
        }
    }
    return outlined(all);
}

std::optional<vec3> Gizmo::shift(GizmoHandle handle, vec2 from, vec2 to) const {
    const float depth = m_screen.depthOf(m_centre);
    if (handle.kind == HandleKind::Centre)
        return m_screen.pointAt(to, depth) - m_screen.pointAt(from, depth);
    // Where the ray meets the plane that holds the axis and faces the eye as well as it can.
    const vec3 axis = handle.direction();
    const vec3 normal = towardEye() - axis * glm::dot(towardEye(), axis);
    const auto along = [&](vec2 position) -> std::optional<float> {
        const vec3 ray = m_screen.rayThrough(position);
        const float approach = glm::dot(ray, normal);
        if (approach > -0.01f)
            return std::nullopt;
        return glm::dot(ray, axis) * glm::dot(m_centre - m_screen.eye, normal) / approach;
    };
    const std::optional<float> start = along(from);
    const std::optional<float> end = along(to);
    return start && end ? std::optional(axis * (*end - *start)) : std::nullopt;
}

float Gizmo::turn(GizmoHandle ring, vec2 from, vec2 to) const {
    const vec2 centre = positionOf(vec3(0));
    const float facing = glm::dot(ring.direction(), towardEye());
    if (std::abs(facing) > dialFacing) {
        const vec2 a = from - centre;
        const vec2 b = to - centre;
        // The screen's y is down, so this angle is clockwise.
        return -glm::sign(facing) * glm::degrees(std::atan2(a.x * b.y - a.y * b.x, glm::dot(a, b)));
    }
    const vec2 way =
        glm::normalize(positionOf(glm::cross(ring.direction(), towardEye()) * ringPixels) - centre);
    return glm::degrees(glm::dot(to - from, way) / (wheelPixels * m_screen.pixel));
}

vec3 anglesNear(const mat3& rotation, vec3 previous) {
    const float level = std::hypot(rotation[0][0], rotation[0][1]);
    const float y = std::atan2(-rotation[0][2], level);
    // In gimbal lock (90° about Y), X and Z turn about the same axis, so Z keeps its previous value.
    const float z = level > 1e-3f ? std::atan2(rotation[0][1], rotation[0][0]) : glm::radians(previous.z);
    const mat3 rest = glm::mat3_cast(glm::angleAxis(-z, vec3(0, 0, 1))) * rotation;
    const vec3 first = glm::degrees(vec3(std::atan2(-rest[2][1], rest[1][1]), y, z));
    const auto wound = [&](vec3 angles) {
        return angles + 360.0f * glm::round((previous - angles) / 360.0f);
    };
    const vec3 one = wound(first);
    const vec3 other = wound(vec3(first.x + 180, 180 - first.y, first.z + 180));
    return glm::distance(one, previous) <= glm::distance(other, previous) ? one : other;
}

} // namespace coif
