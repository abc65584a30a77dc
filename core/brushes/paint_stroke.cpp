#include "core/brushes/paint_stroke.h"

#include "core/base/parallel.h"
#include "core/brushes/blur.h"
#include "core/brushes/footprint.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/surface/face_painter.h"

namespace coif {

namespace {

/// The edge length to which triangles are subdivided at a hard brush's rim, in brush radii. The rim is at
/// most two such edges wide.
constexpr float hardEdge = 1.0f / 12;

/// The number of touches that are painted in one pass over their triangles.
constexpr std::size_t touchesAtOnce = 8;

/// The local means of a map's value and, for the dye, of its opacity. Smoothing fades the edge of dye,
/// whereas it leaves any other map opaque.
struct PaintBlur {
    Blur value;
    std::optional<Blur> opacity;
};

class Painter {
public:
    Painter(const GrownGroom& groom, const PaintBrush& brush, const Stroke& stroke)
        : m_groom(groom), m_surface(*groom.geometry->surface), m_brush(brush), m_stroke(stroke),
          m_map(groom.geometry->paintAndSculpt.channels(brush.map)[brush.channel]),
          // A hard brush paints the vertices just outside it too, so that all within its radius is covered.
          m_margin(hardEdge * stroke.radius * std::max(1 - 4 * stroke.falloff, 0.0f)),
          m_reach(stroke.radius + m_margin) {}

    std::optional<PaintMap> run(const Progress& progress) {
        std::vector<Touch> touches;
        Bounds covered;
        for (std::size_t i = m_stroke.done; i < m_stroke.points.size(); ++i) {
            for (const Touch& touch : touchesTo(m_surface, m_stroke, i, m_reach)) {
                touches.push_back(touch);
                covered.add(touch.sweep.middle());
            }
        }
        if (touches.empty())
            return std::nullopt;
        recallEarlier(covered);
        // Smoothing takes one touch at a time, since each reads what the previous one wrote.
        const std::size_t batch = blurs() ? 1 : touchesAtOnce;
        for (std::size_t first = 0; first < touches.size(); first += batch) {
            progress.throwIfCancelled();
            apply(std::span(touches).subspan(first, std::min(batch, touches.size() - first)));
        }
        return m_map;
    }

private:
    bool blurs() const { return std::holds_alternative<BlursPaint>(m_brush.row.effect); }

    void recallEarlier(const Bounds& covered) {
        for (std::size_t i = 0; i < m_stroke.done && !blurs(); ++i) {
            const Sweep whole{m_stroke.points[std::max<std::size_t>(i, 1) - 1], m_stroke.points[i]};
            const Bounds near = covered.expanded(3 * m_reach + whole.length());
            if (!near.contains(whole.middle()) &&
                !(m_stroke.mirror && near.contains(m_stroke.mirrored(whole).middle())))
                continue;
            for (const Touch& touch : touchesTo(m_surface, m_stroke, i, m_reach))
                m_earlier.push_back(touch.sweep);
        }
    }

    float coverage(std::span<const Sweep> sweeps, vec3 point) const {
        float best = 0;
        for (const Sweep& sweep : sweeps) {
            const StrokePoint nearest = sweep.nearestTo(point);
            const float distance = glm::distance(point, nearest.position) - m_margin;
            best = std::max(best, m_stroke.strength * nearest.pressure * m_stroke.weightAt(distance));
        }
        return m_brush.row.speckles() ? best * m_stroke.speckleAt(point) : best;
    }

    std::optional<float> finest(std::span<const Sweep> sweeps,
                                const std::array<PaintVertex, 3>& piece) const {
        const auto [centre, size] = sphereAround(piece[0].position, piece[1].position, piece[2].position);
        float distance = std::numeric_limits<float>::max();
        for (const Sweep& sweep : sweeps)
            distance = std::min(distance, glm::distance(centre, sweep.nearestTo(centre).position));
        if (distance - size > m_reach)
            return std::nullopt;
        if (blurs())
            return m_stroke.radius / 6;
        if (m_brush.row.speckles())
            return m_stroke.radius * hardEdge;
        const bool isInCore = distance + size < m_reach - m_stroke.falloff * m_stroke.radius;
        return m_stroke.radius * (isInCore ? 1 : std::max(0.2f * m_stroke.falloff, hardEdge));
    }

    float valueAt(uint32_t triangle, vec2 barycentric, vec2 paint) const {
        return m_map.over(paint,
                          paint.y < 1 ? valueBelowPaint(m_groom, m_brush.map, triangle, barycentric) : 0);
    }

    /// Adds samples of a part of a triangle to `blur`, subdividing until the pieces are small compared with
    /// the brush.
    void sample(PaintBlur& blur, const Touch& touch, uint32_t triangle, const std::array<vec2, 3>& part,
                float area) const {
        const Mesh& mesh = m_surface.mesh();
        std::array<vec3, 3> corners{};
        std::ranges::transform(part, corners.begin(), [&](vec2 at) {
            return interpolate(mesh.positions, mesh.triangles[triangle], at);
        });
        const auto [centre, size] = sphereAround(corners[0], corners[1], corners[2]);
        if (glm::distance(centre, touch.sweep.middle()) - size > blurReach(touch))
            return;
        if (size <= m_stroke.radius / 8 || area < 1e-4f * m_stroke.radius * m_stroke.radius) {
            const vec2 at = (part[0] + part[1] + part[2]) / 3.0f;
            const vec2 paint = m_map.paintAt(triangle, at);
            blur.value.add(centre, valueAt(triangle, at, paint), area);
            if (blur.opacity)
                blur.opacity->add(centre, paint.y, area);
            return;
        }
        const uint32_t from = longestEdge(corners[0], corners[1], corners[2]);
        for (const uint32_t replaced : {from, (from + 1) % 3}) {
            std::array<vec2, 3> half = part;
            half[replaced] = 0.5f * (part[from] + part[(from + 1) % 3]);
            sample(blur, touch, triangle, half, 0.5f * area);
        }
    }

    float blurReach(const Touch& touch) const { return 1.5f * m_stroke.radius + 0.5f * touch.sweep.length(); }

    PaintBlur blurAround(const Touch& touch) const {
        PaintBlur blur{Blur(Bounds{touch.sweep.middle(), touch.sweep.middle()}.expanded(blurReach(touch)),
                            m_stroke.radius / 3)};
        if (m_brush.map.isDye())
            blur.opacity = blur.value;
        const Mesh& mesh = m_surface.mesh();
        for (const uint32_t triangle : footprintOf(m_surface, touch, 1.5f * m_stroke.radius))
            sample(blur, touch, triangle, {vec2(0, 0), vec2(1, 0), vec2(0, 1)},
                   glm::length(areaVector(mesh, mesh.triangles[triangle])));
        return blur;
    }

    Paint smoothed(const PaintBlur& blur, const Sweep& sweep, uint32_t triangle,
                   const PaintVertex& vertex) const {
        const float travel = sweep.length() > 0 ? std::min(2 * sweep.length() / m_stroke.radius, 1.0f) : 1;
        const vec2 old = vertex.paint.exact();
        const float value = valueAt(triangle, vertex.barycentric, old);
        const float mean = blur.value.at(vertex.position, value);
        const float opacity = blur.opacity ? blur.opacity->at(vertex.position, old.y) : 1;
        // Leave the paint alone where the map is already smooth, so that unpainted skin still follows the
        // masks.
        if (std::abs(mean - value) < 0.002f && (!blur.opacity || std::abs(opacity - old.y) < 0.002f))
            return vertex.paint;
        return Paint::rounded(
            glm::mix(old, vec2(mean, opacity), travel * coverage({&sweep, 1}, vertex.position)));
    }

    Paint painted(std::span<const Sweep> sweeps, std::span<const Sweep> earlier,
                  const PaintVertex& vertex) const {
        const float now = coverage(sweeps, vertex.position);
        const float before = now > 0 && now < 1 ? coverage(earlier, vertex.position) : 0;
        if (now <= before)
            return vertex.paint;
        const vec2 target = std::get<LaysPaint>(m_brush.row.effect).paint(m_brush.value);
        // This opacity, composited over the stroke so far, raises its coverage from `before` to `now`.
        return Paint::rounded(glm::mix(vertex.paint.exact(), target, (now - before) / (1 - before)));
    }

    void apply(std::span<const Touch> touches) {
        // Each entry has a triangle in its high 32 bits and the index of a touch in its low 32 bits.
        std::vector<uint64_t> reached;
        Bounds covered;
        for (std::size_t i = 0; i < touches.size(); ++i) {
            covered.add(Bounds{touches[i].sweep.middle(), touches[i].sweep.middle()}.expanded(
                touches[i].sweep.length()));
            for (const uint32_t triangle : footprintOf(m_surface, touches[i], m_reach))
                reached.push_back(uint64_t(triangle) << 32 | i);
        }
        std::ranges::sort(reached);
        std::vector<std::size_t> starts;
        for (std::size_t i = 0; i < reached.size(); ++i) {
            if (i == 0 || reached[i] >> 32 != reached[i - 1] >> 32)
                starts.push_back(i);
        }
        starts.push_back(reached.size());

        std::vector<Sweep> earlier;
        std::ranges::copy_if(m_earlier, std::back_inserter(earlier), [&](const Sweep& sweep) {
            return covered.expanded(2 * m_reach + sweep.length()).contains(sweep.middle());
        });
        const std::optional<PaintBlur> blur = blurs() ? std::optional(blurAround(touches[0])) : std::nullopt;

        std::vector<SparseArray<PaintedFace>::Change> changes(starts.size() - 1);
        parallelFor(changes.size(), [&](std::size_t i) {
            const auto triangle = uint32_t(reached[starts[i]] >> 32);
            std::array<Sweep, touchesAtOnce> buffer{};
            const std::span<Sweep> sweeps = std::span(buffer).first(starts[i + 1] - starts[i]);
            for (std::size_t k = 0; k < sweeps.size(); ++k)
                sweeps[k] = touches[uint32_t(reached[starts[i] + k])].sweep;
            const Repaint repaint{[&](const auto& piece) { return finest(sweeps, piece); },
                                  [&](const PaintVertex& vertex) {
                                      return blur ? smoothed(*blur, sweeps[0], triangle, vertex)
                                                  : painted(sweeps, earlier, vertex);
                                  }};
            changes[i] = {triangle, repaintFace(m_surface, m_map, triangle, repaint)};
        });
        std::erase_if(changes,
                      [&](const auto& change) { return change.item == m_map.faces.item(change.index); });
        m_map.faces = m_map.faces.with(std::move(changes));
        for (const Touch& touch : touches)
            m_earlier.push_back(touch.sweep);
    }

    const GrownGroom& m_groom;
    const Surface& m_surface;
    const PaintBrush& m_brush;
    const Stroke& m_stroke;
    PaintMap m_map;
    float m_margin;
    float m_reach;
    std::vector<Sweep> m_earlier;
};

} // namespace

std::optional<PaintMap> paintStroke(const GrownGroom& groom, const PaintBrush& brush, const Stroke& stroke,
                                    const Progress& progress) {
    return Painter(groom, brush, stroke).run(progress);
}

} // namespace coif
