#pragma once

#include "core/export/cards/card_clump.h"
#include "core/export/cards/clustering.h"

namespace coif {

/// Divides one groom among cards.
class CardLayers {
public:
    /// `hair` must have strands, and must outlive this object and the clumps that it returns.
    explicit CardLayers(const Hair& hair);

    /// As many cards as can follow their strands with `segments` segments in total: at least one, and never
    /// more than `segments`. The inner layers come first.
    std::vector<CardClump> clumps(std::size_t segments, const Progress& progress) const;

    /// Grooms share the triangle budget in proportion to this.
    float demand() const;

private:
    float spacingOf(std::size_t cards) const;
    std::size_t cardCountFor(std::size_t segments) const;
    std::vector<Cluster> flyaways(std::span<const Cluster> clumps, std::size_t count,
                                  const Progress& progress) const;

    const Hair& m_hair;
    StrandShapes m_shapes;
    Outward m_outward;
};

} // namespace coif
