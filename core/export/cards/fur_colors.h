#pragma once

#include "core/export/cards/card_clump.h"
#include "core/groom/surface/nearest_points.h"

namespace coif {

/// The colour that fur has from a distance, where its grooms and the bands of its hairs mingle. A tuft that
/// kept the colours of its own strands would stand out from the next as a scale does.
class FurColors {
public:
    /// At least one groom must have strands.
    explicit FurColors(std::span<const Hair* const> grooms);

    /// Gives all of a tuft's stations the colour of the fur around it.
    void blendIn(CardClump& tuft) const;

private:
    std::vector<vec4> m_colors; ///< Of each sampled strand, times how much of it shows, which is in w.
    std::optional<NearestPoints> m_middles;
};

} // namespace coif
