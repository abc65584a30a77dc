#pragma once

#include "core/brushes/brushed_guide.h"

namespace coif {

/// Applies a brush's function to one guide. Its root stays put, its steps keep their length unless the brush
/// is about length, and it stays out of the skin.
class GuideGroomer {
public:
    GuideGroomer(const GroomGeometry& geometry, const GuideBrush& brush, const Stroke& stroke,
                 float coveredShare, std::size_t guide);

    /// One dab, or one and its twin, which share the hair that both cover. Returns whether any reached the
    /// guide.
    bool apply(std::span<const Dab> dabs);

    const GuideCurve& curve() const { return m_guide.curve; }

private:
    using Weights = GuideCurve::Scalars;
    using WeightsOfDabs = std::array<Weights, 2>;

    bool weigh(const Dab& dab, Weights& weights) const;
    void changeLength(const ChangesLength& effect, std::span<const Dab> dabs, const WeightsOfDabs& weights,
                      float unfrozen);
    void movePoints(const MovesPoints& effect, std::span<const Dab> dabs, const WeightsOfDabs& weights,
                    float unfrozen);
    void follow(const GuideCurve::Vectors& moves, bool softensEdge);
    GuideCurve::Scalars clearances();

    const BrushEffect& m_effect;
    BrushedGuide m_guide;
};

} // namespace coif
