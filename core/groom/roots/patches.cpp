#include "core/groom/roots/patches.h"

#include <algorithm>

namespace coif {

namespace {

constexpr int patchCount = 256;
constexpr double areaSamples = 16384;

/// The place of a point of the unit cube along a Z-order curve.
uint32_t mortonCode(vec3 unit) {
    uvec3 bits(glm::clamp(unit, 0.0f, 1.0f) * 1023.0f);
    bits = (bits | (bits << 16u)) & 0x030000ffu;
    bits = (bits | (bits << 8u)) & 0x0300f00fu;
    bits = (bits | (bits << 4u)) & 0x030c30c3u;
    bits = (bits | (bits << 2u)) & 0x09249249u;
    return bits.x | (bits.y << 1) | (bits.z << 2);
}

/// The R2 sequence, folded into a triangle.
vec2 spreadBarycentric(int index) {
    const vec2 point = glm::fract(1.0f / 3 + float(index) * vec2(0.7548777f, 0.5698403f));
    return point.x + point.y > 1 ? 1.0f - point : point;
}

} // namespace

Patches::Patches(std::shared_ptr<const Mask> mask, PaintMap counted)
    : m_mask(std::move(mask)), m_counted(std::move(counted)), m_covered(gather(true, m_countedArea)) {
    if (m_mask->edgeStyle())
        m_latestEdges = m_countedEdges = std::make_shared<const MaskEdges>(m_mask, m_counted);
    double weighted = 0;
    for (std::size_t patch = 0; patch < m_covered.size(); ++patch)
        weighted += weightedArea(patch, m_counted, areaSamples / m_countedArea);
    m_weightedArea = float(weighted);
}

Patches::Groups Patches::gather(bool covered, float& area) const {
    const Mesh& mesh = m_mask->surface().mesh();
    struct Entry {
        uint64_t order;
        float area;
    };
    std::vector<Entry> entries;
    double total = 0;
    for (uint32_t i = 0; i < mesh.triangles.size(); ++i) {
        if (m_mask->mayCover(m_counted, i) != covered)
            continue;
        const float own = glm::length(areaVector(mesh, mesh.triangles[i]));
        if (!(own > 0))
            continue;
        const vec3 centre = interpolate(mesh.positions, mesh.triangles[i], vec2(1.0f / 3));
        entries.push_back(
            {uint64_t(mortonCode((centre - mesh.bounds.min) / mesh.bounds.longestSide())) << 32 | i, own});
        total += own;
    }
    std::ranges::sort(entries, {}, &Entry::order);

    Groups groups;
    double filled = total;
    for (const Entry& entry : entries) {
        if (filled >= total / patchCount) {
            groups.emplace_back();
            filled = 0;
        }
        filled += entry.area;
        groups.back().push_back(uint32_t(entry.order));
    }
    area = float(total);
    return groups;
}

const Patches::Rest& Patches::rest() const {
    return m_rest.get([this] {
        float area = 0;
        const Mesh& mesh = m_mask->surface().mesh();
        Rest rest{gather(false, area), std::vector(mesh.triangles.size(), ~0u)};
        uint32_t index = 0;
        for (const Groups* groups : {&m_covered, &std::as_const(rest.patches)}) {
            for (const std::vector<uint32_t>& patch : *groups) {
                Bounds& bounds = rest.boundsOfPatch.emplace_back();
                for (const uint32_t triangle : patch) {
                    rest.patchOfTriangle[triangle] = index;
                    for (int k = 0; k < 3; ++k)
                        bounds.add(mesh.positions[mesh.triangles[triangle][k]]);
                }
                ++index;
            }
        }
        return rest;
    });
}

std::span<const uint32_t> Patches::triangles(std::size_t patch) const {
    return patch < m_covered.size() ? m_covered[patch] : rest().patches[patch - m_covered.size()];
}

std::vector<bool> Patches::touched(const PaintMap& a, const PaintMap& b) const {
    std::vector<bool> result(allPatches(), !a.hasGroundOf(b));
    const std::vector<uint32_t>& patchOf = rest().patchOfTriangle;
    for (const uint32_t triangle : a.faces.differences(b.faces)) {
        if (triangle < patchOf.size() && patchOf[triangle] < result.size())
            result[patchOf[triangle]] = true;
    }
    return result;
}

std::shared_ptr<const MaskEdges> Patches::edgesUnder(const PaintMap& paint) const {
    if (!m_countedEdges || paint.key() == m_counted.key())
        return m_countedEdges;
    std::unique_lock lock(m_edgesMutex);
    std::shared_ptr<const MaskEdges> edges = m_latestEdges;
    lock.unlock();
    if (edges->paint().key() != paint.key()) {
        edges = std::make_shared<const MaskEdges>(m_mask, paint, edges.get());
        lock.lock();
        m_latestEdges = edges;
    }
    return edges;
}

std::vector<bool> Patches::touched(const MaskEdges& a, const MaskEdges& b) const {
    std::vector<bool> result = touched(a.paint(), b.paint());
    const std::vector<vec3> moved = a.differences(b);
    const float reach = 1.01f * a.reach();
    for (std::size_t patch = 0; patch < result.size(); ++patch) {
        const Bounds& bounds = rest().boundsOfPatch[patch];
        result[patch] = result[patch] || std::ranges::any_of(moved, [&](vec3 point) {
                            const vec3 apart = point - glm::clamp(point, bounds.min, bounds.max);
                            return glm::dot(apart, apart) < reach * reach;
                        });
    }
    return result;
}

double Patches::weightedArea(std::size_t patch, const PaintMap& paint, double samples) const {
    const Mesh& mesh = m_mask->surface().mesh();
    // Under any other paint the estimate is only a limit, which may be a little high.
    const MaskEdges* edges = paint.key() == m_counted.key() ? m_countedEdges.get() : nullptr;
    double sum = 0;
    for (const uint32_t triangle : triangles(patch)) {
        const double whole = glm::length(areaVector(mesh, mesh.triangles[triangle]));
        // Each painted piece is sampled by itself, or a small painted area, such as a brow on a large
        // triangle, could fall between the samples.
        const auto add = [&](const PaintPiece& piece) {
            const vec2 u = piece.barycentrics[1] - piece.barycentrics[0];
            const vec2 v = piece.barycentrics[2] - piece.barycentrics[0];
            const double area = whole * std::abs(u.x * v.y - u.y * v.x);
            const int count = 1 + int(samples * area);
            for (int i = 0; i < count; ++i) {
                const vec2 at = spreadBarycentric(i);
                const vec2 place = piece.barycentrics[0] + at.x * u + at.y * v;
                float weight = m_mask->weight(paint, triangle, place);
                if (edges && weight > 0)
                    weight *= MaskEdges::coverAt(
                        edges->depthAt(interpolate(mesh.positions, mesh.triangles[triangle], place)));
                sum += weight * area / count;
            }
        };
        if (const PaintedFace* face = paint.faces.find(triangle))
            face->forEachPiece(add);
        else
            add({{vec2(0, 0), vec2(1, 0), vec2(0, 1)}, {}});
    }
    return sum;
}

} // namespace coif
