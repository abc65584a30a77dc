#include "core/export/hair/scalp_mask.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/groom/surface/nearest_points.h"
#include "core/storage/maps/through_uvs.h"

#include <algorithm>
#include <deque>

namespace coif {
namespace {

/// Estimates the density of hair from the roots and not from the masks, so that it also works for imported
/// strands.
class RootDensity {
public:
    explicit RootDensity(const Hair& hair) : m_roots(hair.roots) {
        std::vector<float> radii;
        for (const uint32_t root : evenIndices(hair.roots.size(), 500))
            radii.push_back(radiusAt(hair.roots[root]));
        m_usualRadius = quantile(std::move(radii), 0.5f);

        const Mesh& mesh = hair.skin->mesh();
        m_isNear.resize(mesh.triangles.size());
        parallelFor(m_isNear.size(), [&](std::size_t i) {
            const uvec3 triangle = mesh.triangles[i];
            Bounds bounds;
            for (int corner = 0; corner < 3; ++corner)
                bounds.add(mesh.positions[triangle[corner]]);
            m_isNear[i] = glm::distance(bounds.centre(), m_roots.point(m_roots.nearest(bounds.centre()))) <
                          bounds.radius() + 3 * m_usualRadius;
        });
    }

    float cover(uint32_t triangle, vec3 point) const {
        if (!m_isNear[triangle])
            return 0;
        const float ratio = m_usualRadius / (radiusAt(point) + 1e-12f);
        return glm::smoothstep(0.2f, 0.65f, ratio * ratio);
    }

private:
    float radiusAt(vec3 point) const {
        std::array<uint32_t, 8> room{};
        return glm::distance(point, m_roots.point(m_roots.nearest(point, room).back()));
    }

    NearestPoints m_roots;
    float m_usualRadius = 0;
    std::vector<std::uint8_t> m_isNear; ///< For each triangle, whether any root is near it.
};

/// `values` is a square, with the bottom row first.
QImage greyPicture(std::span<const float> values, int side) {
    QImage image(side, side, QImage::Format_Grayscale8);
    for (int y = 0; y < side; ++y) {
        std::ranges::transform(values.subspan(std::size_t(side - 1 - y) * side, side), image.scanLine(y),
                               [](float value) { return uchar(std::lround(255 * value)); });
    }
    return image;
}

} // namespace

std::vector<ScalpMask> scalpMasks(std::span<const Hair> grooms, int side, QStringList& warnings,
                                  const Progress& progress) {
    if (!grooms[0].skin)
        return {};
    std::deque<RootDensity> densities;
    for (const Hair& hair : grooms) {
        if (hair.ground == grooms[0].ground)
            densities.emplace_back(hair);
    }
    const Mesh& mesh = grooms[0].skin->mesh();
    const auto coverAt = [&](uint32_t triangle, vec2 barycentric) {
        const vec3 point = interpolate(mesh.positions, mesh.triangles[triangle], barycentric);
        float most = 0;
        for (const RootDensity& density : densities)
            most = std::max(most, density.cover(triangle, point));
        return most;
    };

    std::vector<ScalpMask> masks;
    for (const UdimTile tile : isLaidOutInTiles(mesh) ? tilesUnder(mesh) : UdimTiles())
        masks.push_back({.tile = tile});
    if (masks.empty())
        masks.emplace_back();
    try {
        const Progress relay(
            [&](const QString&, float done) { progress.report(Text::tr("Baking the scalp mask"), done); });
        for (ScalpMask& mask : masks)
            mask.image = greyPicture(bakeToTexels(mesh, coverAt, side, mask.tile, warnings, relay), side);
    } catch (const Error&) {
        warnings << Text::tr(
            "There is no scalp mask, because the mesh has no UVs, or they overlap too much.");
        return {};
    }
    return masks;
}

} // namespace coif
