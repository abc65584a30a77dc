#include "core/export/cards/outlines.h"

#include "core/base/parallel.h"

namespace coif {
namespace {

/// The error weights of a row that other cards hide, and of a row that lies on the skin, where a long segment
/// would sink into the skin.
constexpr float hiddenWeight = 0.3f;
constexpr float onSkinWeight = 1.5f;

/// The share of a row from which an outward ray hits no other card.
float exposureOf(const CardClump::Station& station, const TriangleTree& cards) {
    float exposure = 0;
    for (const float across : {0.15f, 0.5f, 0.85f}) {
        const vec3 start =
            glm::mix(station.edges[0], station.edges[1], across) + 0.3f * station.halfWidth * station.outward;
        exposure += cards.castRay(start, station.outward) ? 0 : 1.0f / 3;
    }
    return exposure;
}

} // namespace

std::vector<Outline> outlinesOf(std::span<const CardClump> clumps) {
    // Only the middle of a card is opaque.
    std::vector<vec3> positions;
    std::vector<uvec3> triangles;
    for (const CardClump& clump : clumps) {
        for (std::size_t k = 0; clump.layer <= CardLayer::Clumps && k < clump.stations.size() * 7 / 8; ++k) {
            const auto first = uint32_t(positions.size());
            for (const float across : {0.15f, 0.85f})
                positions.push_back(glm::mix(clump.stations[k].edges[0], clump.stations[k].edges[1], across));
            if (k > 0)
                triangles.insert(triangles.end(),
                                 {{first - 2, first - 1, first}, {first, first - 1, first + 1}});
        }
    }
    const TriangleTree cards(positions, triangles);

    std::vector<Outline> outlines(clumps.size());
    parallelFor(clumps.size(), [&](std::size_t i) {
        for (const CardClump::Station& station : clumps[i].stations) {
            const float exposure = clumps[i].layer == CardLayer::Tubes ? 1 : exposureOf(station, cards);
            const float seen = glm::mix(hiddenWeight, 1.0f, std::sqrt(exposure)) *
                               (0.2f + 0.8f * clumps[i].axes->real.facts[clumps[i].strand].detail);
            outlines[i].push_back(
                {station.edges, station.height < 0.01f * clumps[i].length ? onSkinWeight * seen : seen});
        }
    });
    return outlines;
}

} // namespace coif
