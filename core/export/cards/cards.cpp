#include "core/export/cards/cards.h"

#include "core/base/error.h"
#include "core/export/cards/layers.h"
#include "core/export/cards/outlines.h"
#include "core/groom/guides/guides.h"

#include <algorithm>

namespace coif {
namespace {

/// One groom at one level of detail.
struct Part {
    std::vector<CardClump> clumps;
    std::vector<Outline> outlines;
    std::vector<std::vector<uint32_t>> rows; ///< The stations that each card keeps.
};

Part partOf(const CardLayers& layers, std::size_t segments, const Progress& progress) {
    Part part{.clumps = layers.clumps(segments, progress)};
    part.outlines = outlinesOf(part.clumps);
    // The tolerance keeps triangles from being spent on errors too small to see.
    part.rows = simplify(part.outlines, segments, 2e-4f * part.clumps[0].hair->strands.medianLength());
    return part;
}

/// The normal leans toward the outward direction of the whole mass of hair, so that cards shade as one volume
/// and not as facets. It stays on the card's front side, since engines flip it for back faces.
vec3 shadingNormal(const CardClump::Station& station, float across) {
    const vec3 facing = station.facing();
    return glm::normalize(facing + 1.2f * glm::dot(facing, station.outward) * station.outward +
                          0.4f * across * station.side);
}

void addCard(HairMesh& mesh, const Part& part, std::size_t card, const AtlasPlace& place) {
    const CardClump& clump = part.clumps[card];
    const std::vector<std::array<vec3, 2>> edges = straddling(part.outlines[card], part.rows[card]);
    const vec2 rootUv = clump.hair->skinUv(clump.hair->onSkin(clump.stations[0].centre));
    const float handedness = place.right > place.left ? 1 : -1;
    for (std::size_t k = 0; k < edges.size(); ++k) {
        const uint32_t row = part.rows[card][k];
        const CardClump::Station& station = clump.stations[row];
        const float v = glm::mix(place.root, place.tip, clump.metresAt(row) / clump.length);
        for (const int edge : {0, 1}) {
            const vec3 normal = shadingNormal(station, edge ? -1 : 1);
            mesh.vertices.push_back(
                {.position = edges[k][edge],
                 .normal = normal,
                 .tangent = vec4(handedness * perpendicular(normal, station.side), handedness),
                 .uv = {edge ? place.left : place.right, v},
                 .rootUv = rootUv});
        }
    }
    mesh.strips.push_back(uint32_t(mesh.vertices.size()));
}

} // namespace

Cards cardsOf(std::span<const Hair> grooms, const CardSettings& settings, const Progress& progress) {
    const QString activity = Text::tr("Making cards");
    if (const std::size_t least = grooms.size() << settings.levels; std::size_t(settings.triangles) < least)
        throw Error(Text::tr("So many grooms need at least %1 triangles.").arg(least));
    progress.report(activity, 0);
    const std::vector<CardLayers> layers(grooms.begin(), grooms.end());
    double demand = 0;
    for (const CardLayers& each : layers)
        demand += each.demand();

    std::vector<Part> parts;
    for (int level = 0; level < settings.levels; ++level) {
        const std::size_t spare = std::size_t(settings.triangles >> (level + 1)) - grooms.size();
        for (const CardLayers& each : layers) {
            parts.push_back(partOf(each, 1 + std::size_t(double(spare) * each.demand() / demand), progress));
            progress.report(activity, 0.7f * float(parts.size()) / float(grooms.size() * settings.levels));
        }
    }

    std::vector<const CardClump*> clumps;
    for (const Part& part : parts) {
        for (const CardClump& clump : part.clumps)
            clumps.push_back(&clump);
    }
    const BakedAtlas baked = bakeAtlas(clumps, settings.atlasSide, progress);

    Cards cards{.levels = std::vector<std::vector<HairMesh>>(settings.levels), .atlas = baked.atlas};
    auto place = baked.places.begin();
    for (std::size_t p = 0; p < parts.size(); ++p) {
        HairMesh& mesh =
            cards.levels[p / grooms.size()].emplace_back(HairMesh{grooms[p % grooms.size()].name});
        for (std::size_t i = 0; i < parts[p].clumps.size(); ++i)
            addCard(mesh, parts[p], i, *place++);
    }
    return cards;
}

} // namespace coif
