#include "core/brushes/grab.h"

#include "core/base/parallel.h"
#include "core/groom/curves/polyline.h"

#include <algorithm>

namespace coif {
namespace {

/// The place on an allowed guide that is nearest to a point, if any is within `radius`.
std::optional<GuideHold> nearestHold(const Guides& guides, const GuideFilter& filter, vec3 point,
                                     float radius) {
    std::optional<GuideHold> nearest;
    for (std::size_t i = 0; i < guides.count(); ++i) {
        if (!allows(filter, i) || guides.frozen[i] >= 1)
            continue;
        const GuideCurve curve(guides, i);
        if (const LinePlace place = nearestOnLine(curve.line(), point); place.distance < radius) {
            radius = place.distance;
            nearest = GuideHold{i, place.metres / (lengthOfLine(curve.line()) + 1e-20f)};
        }
    }
    return nearest;
}

/// Drags one point of a guide by `move`, as that of a rope that is fixed at `anchor`. The part beyond the
/// point keeps its shape.
void pullRope(GuideCurve& curve, std::size_t anchor, std::size_t held, vec3 move) {
    const GuideCurve old = curve;
    const auto keepApart = [&](std::size_t point, std::size_t from) {
        const float step = glm::distance(old.points[point], old.points[from]);
        curve.points[point] = curve.points[from] +
                              step * normalizeOr(curve.points[point] - curve.points[from],
                                                 normalizeOr(old.points[point] - old.points[from], vec3(0)));
    };
    // Spreading the move toward the root bends the rope in an arc. Then FABRIK restores its length.
    for (std::size_t k = anchor + 1; k <= held; ++k) {
        const float share = float(k - anchor) / float(held - anchor);
        curve.points[k] += move * share * std::sqrt(share);
    }
    for (int round = 0; round < 6; ++round) {
        curve.points[held] = old.points[held] + move;
        for (std::size_t k = held - 1; k > anchor; --k)
            keepApart(k, k + 1);
        for (std::size_t k = anchor + 1; k <= held; ++k)
            keepApart(k, k - 1);
    }
    // The bend at the hold is shared with the next few points, so that it leaves no kink.
    const vec3 shift = curve.points[held] - old.points[held];
    const vec3 bend = curve.points[held] - curve.points[held - 1] - (old.points[held] - old.points[held - 1]);
    for (std::size_t k = held + 1; k < curve.count; ++k)
        curve.points[k] += shift + bend * (1 - std::pow(0.5f, float(k - held)));
}

/// One hand on some guides: the stroke itself, or its mirror image.
class Hand {
public:
    Hand(const GroomGeometry& geometry, const Stroke& stroke, GuideHold hold, std::vector<vec3> path)
        : m_geometry(geometry), m_stroke(stroke), m_start(pointOf(*geometry.guides, hold)),
          m_path(std::move(path)) {}

    GuideCurve dragged(std::size_t guide) const {
        GuideCurve curve(*m_geometry.guides, guide);
        const auto nearest = std::ranges::min_element(
            curve.line().subspan(1), {}, [&](vec3 point) { return glm::distance(point, m_start); });
        const auto held = std::size_t(&*nearest - curve.points.data());
        const std::size_t pinned = m_geometry.guides->pinnedPoints[guide] - 1;
        const vec3 first = curve.points[held];
        const float step = curve.metresAt(1);
        glsl::ObstacleKernel obstacles = m_geometry.obstacles->kernel();
        for (const vec3 place : m_path) {
            const vec3 target = first + strengthOn(guide) * (place - m_start);
            // Short moves cannot jump through the skin.
            const int moves = 1 + int(std::min(glm::distance(target, curve.points[held]) / step, 32.0f));
            for (int left = moves; left > 0; --left) {
                GuideCurve pulled = curve;
                pullRope(pulled, pinned < held ? pinned : 0, held,
                         (target - curve.points[held]) / float(left));
                curve.follow(
                    pulled.points,
                    curve.clearances(0.012f * std::min(curve.length, m_geometry.meshSize), 0.3f, obstacles),
                    obstacles);
            }
        }
        return curve;
    }

    /// Moves the points near the hold, and the nearest the most.
    std::vector<vec3> stretched(std::size_t guide) const {
        const GuideCurve curve(*m_geometry.guides, guide);
        std::vector<vec3> line(curve.line().begin(), curve.line().end());
        // However small the brush is, it moves the point that is nearest.
        const float slack = 0.5f * curve.metresAt(1);
        for (std::size_t k = 1; k < line.size(); ++k)
            line[k] += (m_path.back() - m_start) * strengthOn(guide) *
                       m_stroke.weightAt(glm::distance(line[k], m_start) - slack);
        return line;
    }

private:
    float strengthOn(std::size_t guide) const {
        return m_stroke.strength * (1 - m_geometry.guides->frozen[guide]);
    }

    const GroomGeometry& m_geometry;
    const Stroke& m_stroke;
    vec3 m_start;
    std::vector<vec3> m_path;
};

std::size_t twinOf(const GroomGeometry& geometry, const mat4& mirror, std::size_t guide) {
    const std::vector<Root>& roots = geometry.generated->roots;
    const vec3 image = transformPoint(mirror, roots[guide].position);
    return std::size_t(std::ranges::min_element(
                           roots, {}, [&](const Root& root) { return glm::distance(root.position, image); }) -
                       roots.begin());
}

} // namespace

vec3 pointOf(const Guides& guides, GuideHold hold) {
    const GuideCurve curve(guides, hold.guide);
    return pointAlong(curve.line(), hold.share * lengthOfLine(curve.line()));
}

std::vector<std::size_t> clumpAround(const GroomGeometry& geometry, GuideHold hold, float radius) {
    const Guides& guides = *geometry.guides;
    const std::vector<Root>& roots = geometry.generated->roots;
    const vec3 point = pointOf(guides, hold);
    std::vector<std::size_t> clump{hold.guide};
    for (std::size_t i = 0; i < guides.count(); ++i) {
        if (i == hold.guide || roots[i].section != roots[hold.guide].section)
            continue;
        if (guides.kinds[i] == GuideKind::Woven ||
            (glm::distance(roots[i].position, roots[hold.guide].position) < radius &&
             nearestOnLine(GuideCurve(guides, i).line(), point).distance < radius))
            clump.push_back(i);
    }
    return clump;
}

void dragGuides(const GrownGroom& groom, const GuideBrush& brush, const Stroke& stroke, LayerWriter& writer) {
    const GroomGeometry& geometry = *groom.geometry;
    const Guides& guides = *geometry.guides;
    const bool stretches = std::get<HoldsGuides>(brush.row.effect).stretches;
    const std::size_t first = std::max<std::size_t>(stroke.done, 1) - 1;
    const vec3 pressed = stroke.points[first].position;
    const std::optional<GuideHold> hold =
        brush.hold ? brush.hold : nearestHold(guides, brush.filter, pressed, stroke.radius);
    if (!hold || first + 1 == stroke.points.size())
        return;

    // A hold that is given goes to the stroke's points. One that was found keeps its offset from them.
    std::vector<vec3> path;
    for (const StrokePoint& point : std::span(stroke.points).subspan(first + 1))
        path.push_back(point.position + (brush.hold ? vec3(0) : pointOf(guides, *hold) - pressed));
    std::vector<std::size_t> held;
    for (std::size_t i = 0; i < brush.filter.size(); ++i) {
        if (brush.filter[i])
            held.push_back(i);
    }
    if (brush.filter.empty())
        held = stretches ? std::vector{hold->guide} : clumpAround(geometry, *hold, stroke.radius);

    const auto apply = [&](const Hand& hand, std::span<const std::size_t> some) {
        parallelFor(some.size(), [&](std::size_t i) {
            const GuideCurve old(guides, some[i]);
            if (guides.frozen[some[i]] >= 1)
                return;
            if (!stretches)
                writer.setShape(some[i], hand.dragged(some[i]));
            else if (const std::vector<vec3> line = hand.stretched(some[i]);
                     !std::ranges::equal(line, old.line()))
                writer.setPath(some[i], splineThrough(line, 4));
        });
    };
    if (stroke.mirror) {
        std::vector<std::size_t> twins;
        for (const std::size_t guide : held) {
            if (const std::size_t twin = twinOf(geometry, *stroke.mirror, guide);
                std::ranges::count(twins, twin) == 0)
                twins.push_back(twin);
        }
        const GuideHold twinHold{twinOf(geometry, *stroke.mirror, hold->guide), hold->share};
        std::vector<vec3> images = path;
        for (vec3& image : images)
            image = pointOf(guides, twinHold) + mat3(*stroke.mirror) * (image - pointOf(guides, *hold));
        apply(Hand(geometry, stroke, twinHold, std::move(images)), twins);
    }
    apply(Hand(geometry, stroke, *hold, std::move(path)), held);
}

} // namespace coif
