#pragma once

#include "core/groom/binding/guide_binder.h"

namespace coif {

/// The maps that are read at each strand's root. The others act earlier: density places the roots, and
/// gravity and stiffness are read at the guides' roots.
inline constexpr std::array strandMapKinds{
    MapKind::Length, MapKind::Width,   MapKind::Clump,   MapKind::Curl,      MapKind::Wave,
    MapKind::Frizz,  MapKind::Melanin, MapKind::Redness, MapKind::LodFinest, MapKind::LodCoarsest};

/// Writes the values of those maps into strand records.
class StrandMaps {
public:
    StrandMaps(const std::array<PaintMap, mapCount>& maps, const GeneratedGuides& generated);

    /// The record must already be bound to its guides.
    void apply(StrandRecord& record, const Root& root) const;

private:
    const std::array<PaintMap, mapCount>& m_maps;
    const GeneratedGuides& m_generated;
    bool m_isClear;
};

} // namespace coif
