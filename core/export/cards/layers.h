#pragma once

#include "core/export/cards/card_clump.h"
#include "core/export/hair/clustering.h"

namespace coif {

/// Divides one groom among cards and tubes.
class CardLayers {
public:
    /// `hair` must have strands, and must outlive this object. This must outlive the clumps that it returns.
    CardLayers(const Hair& hair, Curls curls, const Progress& progress);
    CardLayers(const CardLayers&) = delete;

    const Axes& axes() const { return m_axes; }
    /// The square metres that its roots are spread over.
    float rootArea() const { return m_shapes.rootArea; }
    /// Whether it grows on a skin that a cap can cover.
    bool isRooted() const { return m_isRooted; }
    /// Whether it stands on its skin, as fur and an afro do, and does not lie along it or hang.
    bool standsUp() const { return m_standsUp; }
    /// Whether it has a shape of its own, and does not only coat its skin.
    bool hasBulk() const;

    /// Whether so many segments make cards that are narrower than its ringlets, which they had better follow.
    bool resolvesRinglets(std::size_t segments) const;

    /// Grooms share the triangle budget in proportion to this.
    float demand() const;
    /// The share of the groom's triangles that its tubes may take.
    float tubeShare() const { return m_tubeShare; }
    std::span<const CardClump> tubes() const { return m_tubes; }
    /// As many cards as can follow their strands with `segments` segments in total: at least one, and never
    /// more than `segments`. The inner layers come first. With `isCapped`, hair that lies flat on the skin is
    /// left to the cap.
    std::vector<CardClump> clumps(std::size_t segments, bool isCapped, const Progress& progress) const;

private:
    void drawClumpsTogether();
    void findStance();
    float spacingOf(std::size_t cards) const;
    std::size_t cardCountFor(std::size_t segments) const;
    /// Clusters of some of the strands, which keep to the regions.
    std::vector<Cluster> clustersAmong(std::span<const uint32_t> strands, std::size_t count,
                                       const Progress& progress) const;
    std::vector<uint32_t> strandsAtEdges() const;
    std::vector<uint32_t> strandsAboveSkin() const;
    std::vector<Cluster> flyaways(std::span<const Cluster> clumps, std::size_t count,
                                  const Progress& progress) const;

    Curls m_curls;
    Axes m_axes;
    const Hair& m_hair; ///< The lines of the axes.
    StrandShapes m_shapes;
    Outward m_outward;
    std::vector<CardClump> m_tubes;
    float m_tubeShare = 0;
    bool m_isRooted = false;
    bool m_standsUp = false;
};

} // namespace coif
