#pragma once

#include "core/groom/binding/guide_binder.h"

namespace coif {

/// The maps that are read at each strand's root. The others act earlier: density places the roots, and
/// gravity and stiffness are read at the guides' roots.
inline constexpr std::array strandMapKinds{
    MapKind::Length, MapKind::Width,   MapKind::Clump,   MapKind::Curl,      MapKind::Wave,
    MapKind::Frizz,  MapKind::Melanin, MapKind::Redness, MapKind::LodFinest, MapKind::LodCoarsest};

/// Writes the values of those maps into strand records, and makes the hairs at an edge or on a thinning scalp
/// finer and shorter.
class StrandMaps {
public:
    /// `mask` is null for imported strands.
    StrandMaps(const std::array<PaintMap, mapCount>& maps, const GeneratedGuides& generated,
               const Mask* mask);

    /// The record must already be bound to its guides and clumps.
    void apply(StrandRecord& record, const Root& root) const;

private:
    void applyMaps(StrandRecord& record, const Root& root) const;
    void applyEdge(StrandRecord& record, const Root& root, const EdgeStyle& style) const;

    const std::array<PaintMap, mapCount>& m_maps;
    const GeneratedGuides& m_generated;
    const Mask* m_mask;
    bool m_isClear;
};

} // namespace coif
