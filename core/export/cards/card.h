#pragma once

#include "core/export/cards/atlas.h"
#include "core/export/cards/shade.h"

namespace coif {

/// A clump's card or tube, cut into segments and given a strip of the atlas.
struct Card {
    const CardClump* clump = nullptr;
    std::vector<uint32_t> rows;             ///< The stations that it keeps.
    std::vector<std::array<vec3, 2>> edges; ///< The right and the left of each row.
    uint32_t sides = 1;                     ///< Above 1 for a tube.
    std::array<uint32_t, 3> strips{};       ///< Those that it may take.
    uint32_t strip = 0;
    bool isMirrored = false;

    float shareAt(std::size_t row) const { return float(rows[row]) / float(clump->stations.size() - 1); }
    /// `across` runs from 0 at the right edge to 1 at the left.
    vec2 uvAt(const BakedAtlas& baked, std::size_t row, float across) const {
        return baked.strips[strip].place.uvAt({isMirrored ? across : 1 - across, 1 - shareAt(row)});
    }
    /// Takes edges that are under the skin out of it.
    void liftOffSkin();
};

/// Appends a card's strips.
void addCard(HairMesh& mesh, const Card& card, const BakedAtlas& baked, const HairShade& shade);

/// `places` has those of its charts.
HairMesh meshOf(const Shell& shell, const Hair& hair, std::span<const AtlasPlace> places,
                const HairShade& shade);

} // namespace coif
