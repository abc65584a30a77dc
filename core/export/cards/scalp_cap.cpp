#include "core/export/cards/scalp_cap.h"

#include "core/base/parallel.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/surface/nearest_points.h"
#include "core/model/mesh/cage.h"

#include <algorithm>
#include <deque>

namespace coif {
namespace {

/// The skin that one groom grows on.
class RootedArea {
public:
    explicit RootedArea(const CardLayers& groom)
        : m_groom(groom), m_hair(groom.axes().real), m_roots(m_hair.sampledRoots()),
          m_size(std::max(std::sqrt(groom.rootArea()), 0.6f * m_hair.skin->mesh().bounds.radius())),
          m_spacing(std::sqrt(groom.rootArea() / float(m_hair.strands.count()))) {}

    const Hair& hair() const { return m_hair; }
    /// Of the area, though no less than that of a scalp on this skin.
    float size() const { return m_size; }
    bool isNear(vec3 point, float slack) const {
        return distanceTo(point) < 1.5f * marginFor(m_hair.strands.medianLength()) + slack;
    }
    /// 1 among the roots. Hair that has left them is not painted, or a fringe would be painted on the brow.
    float shareAt(vec3 point) const {
        const uint32_t strand = m_roots.nearest(point);
        const float margin =
            marginFor(std::min(m_hair.strands.length(strand), m_hair.strands.medianLength()));
        return 1 - glm::smoothstep(0.4f * margin, margin, glm::distance(point, m_roots.point(strand)));
    }

    float liftAt(vec3 point, vec3 normal) const {
        if (!m_groom.standsUp())
            return 0;
        std::array<uint32_t, NearestPoints::mostNeighbours> room{};
        const std::span<uint32_t> near = m_roots.nearest(point, room);
        const Strands& strands = m_hair.strands.strands();
        float height = 0, hidden = 0;
        for (const uint32_t i : near) {
            height +=
                glm::dot(strands.strand(i).back() - strands.strand(i).front(), normal) / float(near.size());
            hidden += 1e-3f * m_hair.strands.length(i) *
                      strands.widthsMm[(strands.offsets[i] + strands.offsets[i + 1]) / 2];
        }
        const float radius = glm::distance(point, m_roots.point(near.back())) + 1e-9f;
        const float cover = hidden * m_hair.density * m_hair.standsFor / (pi * radius * radius);
        // As high as leaves the hair above it about this optical depth.
        constexpr float depthAbove = 4;
        return std::max(height, 0.0f) * std::clamp(1 - depthAbove / cover, 0.0f, 0.7f) * shareAt(point);
    }

private:
    float marginFor(float length) const {
        return std::min(0.7f * length, 0.025f * m_size) + 2.5f * m_spacing;
    }
    float distanceTo(vec3 point) const { return glm::distance(point, m_roots.point(m_roots.nearest(point))); }

    const CardLayers& m_groom;
    const Hair& m_hair;
    NearestPoints m_roots;
    float m_size;
    float m_spacing;
};

Shell skinUnder(const std::deque<RootedArea>& areas, const Mesh& skin) {
    std::vector<std::uint8_t> isNear(skin.triangles.size());
    parallelFor(isNear.size(), [&](std::size_t i) {
        Bounds bounds;
        for (int k = 0; k < 3; ++k)
            bounds.add(skin.positions[skin.triangles[i][k]]);
        isNear[i] = std::ranges::any_of(
            areas, [&](const RootedArea& area) { return area.isNear(bounds.centre(), bounds.radius()); });
    });
    const std::vector<uint32_t> welded = firstOfEachPosition(skin.positions);
    Shell cap{.positions = skin.positions};
    for (uint32_t i = 0; i < isNear.size(); ++i) {
        const MeshPart* part = skin.partOf(i);
        if (const uvec3 t = skin.triangles[i];
            isNear[i] && (!part || (part->kind != PartKind::Eye && part->kind != PartKind::Iris)))
            cap.triangles.emplace_back(welded[t.x], welded[t.y], welded[t.z]);
    }
    cap.simplifyTo(cap.triangles.size());
    return cap;
}

/// How far each vertex must move out for the simplified cap to clear the skin's own, up to `most`.
std::vector<float> clearancesOf(const Shell& cap, std::span<const vec3> skin, float most) {
    std::vector<float> clearances(cap.positions.size());
    const TriangleTree tree(cap.positions, cap.triangles);
    for (const vec3 point : skin) {
        if (const std::optional<TrianglePoint> place = tree.closest(point, most)) {
            const uvec3 corners = cap.triangles[place->triangle];
            const float height =
                glm::dot(point - place->position, interpolate(cap.normals, corners, place->barycentric));
            for (int k = 0; k < 3; ++k)
                clearances[corners[k]] = std::max(clearances[corners[k]], height);
        }
    }
    return clearances;
}

} // namespace

Shell scalpCapOf(std::span<const CardLayers* const> grooms, std::size_t triangles, const Progress& progress) {
    std::deque<RootedArea> areas;
    float size = 0;
    for (const CardLayers* groom : grooms)
        size = std::max(size, areas.emplace_back(*groom).size());
    Shell cap = skinUnder(areas, areas.front().hair().skin->mesh());
    const std::vector<vec3> fine = cap.positions;
    cap.simplifyTo(triangles);
    if (cap.triangles.empty())
        return cap;
    cap.findNormals();

    const std::vector<vec3> onSkin = cap.positions;
    const std::vector<float> clearances =
        clearancesOf(cap, fine, size * std::max(0.015f, 8.0f / float(triangles)));
    std::vector<float> lifts(onSkin.size());
    parallelFor(lifts.size(), [&](std::size_t i) {
        for (const RootedArea& area : areas)
            lifts[i] = std::max(lifts[i], area.liftAt(onSkin[i], cap.normals[i]));
    });
    // A raised cap is smoothed, though never upward at its rim, which must stay on the skin.
    for (int round = 0; round < 3; ++round) {
        std::vector<vec2> sums(lifts.size(), vec2(0));
        for (const uvec3 t : cap.triangles) {
            for (int k = 0; k < 3; ++k)
                sums[t[k]] += vec2(lifts[t.x] + lifts[t.y] + lifts[t.z], 3);
        }
        for (std::size_t i = 0; i < lifts.size(); ++i)
            lifts[i] = std::min(sums[i].x / sums[i].y, 2 * lifts[i]);
    }
    for (std::size_t i = 0; i < lifts.size(); ++i)
        cap.positions[i] += cap.normals[i] * std::max(clearances[i] + 1.5e-3f * size, lifts[i]);
    cap.unwrap();

    for (std::size_t g = 0; g < areas.size(); ++g) {
        const RootedArea& area = areas[g];
        const bool stands = grooms[g]->standsUp();
        const auto opacityAt = [&](const TrianglePoint& place) {
            return area.shareAt(interpolate(onSkin, cap.triangles[place.triangle], place.barycentric));
        };
        cap.paint(area.hair(),
                  {.reach = 0.05f * area.size() + 0.005f * size + (stands ? quantile(lifts, 0.8f) : 0),
                   .longest = stands ? std::numeric_limits<float>::max() : 0.25f * area.size(),
                   .mostPoints = 900'000,
                   .tuftLength = stands ? 0.7f * area.hair().strands.medianLength() : 0,
                   .opacityAt = opacityAt},
                  progress);
    }
    return cap;
}

} // namespace coif
