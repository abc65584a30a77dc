#include "core/groom/tracing/hair_lines.h"

#include "core/groom/curves/polyline.h"
#include "core/groom/tracing/islands.h"
#include "core/groom/tracing/tails.h"

#include <algorithm>

namespace coif {
namespace {

/// In the scalp's radii: hair that is nearer than this lies on it.
constexpr float onScalp = 0.35f;
constexpr vec3 towardCrown{0, 0.9578f, -0.2873f};
constexpr float mostLines = 4000;
constexpr int pointsOfLine = 48;

/// The piece of a triangle at which its first coordinate has some level. The w of each end is its second
/// coordinate.
using Crossing = std::array<vec4, 2>;

/// Joins the crossings of one level into lines. Where the mesh has several layers, the outermost counts.
void addLines(std::vector<HairLine>& lines, std::span<const Crossing> crossings, vec3 centre) {
    float low = std::numeric_limits<float>::max();
    float high = -low;
    for (const Crossing& crossing : crossings) {
        low = std::min(low, crossing[0].w);
        high = std::max(high, crossing[1].w);
    }
    if (!(high > low))
        return;
    const float step = (high - low) / (pointsOfLine - 1);
    std::array<std::optional<vec3>, pointsOfLine> points;
    for (const auto& [from, to] : crossings) {
        const int last = std::min(int((to.w - low) / step + 0.01f), pointsOfLine - 1);
        for (int k = std::max(int(std::ceil((from.w - low) / step - 0.01f)), 0); k <= last; ++k) {
            const float share =
                glm::clamp((low + step * float(k) - from.w) / (to.w - from.w + 1e-20f), 0.0f, 1.0f);
            const vec3 point(glm::mix(from, to, share));
            std::optional<vec3>& kept = points[std::size_t(k)];
            if (!kept || glm::distance(point, centre) > glm::distance(*kept, centre))
                kept = point;
        }
    }
    HairLine line;
    for (std::size_t k = 0; k <= points.size(); ++k) {
        if (k < points.size() && points[k])
            line.points.push_back(*points[k]);
        else if (HairLine whole = std::exchange(line, {}); whole.points.size() > 3)
            lines.push_back(std::move(whole));
    }
}

/// The lines on which the first of an island's coordinates is constant, at `count` levels from `low` to
/// `high`. With `wraps`, that coordinate is an angle.
std::vector<HairLine> contoursOf(const Mesh& hair, const Island& island, const Chart& chart, int count,
                                 bool wraps, vec3 centre) {
    const float step = (chart.high - chart.low) / float(count);
    std::vector<std::vector<Crossing>> levels(static_cast<std::size_t>(count));
    for (const uint32_t triangle : step > 0 ? std::span(island.triangles) : std::span<const uint32_t>()) {
        std::array<vec4, 3> corners{};
        vec3 places(0); // In levels.
        for (int k = 0; k < 3; ++k) {
            const uint32_t vertex = hair.triangles[triangle][k];
            const vec2 coordinates = chart.coordinatesOf(vertex);
            corners[std::size_t(k)] = vec4(hair.positions[vertex], coordinates.y);
            places[k] = (coordinates.x - chart.low) / step - 0.5f;
            if (wraps)
                places[k] -= float(count) * std::round((places[k] - places[0]) / float(count));
        }
        const auto [lowest, highest] = std::minmax({places.x, places.y, places.z});
        for (int level = int(std::ceil(lowest)); float(level) < highest; ++level) {
            Crossing crossing{};
            std::size_t found = 0;
            for (int k = 0; k < 3; ++k) {
                const float from = places[k] - float(level), to = places[(k + 1) % 3] - float(level);
                if ((from <= 0) != (to <= 0))
                    crossing[found++] = glm::mix(corners[std::size_t(k)], corners[std::size_t(k + 1) % 3],
                                                 from / (from - to));
            }
            if (crossing[0].w > crossing[1].w)
                std::swap(crossing[0], crossing[1]);
            if (found == 2)
                levels[std::size_t((level % count + count) % count)].push_back(crossing);
        }
    }
    std::vector<HairLine> lines;
    for (const std::vector<Crossing>& crossings : levels)
        addLines(lines, crossings, centre);
    return lines;
}

class LineFinder {
public:
    LineFinder(const Mesh& hair, const TracedScalp& scalp) : m_hair(hair), m_scalp(scalp) {}

    HairLines run(const Progress& progress) {
        const std::vector<Island> islands = islandsOf(m_hair);
        float widths = 0;
        for (const Island& island : islands)
            widths += island.width;
        const float spacing = std::max(0.05f * m_scalp.radius, widths / mostLines);

        std::vector<HairLine> ofCards;
        std::vector<std::size_t> counts; // Of each card's lines.
        for (const Island& island : islands) {
            progress.throwIfCancelled();
            if (!isCard(island))
                continue;
            const int count = int(std::clamp(std::round(island.width / spacing), 1.0f, mostLines));
            std::vector<HairLine> own =
                contoursOf(m_hair, island, island.chart, count, false, m_scalp.centre);
            pointDownstream(own);
            counts.push_back(own.size());
            std::ranges::move(own, std::back_inserter(ofCards));
        }
        m_found.tails = findTails(ofCards, m_scalp);
        std::vector<vec3> ofTails;
        for (const HairLine& line : ofCards) {
            if (line.tail)
                ofTails.insert(ofTails.end(), line.points.begin(), line.points.end());
        }
        const NearestPoints inTails(std::move(ofTails));
        const auto hangsInTail = [&](const HairLine& line) {
            const vec3 middle = line.points[line.points.size() / 2];
            return line.tail || (!m_found.tails.empty() &&
                                 glm::distance(middle, inTails.point(inTails.nearest(middle))) <
                                     std::min(0.3f * m_scalp.radius, 0.5f * m_scalp.distanceTo(middle)));
        };
        for (std::size_t card = 0, first = 0; card < counts.size(); first += counts[card++]) {
            const auto own = std::span(ofCards).subspan(first, counts[card]);
            const bool isInTail = std::ranges::any_of(own, hangsInTail);
            if (!isInTail)
                pointDownstream(own);
            // A line that starts further down a card of a tail would otherwise get its hair from the nape.
            std::ranges::copy_if(own, std::back_inserter(m_found.lines),
                                 [&](const HairLine& line) { return line.tail || !isInTail; });
        }
        for (const Island& island : islands) {
            progress.throwIfCancelled();
            if (!isCard(island))
                std::ranges::move(linesOfCap(island), std::back_inserter(m_found.lines));
        }
        for (HairLine& line : m_found.lines) {
            const float steps = std::min(lengthOfLine(line.points) / (0.1f * m_scalp.radius), 200.0f);
            line.points = evenlySpaced(line.points, 2 + std::size_t(steps));
            smoothLine(line.points, 2);
        }
        return m_found;
    }

private:
    bool isOnScalp(vec3 point) const { return m_scalp.distanceTo(point) < onScalp * m_scalp.radius; }

    /// Anything else is a cap or a shell, whose UVs say nothing of the way that the hair runs.
    bool isCard(const Island& island) const {
        const float aspect = island.area / (island.width * island.width + 1e-30f);
        if (aspect > 3.2f || (island.width < m_scalp.radius && aspect > 1.2f))
            return true;
        const auto lying = std::ranges::count_if(island.triangles, [&](uint32_t triangle) {
            return isOnScalp(m_hair.positions[m_hair.triangles[triangle].x]);
        });
        return island.hasUvs && aspect > 1.6f && float(lying) < 0.65f * float(island.triangles.size());
    }

    std::vector<HairLine> linesOfCap(const Island& island) const {
        constexpr int count = 144;
        if (m_found.tails.empty())
            return contoursOf(m_hair, island, fallingFromCrown(), count, true, m_scalp.centre);
        std::vector<HairLine> lines;
        for (std::size_t tail = 0; tail < m_found.tails.size(); ++tail) {
            for (HairLine& line : contoursOf(m_hair, island, meridians(m_found.tails[tail].axis), count, true,
                                             m_scalp.centre)) {
                std::erase_if(line.points, [&](vec3 point) { return m_found.tailNearest(point) != tail; });
                std::ranges::reverse(line.points);
                if (line.points.size() > 3)
                    lines.push_back(std::move(line));
            }
        }
        return lines;
    }

    /// The angle about a line from the middle of the head, and the angle from that line.
    Chart meridians(vec3 axis) const {
        const vec3 x = normalizeOr(glm::cross(axis, vec3(0.01f, 0.7f, 0.7f)), vec3(1, 0, 0));
        return {[this, axis, x](uint32_t vertex) {
                    const vec3 offset = m_hair.positions[vertex] - m_scalp.centre;
                    const vec2 out(glm::dot(offset, x), glm::dot(offset, glm::cross(axis, x)));
                    return vec2(std::atan2(out.y, out.x),
                                std::atan2(glm::length(out), glm::dot(offset, axis)));
                },
                -pi, pi};
    }

    /// As meridians() about the crown on top of the head, and about the vertical below its middle, where hair
    /// hangs straight.
    Chart fallingFromCrown() const {
        return {[this](uint32_t vertex) {
                    const vec3 offset = (m_hair.positions[vertex] - m_scalp.centre) / m_scalp.radius;
                    const vec2 out(offset.x,
                                   offset.z - towardCrown.z * glm::smoothstep(0.0f, 1.0f, offset.y));
                    return vec2(std::atan2(out.y, out.x), std::atan2(glm::length(out), offset.y));
                },
                -pi, pi};
    }

    /// Turns an island's lines round if that suits hair better, which leaves the scalp and falls. On the
    /// scalp it runs from the crown, or toward the tie.
    void pointDownstream(std::span<HairLine> lines) const {
        const vec3 crown = m_scalp.centre + 1.3f * m_scalp.radius * towardCrown;
        const auto progressAt = [&](vec3 point) {
            return m_found.tails.empty()
                       ? glm::distance(point, crown)
                       : -glm::distance(point, m_found.tails[m_found.tailNearest(point)].tie);
        };
        float agreement = 0;
        for (const HairLine& line : lines) {
            for (std::size_t k = 1; k < line.points.size(); ++k) {
                const vec3 from = line.points[k - 1], to = line.points[k];
                agreement += isOnScalp(from)
                                 ? progressAt(to) - progressAt(from)
                                 : m_scalp.distanceTo(to) - m_scalp.distanceTo(from) + 0.5f * (from.y - to.y);
            }
        }
        for (HairLine& line : agreement < 0 ? lines : std::span<HairLine>())
            std::ranges::reverse(line.points);
    }

    const Mesh& m_hair;
    const TracedScalp& m_scalp;
    HairLines m_found;
};

} // namespace

std::size_t HairLines::tailNearest(vec3 point) const {
    const auto distance = [&](const MeshTail& tail) { return glm::distance(tail.tie, point); };
    return std::size_t(std::ranges::min_element(tails, {}, distance) - tails.begin());
}

HairLines hairLinesOf(const Mesh& hair, const TracedScalp& scalp, const Progress& progress) {
    return LineFinder(hair, scalp).run(progress);
}

} // namespace coif
