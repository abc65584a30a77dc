#include "widgets/tools/lamp_marks.h"

#include "widgets/common/theme.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

constexpr float lampEdgePixels = 18;
constexpr float lampRingPixels = 8;
constexpr int lampRingSides = 24;
constexpr float lampLineWidth = 1.5f;

} // namespace

LampMarks::LampMarks(const Camera& camera, QSize viewport)
    : m_screen(camera, viewport.height()), m_near(0.02f * glm::distance(camera.eye, camera.target)),
      m_edge(m_screen.pixel *
             glm::max(0.5f * vec2(viewport.width(), viewport.height()) - lampEdgePixels, 1.0f)) {}

LampMarks::Place LampMarks::placeOf(vec3 point) const {
    const vec3 view = transformPoint(m_screen.toView, point);
    if (view.z > m_near && glm::all(glm::lessThanEqual(glm::abs(m_screen.projected(view)), m_edge)))
        return {m_screen.projected(view), true};
    const vec2 aside(normalizeOr(vec3(view.x, view.y, 0), vec3(0, -1, 0)));
    return {aside / std::max(std::abs(aside.x) / m_edge.x, std::abs(aside.y) / m_edge.y), false};
}

float LampMarks::pixelsFrom(vec3 point, vec2 position) const {
    return glm::distance(placeOf(point).position, position) / m_screen.pixel;
}

vec3 LampMarks::shifted(vec3 point, vec2 shift) const {
    return point +
           vec3(shift * m_screen.slope * transformPoint(m_screen.toView, point).z, 0) * mat3(m_screen.toView);
}

void LampMarks::addRing(vec2 centre, float pixels, Rgba color) {
    for (int i = 0; i < lampRingSides; ++i) {
        m_lines.push_back({centre + pixels * m_screen.pixel * aroundCircle(i, lampRingSides),
                           centre + pixels * m_screen.pixel * aroundCircle(i + 1, lampRingSides),
                           lampLineWidth, color});
    }
}

void LampMarks::addWorldLine(vec3 start, vec3 end, Rgba color) {
    vec3 nearer = transformPoint(m_screen.toView, start);
    vec3 further = transformPoint(m_screen.toView, end);
    if (nearer.z > further.z)
        std::swap(nearer, further);
    if (further.z <= m_near)
        return;
    if (nearer.z < m_near)
        nearer = glm::mix(nearer, further, (m_near - nearer.z) / (further.z - nearer.z));
    m_lines.push_back({m_screen.projected(nearer), m_screen.projected(further), 1, color});
}

void LampMarks::addLamp(const Lamp& lamp, bool isChosen) {
    const Place place = placeOf(lamp.position);
    const Rgba color = bytesOf(isChosen ? theme::accent : place.isInView ? theme::text : theme::muted);
    const auto addStroke = [&](vec2 fromPixels, vec2 toPixels) {
        m_lines.push_back({place.position + m_screen.pixel * fromPixels,
                           place.position + m_screen.pixel * toPixels, lampLineWidth, color});
    };
    const vec3 rgb = lamp.color.rgb;
    const Color hue{rgb / std::max({rgb.r, rgb.g, rgb.b, 1e-6f})};
    m_lines.push_back({place.position, place.position, lampRingPixels, bytesOf(theme::toDisplay(hue))});
    addRing(place.position, lampRingPixels, color);

    if (!place.isInView) {
        const vec2 out = glm::normalize(place.position);
        for (const float side : {-4.0f, 4.0f})
            addStroke(11.5f * out + side * vec2(-out.y, out.x), 15.5f * out);
    } else if (lamp.type == LampType::Point) {
        constexpr int rays = 8;
        for (int i = 0; i < rays; ++i)
            addStroke(11.5f * aroundCircle(i, rays), 14.5f * aroundCircle(i, rays));
    } else {
        const vec3 view = transformPoint(m_screen.toView, lamp.position);
        const vec3 shine = mat3(m_screen.toView) * lamp.direction;
        const vec2 way(normalizeOr(vec3(vec2(shine) - vec2(view) * (shine.z / view.z), 0), vec3(0, 1, 0)));
        for (const float side : {-0.5f, 0.0f, 0.5f}) {
            const vec2 ray = glm::normalize(way + side * vec2(-way.y, way.x));
            addStroke(11.5f * ray, 20.0f * ray);
        }
    }
}

void LampMarks::addAim(const Lamp& lamp, vec3 aim) {
    constexpr int sides = 48;
    constexpr int edges = 4;
    const float reach = glm::distance(lamp.position, aim);
    const vec3 axis = normalizeOr(lamp.direction, vec3(0, -1, 0));
    const vec3 across = normalizeOr(glm::cross(axis, vec3(0, 1, 0)), vec3(1, 0, 0));
    const float half = glm::radians(lamp.angle) / 2;
    const auto onRim = [&](int step) {
        const vec2 around = std::sin(half) * aroundCircle(step, sides);
        return lamp.position +
               reach * (std::cos(half) * axis + around.x * across + around.y * glm::cross(axis, across));
    };
    const Rgba faint = bytesOf(theme::accent, 130);
    for (int i = 0; i < sides; ++i) {
        addWorldLine(onRim(i), onRim(i + 1), faint);
        if (i % (sides / edges) == 0)
            addWorldLine(lamp.position, onRim(i), faint);
    }
    addWorldLine(lamp.position, aim, bytesOf(theme::accent));
    if (const Place place = placeOf(aim); place.isInView) {
        addRing(place.position, 6, bytesOf(theme::accent));
        m_lines.push_back({place.position, place.position, 3, bytesOf(theme::accent)});
    }
}

} // namespace coif
