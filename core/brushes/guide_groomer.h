#pragma once

#include "core/brushes/dab.h"
#include "core/groom/grown/geometry.h"

namespace coif {

/// What each brush does to one guide. Its root stays put, its steps keep their length unless the brush is
/// about length, and it stays out of the skin.
class GuideGroomer {
public:
    /// Strands cover only the first `reach` of a guide, and the brush sees no more of it.
    GuideGroomer(const GroomGeometry& geometry, const GuideBrush& brush, const Stroke& stroke, float reach,
                 std::size_t guide);

    /// One dab, or one and its twin, which share the hair that both cover. Returns whether any reached the
    /// guide.
    bool apply(std::span<const Dab> dabs);

    const GuideCurve& curve() const { return m_curve; }

private:
    using Weights = GuideCurve::Scalars;

    bool weigh(const Dab& dab, Weights& weights) const;
    float lengthChange(const Dab& dab, const Weights& weights) const;
    float cutShare(const Dab& dab) const;
    /// The way that a dab at full weight moves a point.
    vec3 push(const Dab& dab, std::size_t k);
    vec3 smoothing(std::size_t k) const;
    void move(const GuideCurve::Vectors& moves);
    GuideCurve::Scalars clearances();

    const GroomGeometry& m_geometry;
    const GuideBrush& m_brush;
    const Stroke& m_stroke;
    float m_reach;
    std::size_t m_guide;
    glsl::ObstacleKernel m_obstacles;
    GuideCurve m_curve;
    std::size_t m_lastSeen;
    vec4 m_random;
    std::vector<uint32_t> m_partners; ///< Only for smoothing.
};

} // namespace coif
