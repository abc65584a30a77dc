#pragma once

#include "core/brushes/brushed_guide.h"

namespace coif {

/// Applies a brush's function to one guide. The root stays fixed, the guide stays out of the skin, and its
/// segments keep their lengths unless the brush is one that changes length.
class GuideGroomer {
public:
    GuideGroomer(const GroomGeometry& geometry, const GuideBrush& brush, const Stroke& stroke,
                 float coveredShare, std::size_t guide);

    /// Applies one dab, or a dab and its mirror image, which share the weight where both cover the hair.
    /// Returns whether either reached the guide.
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
