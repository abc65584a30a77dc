#include "core/groom/roots/mask_edges.h"

#include "core/base/parallel.h"
#include "core/groom/head/hairline.h"

#include <algorithm>
#include <iterator>
#include <numeric>

namespace coif {
namespace {

/// Hair ends where its weight falls below this.
constexpr float edgeWeight = 0.03f;

/// At an irregularity of 1, the edge lies this many millimetres inside the mask's, so that it has room to
/// wander outward. It never wanders further inward than `deepestWanderMm`.
constexpr float edgeInsetMm = 1;
constexpr float deepestWanderMm = 3.5f;

vec3 pointOf(const std::array<float, 3>& position) {
    return {position[0], position[1], position[2]};
}

} // namespace

MaskEdges::MaskEdges(std::shared_ptr<const Mask> mask, PaintMap paint, const MaskEdges* earlier)
    : m_mask(std::move(mask)), m_style(m_mask->edgeStyle().value()), m_paint(std::move(paint)),
      m_reach(m_style.metresPerMillimetre *
              (deep * m_style.softness + deepestWanderMm * m_style.irregularity)) {
    const std::size_t count = m_mask->surface().mesh().triangles.size();
    if (earlier && earlier->m_paint.hasGroundOf(m_paint)) {
        std::vector<uint32_t> repainted = m_paint.faces.differences(earlier->m_paint.faces);
        std::erase_if(repainted, [&](uint32_t triangle) { return triangle >= count; });
        std::ranges::sort(repainted);
        std::vector<EdgePoint> kept;
        std::ranges::copy_if(earlier->m_points, std::back_inserter(kept), [&](const EdgePoint& point) {
            return !std::ranges::binary_search(repainted, point.triangle);
        });
        const std::vector<EdgePoint> added = traced(repainted);
        std::merge(kept.begin(), kept.end(), added.begin(), added.end(), std::back_inserter(m_points));
    } else {
        std::vector<uint32_t> all(count);
        std::iota(all.begin(), all.end(), 0u);
        m_points = traced(all);
    }
    if (!m_points.empty())
        buildSearch();
}

std::vector<MaskEdges::EdgePoint> MaskEdges::traced(std::span<const uint32_t> triangles) const {
    constexpr std::size_t batches = 32;
    std::vector<std::vector<EdgePoint>> found(batches);
    parallelFor(batches, [&](std::size_t batch) {
        for (std::size_t i = triangles.size() * batch / batches; i < triangles.size() * (batch + 1) / batches;
             ++i)
            trace(triangles[i], found[batch]);
        std::sort(found[batch].begin(), found[batch].end());
    });
    std::vector<EdgePoint> points;
    for (const std::vector<EdgePoint>& some : found)
        points.insert(points.end(), some.begin(), some.end());
    return points;
}

void MaskEdges::trace(uint32_t triangle, std::vector<EdgePoint>& points) const {
    if (!m_mask->mayCover(m_paint, triangle))
        return;
    const Mesh& mesh = m_mask->surface().mesh();
    const auto hasHair = [&](vec2 place) { return m_mask->weight(m_paint, triangle, place) > edgeWeight; };
    const float interval = 0.15f * m_style.softness * m_style.metresPerMillimetre;
    const auto addLine = [&](vec2 from, vec2 to) {
        const vec3 a = interpolate(mesh.positions, mesh.triangles[triangle], from);
        const vec3 b = interpolate(mesh.positions, mesh.triangles[triangle], to);
        const int count = 1 + int(std::min(glm::distance(a, b) / interval, 1000.0f));
        for (int i = 0; i < count; ++i) {
            const vec3 point = glm::mix(a, b, (float(i) + 0.5f) / float(count));
            points.push_back({triangle, {point.x, point.y, point.z}});
        }
    };
    const auto crossing = [&](vec2 from, vec2 to, bool startsInHair) {
        for (int step = 0; step < 8; ++step) {
            const vec2 middle = 0.5f * (from + to);
            (hasHair(middle) == startsInHair ? from : to) = middle;
        }
        return 0.5f * (from + to);
    };
    // Across one piece, the masks and the paint are close enough to linear that an edge is one straight line.
    const auto tracePiece = [&](const PaintPiece& piece) {
        const std::array<vec2, 3>& corners = piece.barycentrics;
        const std::array inside{hasHair(corners[0]), hasHair(corners[1]), hasHair(corners[2])};
        for (std::size_t k = 0; k < 3; ++k) {
            const std::size_t next = (k + 1) % 3;
            const std::size_t last = (k + 2) % 3;
            if (inside[k] != inside[next] && inside[k] != inside[last])
                addLine(crossing(corners[k], corners[next], inside[k]),
                        crossing(corners[k], corners[last], inside[k]));
        }
    };
    const std::array whole{vec2(0, 0), vec2(1, 0), vec2(0, 1)};
    if (const PaintedFace* face = m_paint.faces.find(triangle))
        face->forEachPiece(tracePiece);
    else
        tracePiece({whole, {}});

    // The rim of a scalp cap is its hairline. The open edges of a head are only cracks and holes in the mesh.
    for (int k = 0; k < 3 && !m_mask->isOnHead(); ++k) {
        const vec2 from = whole[k];
        const vec2 to = whole[(k + 1) % 3];
        if (m_mask->surface().adjacency().neighbours(triangle)[k] == Adjacency::none &&
            hasHair(0.5f * (from + to)))
            addLine(from, to);
    }
}

void MaskEdges::buildSearch() {
    std::vector<vec3> positions;
    positions.reserve(m_points.size());
    for (const EdgePoint& point : m_points)
        m_gridBounds.add(positions.emplace_back(pointOf(point.position)));
    const float margin = 1.01f * m_reach;
    m_gridBounds = m_gridBounds.expanded(margin);
    m_cell = std::max(0.7f * margin, m_gridBounds.longestSide() / 64);
    m_gridSize = ivec3(m_gridBounds.size() / m_cell) + 1;
    m_isNear.resize(std::size_t(m_gridSize.x) * m_gridSize.y * m_gridSize.z);
    for (const vec3 position : positions) {
        const ivec3 first = glm::max(ivec3((position - margin - m_gridBounds.min) / m_cell), 0);
        const ivec3 last = glm::min(ivec3((position + margin - m_gridBounds.min) / m_cell), m_gridSize - 1);
        for (int z = first.z; z <= last.z; ++z) {
            for (int y = first.y; y <= last.y; ++y) {
                for (int x = first.x; x <= last.x; ++x)
                    m_isNear[(z * m_gridSize.y + y) * m_gridSize.x + x] = true;
            }
        }
    }
    m_search.emplace(std::move(positions));
}

bool MaskEdges::mayBeNear(vec3 position) const {
    if (!m_gridBounds.contains(position))
        return false;
    const ivec3 cell = glm::min(ivec3((position - m_gridBounds.min) / m_cell), m_gridSize - 1);
    return m_isNear[(cell.z * m_gridSize.y + cell.y) * m_gridSize.x + cell.x];
}

float MaskEdges::depthAt(vec3 position) const {
    if (!m_search || !mayBeNear(position))
        return deep;
    const float metres = glm::distance(position, m_search->point(m_search->nearest(position)));
    if (metres >= m_reach)
        return deep;
    const float wander =
        std::max(head::edgeWander(position / m_style.metresPerMillimetre) - edgeInsetMm, -deepestWanderMm);
    return std::min((metres / m_style.metresPerMillimetre + m_style.irregularity * wander) / m_style.softness,
                    deep);
}

float MaskEdges::coverAt(float depth) {
    // A few hairs stand outside even the wandering edge, and keep the smallest painted spot from being bare.
    constexpr float sparsest = 0.015f;
    const float share = glm::clamp(depth, 0.0f, 1.0f);
    return std::max(share * share * (2 - share), sparsest);
}

std::vector<vec3> MaskEdges::differences(const MaskEdges& other) const {
    std::vector<EdgePoint> points;
    std::set_symmetric_difference(m_points.begin(), m_points.end(), other.m_points.begin(),
                                  other.m_points.end(), std::back_inserter(points));
    std::vector<vec3> positions;
    positions.reserve(points.size());
    for (const EdgePoint& point : points)
        positions.push_back(pointOf(point.position));
    return positions;
}

} // namespace coif
