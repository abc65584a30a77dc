#pragma once

#include "core/export/cards/outward.h"

namespace coif {

/// From the skin outward, as an artist lays them.
enum class CardLayer {
    Base,    ///< Few, wide and opaque: they hide the skin.
    Clumps,  ///< The hairstyle.
    Flyaways ///< Narrow and sparse: they break up the silhouette.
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
        std::array<vec3, 2> edges{}; ///< The card's right and left.

        vec3 facing() const { return glm::cross(along, side); }
    };

    const Hair* hair = nullptr;
    CardLayer layer = CardLayer::Clumps;
    std::vector<Member> members; ///< A sample of the cluster.
    float strandCount = 0;       ///< The number of the groom's strands that the card stands for.
    float length = 0;
    std::vector<Station> stations;
    uint32_t seed = 0;

    float metresAt(std::size_t station) const { return length * float(station) / float(stations.size() - 1); }
    float meanWidth() const;
};

CardClump fitClump(const Hair& hair, const Outward& outward, std::span<const uint32_t> strands,
                   CardLayer layer);

} // namespace coif
