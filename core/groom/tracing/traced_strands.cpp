#include "core/groom/tracing/traced_strands.h"

#include "core/base/error.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/kernel/glsl.h"
#include "core/groom/roots/strand_fit.h"
#include "core/groom/tracing/hair_lines.h"

#include <algorithm>
#include <map>

namespace coif {
namespace {

/// A place on the skin from which a strand is traced.
struct Follicle {
    vec3 position;
    vec3 normal;
    float cover; ///< How far above it the outermost layer of the mesh lies.
};

/// Evenly spaced places on the skin under the hair. With `scalpDepths`, only inside the hairline.
std::vector<Follicle> folliclesUnder(const Mesh& hair, const Surface& surface, float radius,
                                     std::span<const float> scalpDepths) {
    const Mesh& skin = surface.mesh();
    const float cell = 0.1f * radius;
    const Bounds reach = hair.bounds.expanded(0.3f * radius);
    // The sample that is nearest to the middle of each cube.
    std::map<std::array<int, 3>, std::pair<float, TrianglePoint>> cubes;
    for (uint32_t index = 0; index < skin.triangles.size(); ++index) {
        const uvec3 triangle = skin.triangles[index];
        const float side = std::max(glm::distance(skin.positions[triangle.x], skin.positions[triangle.y]),
                                    glm::distance(skin.positions[triangle.x], skin.positions[triangle.z]));
        const int steps = 1 + int(std::min(2 * side / cell, 64.0f));
        for (int i = 0; i < steps; ++i) {
            for (int k = 0; i + k < steps; ++k) {
                const vec2 barycentric = (vec2(i, k) + 1.0f / 3) / float(steps);
                const vec3 position = interpolate(skin.positions, triangle, barycentric);
                const vec3 depths =
                    scalpDepths.empty()
                        ? vec3(1)
                        : vec3(scalpDepths[triangle.x], scalpDepths[triangle.y], scalpDepths[triangle.z]);
                if (!reach.contains(position) ||
                    glm::dot(depths, vec3(1 - barycentric.x - barycentric.y, barycentric)) < 0)
                    continue;
                const vec3 place = (position - reach.min) / cell;
                const ivec3 cube(place);
                const std::pair sample(glm::length(place - vec3(cube) - 0.5f),
                                       TrianglePoint{position, index, barycentric});
                auto& best = cubes.try_emplace({cube.x, cube.y, cube.z}, sample).first->second;
                best = sample.first < best.first ? sample : best;
            }
        }
    }
    const TriangleTree tree(hair.positions, hair.triangles);
    std::vector<Follicle> follicles;
    for (const auto& [cube, best] : cubes) {
        const auto& [offCentre, place] = best;
        const vec3 normal = surface.normalAt(place.triangle, place.barycentric);
        const float highest = (scalpDepths.empty() ? 0.3f : 0.7f) * radius;
        const std::optional<TrianglePoint> above =
            tree.castRay(place.position + highest * normal, -normal, highest);
        if (offCentre < 0.6f && (above || tree.closest(place.position, 0.06f * radius)))
            follicles.push_back(
                {place.position, normal, above ? glm::distance(above->position, place.position) : 0});
    }
    return follicles;
}

/// Joins follicles and lines into strands, so that each follicle and each line has one.
class StrandTracer {
public:
    StrandTracer(std::vector<HairLine> lines, const TracedScalp& scalp)
        : m_lines(std::move(lines)), m_scalp(scalp), m_uses(m_lines.size()), m_search(pointsOfLines()) {}

    void growFrom(const Follicle& follicle) {
        // Follicles share out the layers above them.
        const float height =
            follicle.cover * (0.4f + 0.6f * glsl::unitFloat(glsl::hashBits(uint32_t(m_strands.size()))));
        std::array<uint32_t, NearestPoints::mostNeighbours> found{};
        const auto [line, first] = m_places[std::ranges::min(
            m_search.nearest(follicle.position + height * follicle.normal, found), {}, [&](uint32_t point) {
                const auto [index, k] = m_places[point];
                return std::tuple(m_lines[index].hangs, k + 3 > m_lines[index].points.size(), m_uses[index]);
            })];
        std::vector<vec3> strand{follicle.position};
        follow(strand, line, first);
        finish(std::move(strand), line);
    }

    /// A line that starts away from the scalp gets there along the strand that passes nearest.
    void growUnusedLines(const Surface& surface) {
        std::vector<vec3> points;
        std::vector<std::pair<std::size_t, std::size_t>> places;
        for (std::size_t i = 0; i < m_strands.size(); ++i) {
            for (std::size_t k = 0; k < m_strands[i].size(); ++k) {
                points.push_back(m_strands[i][k]);
                places.emplace_back(i, k);
            }
        }
        const NearestPoints search(std::move(points));
        for (std::size_t line = 0; line < m_lines.size() && !places.empty(); ++line) {
            if (m_uses[line] > 0)
                continue;
            const vec3 start = m_lines[line].points[0];
            std::vector<vec3> strand;
            if (!m_lines[line].hangs && m_scalp.distanceTo(start) < 0.35f * m_scalp.radius) {
                strand = {m_scalp.roots.point(m_scalp.roots.nearest(start))};
            } else {
                const auto [other, last] = places[search.nearest(start)];
                strand.assign(m_strands[other].begin(), m_strands[other].begin() + std::ptrdiff_t(last) + 1);
            }
            // No two guides may share a root.
            const vec3 jitter = vec3(glsl::unitFloats(glsl::hashBits(uint32_t(line)))) - 0.5f;
            strand[0] = surface.tree()
                            .closest(strand[0] + 0.1f * m_scalp.radius * jitter)
                            .value_or(TrianglePoint())
                            .position;
            follow(strand, line, 0);
            finish(std::move(strand), line);
        }
    }

    std::shared_ptr<const StrandSet> strands() const {
        const auto set = std::make_shared<StrandSet>();
        for (const std::vector<vec3>& strand : m_strands) {
            set->strands.points.insert(set->strands.points.end(), strand.begin(), strand.end());
            set->strands.offsets.push_back(uint32_t(set->strands.points.size()));
        }
        return set;
    }

private:
    std::vector<vec3> pointsOfLines() {
        std::vector<vec3> points;
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            for (std::size_t k = 0; k < m_lines[line].points.size(); ++k) {
                points.push_back(m_lines[line].points[k]);
                m_places.emplace_back(line, k);
            }
        }
        return points;
    }

    /// Goes on from the end of a strand along a line, and merges into it by degrees.
    void follow(std::vector<vec3>& strand, std::size_t line, std::size_t first) {
        ++m_uses[line];
        const std::vector<vec3>& points = m_lines[line].points;
        const vec3 offset = strand.back() - points[first];
        const float merging = std::min(0.8f * glm::length(offset) + 0.05f * m_scalp.radius,
                                       0.3f * lengthOfLine(std::span(points).subspan(first)) + 1e-20f);
        float metres = 0;
        for (std::size_t k = first + 1; k < points.size(); ++k) {
            metres += glm::distance(points[k - 1], points[k]);
            strand.push_back(points[k] + offset * std::exp(-metres / merging));
        }
        if (first + 1 == points.size())
            strand.push_back(points.back());
    }

    /// A strand that ends where lines start to hang, as at a tie, goes on along one of them.
    void finish(std::vector<vec3> strand, std::size_t line) {
        std::optional<std::size_t> next;
        float best = 0;
        const vec3 side = normalizeOr(strand[0] - strand.back(), vec3(0));
        const bool goesOn = !m_lines[line].hangs && m_scalp.distanceTo(strand.back()) < m_scalp.radius;
        for (std::size_t other = 0; goesOn && other < m_lines.size(); ++other) {
            const std::vector<vec3>& points = m_lines[other].points;
            const vec3 gap = (points[0] - strand.back()) / m_scalp.radius;
            if (!m_lines[other].hangs || glm::length(gap) > 0.45f)
                continue;
            // Neighbours keep to the same side of the tail, so that the hair between them does too.
            const float cost = 0.05f * float(m_uses[other]) + glm::length(gap) -
                               2 * glm::dot(side, (points[points.size() / 3] - strand.back()) /
                                                      m_scalp.radius * vec3(1, 0, 0));
            if (!next || cost < best) {
                next = other;
                best = cost;
            }
        }
        if (next)
            follow(strand, *next, 0);
        if (lengthOfLine(strand) > 0.02f * m_scalp.radius)
            m_strands.push_back(std::move(strand));
    }

    std::vector<HairLine> m_lines;
    const TracedScalp& m_scalp;
    std::vector<int> m_uses;
    std::vector<std::pair<std::size_t, std::size_t>> m_places; ///< The line and the index of each point.
    NearestPoints m_search;
    std::vector<std::vector<vec3>> m_strands;
};

/// How far the nearest quarter of a mesh's vertices are from the skin, as a share of its size.
float gapOf(const Mesh& hair, const mat3& placement, const Surface& surface) {
    const float size = hair.bounds.transformed(mat4(placement)).longestSide();
    const float skinSize = surface.head() ? 2 * surface.head()->radii.x : surface.mesh().bounds.longestSide();
    if (!(size > 0.2f * skinSize && size < 12 * skinSize))
        return 1;
    std::vector<float> gaps;
    for (std::size_t i = 0; i < hair.positions.size(); i += 1 + hair.positions.size() / 256) {
        const vec3 point = placement * hair.positions[i];
        gaps.push_back(
            glm::distance(point, surface.tree().closest(point).value_or(TrianglePoint()).position));
    }
    const auto quarter = gaps.begin() + std::ssize(gaps) / 4;
    std::ranges::nth_element(gaps, quarter);
    return *quarter / std::min(size, skinSize);
}

} // namespace

std::optional<mat3> placementOfHair(const Mesh& hair, const Surface& surface) {
    constexpr float furthestGap = 0.15f;
    const mat3 entityScale = glm::transpose(surface.turn()) * surface.stretch();
    std::optional<mat3> best;
    float least = furthestGap;
    for (const bool takesEntityScale : {true, false}) {
        for (const bool zUp : {false, true}) {
            for (const float unit : usualUnitsInMetres) {
                const mat3 placement =
                    surface.turn() * StrandPlacement{unit, zUp, takesEntityScale}.matrix(entityScale);
                // A mesh that was made with the head is tried first, and stays unless another fit is far
                // better.
                if (const float gap = gapOf(hair, placement, surface); gap < (best ? 0.25f : 1) * least) {
                    best = placement;
                    least = gap;
                }
            }
        }
    }
    return best;
}

SourceStrands traceStrands(const Mesh& hair, const GroomFields& fields, const Surface& surface,
                           const Progress& progress) {
    const Error offSkin(
        Text::tr("The mesh of hair in %1 does not lie on the skin. If it was made for this mesh, "
                 "check importScale and importZUp.")
            .arg(fields.source));
    const std::optional<mat3> placement =
        isPlacedByHand(fields)
            ? surface.stretch() * StrandPlacement{fields.importScale, fields.importZUp}.matrix(mat3(1))
            : placementOfHair(hair, surface);
    if (!placement)
        throw Error(offSkin);
    const Mesh placed = transformed(hair, mat4(*placement));

    const Head* head = surface.head();
    const float radius =
        head ? head->radii.x
             : 0.3f * std::min(placed.bounds.longestSide(), surface.mesh().bounds.longestSide());
    std::vector<Follicle> follicles;
    if (head)
        follicles = folliclesUnder(placed, surface, radius, head->scalpDepth);
    // A beard, or hair on anything but a head, grows from whatever skin it covers.
    if (constexpr std::size_t fewestOnScalp = 20; follicles.size() < fewestOnScalp)
        follicles = folliclesUnder(placed, surface, radius, {});
    if (follicles.empty())
        throw Error(offSkin);

    std::vector<vec3> positions(follicles.size());
    std::ranges::transform(follicles, positions.begin(), &Follicle::position);
    const NearestPoints roots(std::move(positions));
    const TracedScalp scalp{head ? head->centre : surface.mesh().bounds.centre(), radius, roots};
    std::vector<HairLine> lines = hairLinesOf(placed, scalp, progress);
    if (lines.empty())
        throw Error(offSkin);
    StrandTracer tracer(std::move(lines), scalp);
    for (const Follicle& follicle : follicles)
        tracer.growFrom(follicle);
    tracer.growUnusedLines(surface);
    std::shared_ptr<const StrandSet> strands = tracer.strands();
    if (strands->strands.count() == 0)
        throw Error(offSkin);
    return placedStrands(std::move(strands), fields, &surface, {});
}

} // namespace coif
