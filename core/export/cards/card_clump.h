#pragma once

#include "core/export/cards/axes.h"
#include "core/export/cards/outward.h"

namespace coif {

/// From the skin outward, as an artist lays them.
enum class CardLayer {
    Base,     ///< Few, wide and opaque: they hide the skin.
    Clumps,   ///< The hairstyle.
    Hairline, ///< Short and fine, at the edges of the hair and of its partings.
    Flyaways, ///< Narrow and sparse: they break up the silhouette.
    Tubes     ///< Braids, twists and locs.
};

/// A cluster of strands, and the card that stands for it, before that is cut into triangles.
struct CardClump {
    struct Member {
        uint32_t strand = 0;
        float start = 0; ///< The metres along the card at which its root lies.
    };

    /// A cross-section of the clump. Stations are evenly spaced along the card.
    struct Station {
        vec3 centre{0}; ///< Of the strands.
        vec3 along{0};
        vec3 side{0};
        vec3 outward{0};
        float height = 0; ///< Above the skin; infinite when far from it.
        float halfWidth = 0;
        float depth = 0; ///< The strands' standard deviation from the card's plane.
        float cover = 0; ///< The strands' widths added up, divided by the card's width: an optical depth.
        vec3 color{0};
        float gap = 0;                ///< The least height above the skin for its edges.
        float freedom = 0;            ///< From 0 where it must lie flat on the skin to 1 where it may twist.
        std::array<float, 8> radii{}; ///< Of a tube, at even steps around it from `side`.
        std::array<vec3, 2> edges{};  ///< The card's right and left.

        vec3 facing() const { return glm::cross(along, side); }
    };

    const Axes* axes = nullptr;
    CardLayer layer = CardLayer::Clumps;
    bool isTuft = false;         ///< Of straight fur that stands on a cap.
    bool isBundle = false;       ///< A tube that holds one bundle of a weave, and not all of it.
    std::vector<Member> members; ///< A sample of the cluster.
    float strandCount = 0;       ///< The number of the groom's strands that the card stands for.
    float length = 0;
    std::vector<Station> stations;
    uint32_t seed = 0;
    uint32_t strand = 0; ///< A typical member.

    float metresAt(std::size_t station) const { return length * float(station) / float(stations.size() - 1); }
    float meanWidth() const;
    /// Of its stations. Never 0.
    float meanCover() const;
    /// Only clumps that are equal in this may share a strip.
    uint32_t stripKind() const { return 2 * uint32_t(layer) + uint32_t(isBundle); }
    /// Between the two nearest, at a share of the length. Only its frame, its size, its cover and its colour
    /// are blended.
    Station stationAt(float share) const;
};

/// With `isCrosswise`, the card stands at a right angle to the one that it would otherwise be.
CardClump fitClump(const Axes& axes, const Outward& outward, std::span<const uint32_t> strands,
                   CardLayer layer, bool isCrosswise);

/// The offset that lifts a point to `gap` above the skin, if it is lower. Only skin within `reach` is
/// considered, since the normal of distant skin does not tell whether the point is inside.
vec3 liftOverSkin(const Hair& hair, vec3 point, float gap, float reach);

template <class T>
void smoothBinomially(std::vector<T>& values, std::size_t rounds, bool keepsEnds = false) {
    for (const std::size_t margin = keepsEnds ? 1 : 0; rounds > 0; --rounds) {
        T before = values[0];
        for (std::size_t k = margin; k + margin < values.size(); ++k) {
            const T own = values[k];
            values[k] = 0.25f * (before + values[std::min(k + 1, values.size() - 1)]) + 0.5f * own;
            before = own;
        }
    }
}

} // namespace coif
