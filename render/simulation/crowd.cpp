#include "render/simulation/crowd.h"

#include "core/groom/grown/deformation.h"
#include "core/groom/grown/geometry.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

constexpr std::size_t mostSplattedGuides = 2500;
constexpr std::size_t mostNodes = 1 << 19;

} // namespace

uint32_t splatStrideOf(std::size_t guides) {
    return uint32_t(1 + guides / mostSplattedGuides);
}

Bounds reachOf(const GpuGroom& groom) {
    const auto& deformation = groom.grown().deformation;
    const Bounds roots =
        deformation ? deformation->bounds.transformed(mat4(deformation->stretch)) : groom.restBounds();
    return roots.expanded(groom.longestGuide());
}

SelfCollisionBounds::SelfCollisionBounds(const GpuGroom& groom) {
    const GroomGeometry& geometry = *groom.grown().geometry;
    const Guides& guides = *geometry.guides;
    // Cells must be large enough that neither a guide's points nor a layer of guides leaves empty cells
    // between them.
    const float spacing =
        geometry.generated->style->spacing * std::sqrt(float(splatStrideOf(guides.count())));
    const float edge = guides.length / float(guides.pointsPerGuide - 1);
    cell = std::max({1.2f * edge, std::min(spacing, 0.5f * guides.length), 1e-4f});
    // The grid wraps around, so it needs the hair's size and not its place.
    bounds = groom.restBounds().expanded(0.4f * groom.longestGuide());
    if (const auto& deformation = groom.grown().deformation)
        bounds.add(deformation->bounds.transformed(mat4(deformation->stretch)));
    const vec3 cells = bounds.size() / cell;
    if (const float excess = cells.x * cells.y * cells.z / float(mostNodes); excess > 1)
        cell *= std::exp2(std::ceil(std::log2(excess)) / 3);
    while (nodeCount() > 2 * mostNodes)
        cell *= 2;
}

bool SelfCollisionBounds::admit(const SelfCollisionBounds& other, const mat4& toCrowd) {
    const Bounds there = other.bounds.transformed(toCrowd);
    if (glm::any(glm::lessThan(there.max, bounds.min)) || glm::any(glm::lessThan(bounds.max, there.min)) ||
        std::max(cell, other.cell) > 3 * std::min(cell, other.cell))
        return false;
    SelfCollisionBounds joined = *this;
    joined.bounds.add(there);
    joined.cell = std::max(cell, other.cell);
    if (joined.nodeCount() > mostNodes)
        return false;
    *this = joined;
    return true;
}

ivec3 SelfCollisionBounds::size() const {
    return 4 * ivec3(glm::clamp(glm::ceil(bounds.size() / (4 * cell)), 2.0f, 1e5f));
}

std::size_t SelfCollisionBounds::nodeCount() const {
    const glm::vec<3, std::size_t> nodes(size());
    return nodes.x * nodes.y * nodes.z;
}

void Crowd::advance(Recorder& recorder, const SelfCollisionBounds& shape, bool isStale) {
    const bool fits = shape.cell == m_cell && glm::all(glm::lessThanEqual(shape.size(), m_size)) &&
                      nodeCount() <= 3 * shape.nodeCount();
    if (!fits) {
        // Hair that has outgrown its grid once is likely to spread further, so add a quarter to spare.
        const ivec3 size = shape.size() + (shape.cell == m_cell ? shape.size() / 4 : ivec3(0));
        recorder.device().fit(m_buffer, 3 * sizeof(glsl::ivec4) * size.x * size.y * size.z);
        m_size = size;
        m_cell = shape.cell;
    }
    if (!fits || isStale)
        recorder.fill(*m_buffer, std::size_t(12) * nodeCount(), 0);
    m_turn = (m_turn + 1) % 3;
}

glsl::CrowdLayout Crowd::layout(bool isFirst) const {
    const auto part = [this](uint32_t later) { return (m_turn + later) % 3 * nodeCount(); };
    return {m_size, 1 / m_cell, part(0), part(1), part(2), isFirst ? nodeCount() : 0};
}

} // namespace coif
