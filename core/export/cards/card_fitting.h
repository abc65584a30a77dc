#pragma once

#include "core/export/cards/atlas.h"
#include "core/export/cards/card.h"

namespace coif {

/// Orthographic views from all around, in which cards are compared with the strands that they stand for: by
/// how much of each pixel they hide, in front of the skin.
class CardViews {
public:
    /// `baked` must outlive this object.
    CardViews(std::span<const Hair> grooms, const BakedAtlas& baked, const Progress& progress);

    /// Shifts, widens and twists each card, and chooses its strip, for the least error over all views.
    /// `fixed` has the caps and the tubes, which count but do not move.
    void fit(std::span<Card* const> cards, std::span<const HairMesh> fixed, const Progress& progress);

private:
    struct Pixel {
        float skinDepth = -std::numeric_limits<float>::max(); ///< Toward the eye.
        float wanted = 1;                                     ///< The share that the strands leave clear.
        float clear = 1;                                      ///< And the cards.
    };
    struct View {
        mat3 axes{1}; ///< From a point's offset from the centre to its pixel and its depth.
        std::vector<Pixel> pixels;
    };
    struct Corner {
        vec3 position;
        vec2 uv;
    };

    vec3 inView(const View& view, vec3 point) const;
    void drawStrands(View& view, const Hair& hair) const;
    /// These call visit(pixel, the share of it that is left clear) for each pixel that is covered.
    template <class Visit>
    void cover(View& view, const std::array<Corner, 3>& triangle, const Visit& visit) const;
    template <class Visit>
    void cover(View& view, const Card& card, const Visit& visit) const;
    void improve(Card& card, float step);

    const BakedAtlas& m_baked;
    vec3 m_centre{0};
    float m_pixelsPerMetre = 1;
    std::vector<View> m_views;
    std::vector<float> m_cover; ///< The atlas, small and with its alpha tested. Its bottom row is first.
};

} // namespace coif
