#include "widgets/tools/grooming/stroke_path.h"

#include "widgets/model/session/edit_queue.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace coif {
namespace {

constexpr float spacingInRadii = 0.25f;
/// Two points lie across a gap if they are this many spacings apart, which on unbroken skin takes a view
/// within ten degrees of edge-on. Any nearer, their own dabs cover what is between them.
constexpr float gapInSpacings = 6;

} // namespace

StrokePath::StrokePath(EditQueue& queue, Picker picker, StrokeRequest brush, StrokeDepth rule, float radius,
                       float depth)
    : m_queue(queue), m_picker(std::move(picker)), m_brush(std::move(brush)), m_rule(rule),
      m_spacing(spacingInRadii * radius), m_depth(depth) {}

std::optional<float> StrokePath::depthAt(vec2 position) const {
    if (m_rule == StrokeDepth::Level)
        return m_depth;
    const std::optional<float> skin = m_picker.skinDepth(position);
    return m_rule == StrokeDepth::Skin ? skin : skin.value_or(m_depth);
}

void StrokePath::moveTo(vec2 position, std::optional<float> pressure) {
    m_latest = {position, pressure};
    if (!m_sampled) {
        sample(*m_latest);
        return;
    }
    const Place from = *m_sampled;
    const float travel = glm::distance(from.position, position);
    // Skip tiny moves, which are hand tremor, unless the pen's pressure has risen.
    const bool bearsDown = pressure && *pressure > *from.pressure + 0.1f;
    if (travel < m_spacing / 3 && !bearsDown)
        return;
    const int steps = std::max(int(std::ceil(travel / m_spacing)), 1);
    for (int step = 1; step <= steps; ++step) {
        const float share = float(step) / float(steps);
        sample({glm::mix(from.position, position, share),
                pressure ? std::optional(std::lerp(*from.pressure, *pressure, share)) : std::nullopt});
    }
}

void StrokePath::finish() {
    if (m_latest && m_latest->position != m_sampled->position)
        sample(*m_latest);
}

void StrokePath::sample(const Place& place) {
    m_sampled = place;
    const std::optional<float> depth = depthAt(place.position);
    if (!depth) {
        m_run.reset();
        return;
    }
    m_depth = *depth;
    const vec3 point = m_picker.pointAt(place.position, m_depth);
    if (!m_run || glm::distance(point, m_run->stroke.points.back()) >
                      m_picker.metres(gapInSpacings * m_spacing, m_depth))
        m_run = std::make_shared<Stretch>(Stretch{m_brush});
    m_run->stroke.points.push_back(point);
    if (place.pressure)
        m_run->stroke.pressures.push_back(*place.pressure);

    if (std::exchange(m_run->isQueued, true))
        return;
    m_queue.addToStroke([run = m_run] {
        Request request = requests::stroke(run->stroke);
        run->stroke.done = run->stroke.points.size();
        run->isQueued = false;
        return request;
    });
}

} // namespace coif
