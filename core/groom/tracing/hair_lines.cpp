#include "core/groom/tracing/hair_lines.h"

#include "core/groom/curves/polyline.h"
#include "core/groom/tracing/islands.h"

#include <algorithm>

namespace coif {
namespace {

/// In the scalp's radii: hair that is nearer than this lies on it.
constexpr float onScalp = 0.35f;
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

    std::vector<HairLine> run(const Progress& progress) {
        const std::vector<Island> islands = islandsOf(m_hair);
        float widths = 0;
        for (const Island& island : islands)
            widths += island.width;
        const float spacing = std::max(0.05f * m_scalp.radius, widths / mostLines);

        std::vector<std::vector<HairLine>> ofIslands(islands.size());
        for (std::size_t i = 0; i < islands.size(); ++i) {
            progress.throwIfCancelled();
            if (isCard(islands[i])) {
                const int count = int(std::clamp(std::round(islands[i].width / spacing), 1.0f, mostLines));
                ofIslands[i] = contoursOf(m_hair, islands[i], islands[i].chart, count, false, m_scalp.centre);
                pointDownstream(ofIslands[i]);
            }
        }
        findTie(ofIslands);

        std::vector<HairLine> lines;
        for (std::size_t i = 0; i < islands.size(); ++i) {
            progress.throwIfCancelled();
            if (!isCard(islands[i]))
                ofIslands[i] = contoursOf(m_hair, islands[i], meridians(), 144, true, m_scalp.centre);
            pointDownstream(ofIslands[i]);
            std::ranges::move(ofIslands[i], std::back_inserter(lines));
        }
        for (HairLine& line : lines) {
            const float steps = std::min(lengthOfLine(line.points) / (0.1f * m_scalp.radius), 200.0f);
            line.points = evenlySpaced(line.points, 2 + std::size_t(steps));
            smoothLine(line.points, 2);
        }
        return lines;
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

    vec3 pole() const {
        return m_tie ? normalizeOr(*m_tie - m_scalp.centre, vec3(0, 0, -1))
                     : glm::normalize(vec3(0, 1, -0.3f));
    }

    /// The angle about the line from the middle of the head to the pole, and the angle from the pole.
    Chart meridians() const {
        const vec3 axis = pole();
        const vec3 x = normalizeOr(glm::cross(axis, vec3(0.01f, 0.7f, 0.7f)), vec3(1, 0, 0));
        return {[this, axis, x](uint32_t vertex) {
                    const vec3 offset = m_hair.positions[vertex] - m_scalp.centre;
                    const vec2 out(glm::dot(offset, x), glm::dot(offset, glm::cross(axis, x)));
                    return vec2(std::atan2(out.y, out.x),
                                std::atan2(glm::length(out), glm::dot(offset, axis)));
                },
                -pi, pi};
    }

    /// Turns an island's lines round if that suits hair better, which leaves the scalp and falls. On the
    /// scalp it runs from the crown, or toward the tie.
    void pointDownstream(std::vector<HairLine>& lines) const {
        float agreement = 0;
        for (HairLine& line : lines) {
            std::size_t lying = 0;
            for (std::size_t k = 1; k < line.points.size(); ++k) {
                const vec3 from = line.points[k - 1], to = line.points[k];
                const vec3 end = m_scalp.centre + 1.3f * m_scalp.radius * pole();
                if (isOnScalp(from)) {
                    agreement += (m_tie ? -1.0f : 1.0f) * (glm::distance(to, end) - glm::distance(from, end));
                    ++lying;
                } else {
                    agreement += m_scalp.distanceTo(to) - m_scalp.distanceTo(from) + 0.5f * (from.y - to.y);
                }
            }
            line.hangs = float(lying) < 0.15f * float(line.points.size());
        }
        for (HairLine& line : agreement < 0 ? std::span(lines) : std::span<HairLine>())
            std::ranges::reverse(line.points);
    }

    /// The mesh has a tie if a good part of its lines hang from one place.
    void findTie(std::span<const std::vector<HairLine>> cards) {
        std::vector<vec3> starts;
        std::size_t all = 0;
        for (const std::vector<HairLine>& lines : cards) {
            all += lines.size();
            for (const HairLine& line : lines) {
                if (line.hangs && m_scalp.distanceTo(line.points[0]) < 0.7f * m_scalp.radius)
                    starts.push_back(line.points[0]);
            }
        }
        vec3 mean(0);
        for (const vec3 start : starts)
            mean += start / float(starts.size());
        const auto near = std::ranges::count_if(
            starts, [&](vec3 start) { return glm::distance(start, mean) < 0.5f * m_scalp.radius; });
        if (float(near) > 0.75f * float(starts.size()) && float(near) > 0.15f * float(all))
            m_tie = mean;
    }

    const Mesh& m_hair;
    const TracedScalp& m_scalp;
    std::optional<vec3> m_tie;
};

} // namespace

std::vector<HairLine> hairLinesOf(const Mesh& hair, const TracedScalp& scalp, const Progress& progress) {
    return LineFinder(hair, scalp).run(progress);
}

} // namespace coif
