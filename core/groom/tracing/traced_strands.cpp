#include "core/groom/tracing/traced_strands.h"

#include "core/base/error.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/kernel/glsl.h"
#include "core/groom/roots/strand_fit.h"
#include "core/groom/tracing/hair_lines.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace coif {
namespace {

/// A place on the skin from which a strand is traced.
struct Follicle {
    vec3 position;
    vec3 normal;
    float cover; ///< How far above it the outermost layer of the mesh lies.
    float depth; ///< Inside the hairline, in the scalp's radii.
};

/// Evenly spaced places on the skin under the hair. With `scalpDepths`, only inside the hairline, and a
/// little beyond it where the mesh lies close on the skin.
std::vector<Follicle> folliclesUnder(const Mesh& hair, const Surface& surface, float radius,
                                     std::span<const float> scalpDepths) {
    const Mesh& skin = surface.mesh();
    const float cell = 0.1f * radius;
    const Bounds reach = hair.bounds.expanded(0.3f * radius);
    const auto depthAt = [&](uint32_t index, vec2 barycentric) {
        const uvec3 triangle = skin.triangles[index];
        return scalpDepths.empty()
                   ? 1
                   : glm::dot(vec3(scalpDepths[triangle.x], scalpDepths[triangle.y], scalpDepths[triangle.z]),
                              vec3(1 - barycentric.x - barycentric.y, barycentric));
    };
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
                if (!reach.contains(position) || depthAt(index, barycentric) < -0.3f)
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
        const float depth = depthAt(place.triangle, place.barycentric);
        const float highest = (scalpDepths.empty() ? 0.3f : depth < 0 ? 0.15f : 0.7f) * radius;
        const std::optional<TrianglePoint> above =
            tree.castRay(place.position + highest * normal, -normal, highest);
        if (offCentre < 0.6f && (above || tree.closest(place.position, 0.1f * radius)))
            follicles.push_back(
                {place.position, normal, above ? glm::distance(above->position, place.position) : 0, depth});
    }
    return follicles;
}

/// Joins follicles and lines into strands, so that each follicle and each line has one.
class StrandTracer {
public:
    StrandTracer(const HairLines& found, const TracedScalp& scalp)
        : m_found(found), m_lines(found.lines), m_scalp(scalp), m_uses(m_lines.size()),
          m_search(pointsOfLines()) {}

    void growFrom(const Follicle& follicle) {
        // Follicles share out the layers above them.
        const float height =
            follicle.cover * (0.4f + 0.6f * glsl::unitFloat(glsl::hashBits(uint32_t(m_strands.size()))));
        std::array<uint32_t, NearestPoints::mostNeighbours> found{};
        const auto [line, first] = m_places[std::ranges::min(
            m_search.nearest(follicle.position + height * follicle.normal, found), {}, [&](uint32_t point) {
                const auto [index, k] = m_places[point];
                return std::tuple(k + 3 > m_lines[index].points.size(), m_uses[index]);
            })];
        std::vector<vec3> strand{follicle.position};
        follow(strand, line, first);
        finish(std::move(strand), line);
    }

    /// A line that no follicle is under, as beside the face, takes hair from the nearest scalp that has some
    /// to spare. One that starts away from the scalp gets there along the strand that passes nearest.
    void growUnusedLines(std::span<const Follicle> follicles, const Surface& surface) {
        // At the hairline itself, hair is sparse and short.
        std::vector<vec3> donors;
        const float leastDepth = std::min(0.0f, std::ranges::max(follicles, {}, &Follicle::depth).depth);
        for (const Follicle& follicle : follicles) {
            if (follicle.depth >= leastDepth)
                donors.push_back(follicle.position);
        }
        std::vector<int> gifts(donors.size());
        const NearestPoints donorSearch(std::move(donors));

        std::vector<vec3> points;
        std::vector<std::pair<std::size_t, std::size_t>> places;
        for (std::size_t i = 0; i < m_strands.size(); ++i) {
            // Beside a tail, the scalp's own hair is no way to a line that hangs in it.
            const auto tie = std::ranges::adjacent_find(m_strands[i]) - m_strands[i].begin();
            for (std::size_t k = m_found.tails.empty() ? 0 : std::size_t(tie) + 1; k < m_strands[i].size();
                 ++k) {
                points.push_back(m_strands[i][k]);
                places.emplace_back(i, k);
            }
        }
        const NearestPoints search(std::move(points));
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            if (m_uses[line] > 0)
                continue;
            const vec3 start = m_lines[line].points[0];
            std::vector<vec3> strand;
            std::size_t first = 0;
            if (!m_lines[line].tail &&
                m_scalp.distanceTo(start) < (m_found.tails.empty() ? 0.6f : 0.2f) * m_scalp.radius) {
                uint32_t donor = 0;
                std::tie(donor, first) = donorFor(m_lines[line].points, donorSearch, gifts);
                ++gifts[donor];
                strand = {donorSearch.point(donor)};
            } else if (places.empty()) {
                continue;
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
            follow(strand, line, first);
            finish(std::move(strand), line);
        }
    }

    std::shared_ptr<const StrandSet> strands() const {
        const auto set = std::make_shared<StrandSet>();
        for (std::vector<vec3> strand : m_strands) {
            // A guide is as long as its longest strand, and a groom makes most of them shorter than that. So
            // hair that hangs free goes a little past the mesh.
            const float free = std::min(m_scalp.distanceTo(strand.back()), lengthOfLine(strand));
            strand.back() += 0.11f * free * normalizeOr(strand.back() - strand[strand.size() - 2], vec3(0));
            set->strands.points.insert(set->strands.points.end(), strand.begin(), strand.end());
            set->strands.offsets.push_back(uint32_t(set->strands.points.size()));
        }
        return set;
    }

private:
    std::vector<vec3> pointsOfLines() {
        std::vector<vec3> points;
        // Hair gets into a tail through its tie, unless the mesh has nothing else.
        const bool isAllTails =
            std::ranges::all_of(m_lines, [](const HairLine& line) { return line.tail.has_value(); });
        for (std::size_t line = 0; line < m_lines.size(); ++line) {
            if (m_lines[line].tail && !isAllTails)
                continue;
            for (std::size_t k = 0; k < m_lines[line].points.size(); ++k) {
                points.push_back(m_lines[line].points[k]);
                m_places.emplace_back(line, k);
            }
        }
        return points;
    }

    /// The follicle that suits a line best, and the point at which hair from there joins it.
    std::pair<uint32_t, std::size_t> donorFor(std::span<const vec3> line, const NearestPoints& donors,
                                              std::span<const int> gifts) const {
        std::pair<uint32_t, std::size_t> best;
        float least = std::numeric_limits<float>::max();
        for (std::size_t k = 0; 2 * k < line.size(); ++k) {
            std::array<uint32_t, NearestPoints::mostNeighbours> found{};
            for (const uint32_t donor : donors.nearest(line[k], found)) {
                const float cost = glm::distance(donors.point(donor), line[k]) / m_scalp.radius +
                                   0.06f * float(gifts[donor]) + 0.01f * float(k);
                if (cost < least) {
                    least = cost;
                    best = {donor, k};
                }
            }
        }
        return best;
    }

    /// Goes on from the end of a strand along a line, and merges into it by degrees.
    void follow(std::vector<vec3>& strand, std::size_t line, std::size_t first) {
        ++m_uses[line];
        const std::vector<vec3>& points = m_lines[line].points;
        const vec3 offset = strand.back() - points[first];
        const float merging = std::min(0.6f * glm::length(offset) + 0.05f * m_scalp.radius,
                                       0.3f * lengthOfLine(std::span(points).subspan(first)) + 1e-20f);
        float metres = 0;
        for (std::size_t k = first + 1; k < points.size(); ++k) {
            metres += glm::distance(points[k - 1], points[k]);
            strand.push_back(points[k] + offset * std::exp(-metres / merging));
        }
        if (first + 1 == points.size() && strand.back() != points.back())
            strand.push_back(points.back());
    }

    /// The line of a tail that hair from this root goes on along. Neighbours on the scalp stay neighbours in
    /// the tail, so that the hair between them does not fall into its middle. Hair from afar lies outermost.
    std::size_t lineOfTail(std::size_t tail, vec3 root) const {
        const vec3 axis = m_found.tails[tail].axis, out = normalizeOr(root - m_scalp.centre, axis);
        const vec3 wanted = std::acos(glm::clamp(glm::dot(out, axis), -1.0f, 1.0f)) *
                            normalizeOr(out - axis * glm::dot(out, axis), vec3(0));
        return std::ranges::min(std::views::iota(std::size_t(0), m_lines.size()), {}, [&](std::size_t i) {
            return std::pair(m_lines[i].tail != tail,
                             glm::distance(m_lines[i].placeInTail, wanted) + 0.04f * float(m_uses[i]));
        });
    }

    /// A strand that ends at a tie goes on into its tail.
    void finish(std::vector<vec3> strand, std::size_t line) {
        if (!m_found.tails.empty() && !m_lines[line].tail && strand.size() > 1) {
            const std::size_t tail = m_found.tailNearest(strand.back());
            const auto gap = [&](vec3 point) {
                return glm::distance(point, m_found.tails[tail].tie) / m_scalp.radius;
            };
            // A hole or a seam in a cap ends its lines early, so the hair crosses to one that goes on.
            for (int crossings = 0; crossings < 3 && gap(strand.back()) >= 0.7f; ++crossings) {
                const vec3 end = strand.back();
                const vec3 ahead =
                    end + 0.25f * m_scalp.radius * normalizeOr(end - strand[strand.size() - 2], vec3(0));
                const auto [other, first] = m_places[m_search.nearest(ahead)];
                if (m_scalp.distanceTo(end) > 0.35f * m_scalp.radius ||
                    gap(m_lines[other].points.back()) > gap(end) - 0.3f)
                    break;
                follow(strand, other, first);
            }
            if (gap(strand.back()) < 0.7f) {
                const std::size_t next = lineOfTail(tail, strand[0]);
                // A cap often runs on inside the band.
                while (strand.size() > 1 && gap(strand.back()) < 0.15f)
                    strand.pop_back();
                strand.insert(strand.end(), 2, m_lines[next].points[0]);
                follow(strand, next, 0);
            }
        }
        if (lengthOfLine(strand) > 0.02f * m_scalp.radius)
            m_strands.push_back(std::move(strand));
    }

    const HairLines& m_found;
    const std::vector<HairLine>& m_lines;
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
    const HairLines found = hairLinesOf(placed, scalp, progress);
    if (found.lines.empty())
        throw Error(offSkin);
    StrandTracer tracer(found, scalp);
    for (const Follicle& follicle : follicles)
        tracer.growFrom(follicle);
    tracer.growUnusedLines(follicles, surface);
    std::shared_ptr<const StrandSet> strands = tracer.strands();
    if (strands->strands.count() == 0)
        throw Error(offSkin);
    return placedStrands(std::move(strands), fields, &surface, {});
}

} // namespace coif
