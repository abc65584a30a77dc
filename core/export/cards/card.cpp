#include "core/export/cards/card.h"

#include "core/export/cards/tubes.h"
#include "core/groom/guides/guides.h"

#include <map>

namespace coif {
namespace {

/// The normal leans toward the outward direction of the whole mass of hair, so that cards shade as one volume
/// and not as facets. It stays on the card's front side, since engines flip it for back faces.
vec3 shadingNormal(vec3 facing, vec3 outward, vec3 toEdge) {
    return glm::normalize(facing + 3 * glm::dot(facing, outward) * outward + 0.3f * toEdge);
}

} // namespace

void Card::liftOffSkin() {
    for (std::size_t k = 0; k < rows.size(); ++k) {
        const CardClump::Station& station = clump->stations[rows[k]];
        for (vec3& edge : edges[k])
            edge +=
                liftOverSkin(clump->axes->real, edge, station.gap, 2 * (station.halfWidth + station.depth));
    }
}

void addCard(HairMesh& mesh, const Card& card, const BakedAtlas& baked, const HairShade& shade) {
    const CardClump& clump = *card.clump;
    const Hair& hair = clump.axes->real;
    const BakedAtlas::Strip& drawn = baked.strips[card.strip];
    const vec2 rootUv = hair.skinUv(hair.onSkin(hair.strands.pointAt(clump.strand, 0)));
    const float handedness = card.isMirrored ? -1 : 1;
    // A polygon is thinner than the circle through its corners.
    const float swell = 2 / (1 + std::cos(pi / float(std::max(card.sides, 3u))));
    // The share of a tube's radius at which its shade is read. A whole rope shows the inside of its weave
    // too.
    const float shadeRadius = clump.isBundle ? 0.85f : 0.7f;
    for (uint32_t side = 0; side < card.sides; ++side) {
        const uint32_t first =
            mesh.addStrip(card.rows.size(), clump.strand, side == 0 ? card.sides : 0).firstVertex;
        for (std::size_t i = 0; i < 2 * card.rows.size(); ++i) {
            const std::size_t row = i / 2, edge = i % 2;
            const CardClump::Station& station = clump.stations[card.rows[row]];
            const float across = float(side + edge) / float(card.sides);
            HairMesh::Vertex& vertex =
                mesh.vertices[first + i] = {.uv = card.uvAt(baked, row, across), .rootUv = rootUv};
            vec3 right = perpendicular(station.along, card.edges[row][0] - card.edges[row][1]);
            if (card.sides > 1) {
                const bool isTip = row + 1 == card.rows.size();
                vertex.position = glm::mix(station.centre, onTube(station, across), isTip ? 0.7f : swell);
                vertex.normal = perpendicular(station.along, vertex.position - station.centre);
                right = glm::cross(vertex.normal, station.along);
            } else {
                vertex.position = card.edges[row][edge];
                vertex.normal =
                    shadingNormal(glm::cross(station.along, right), station.outward, edge ? -right : right);
            }
            vertex.tangent = vec4(handedness * perpendicular(vertex.normal, right), handedness);
            // The strip was drawn from another clump, whose colour this corrects.
            const vec3 tint =
                (station.color + 1e-4f) / (drawn.model->stationAt(card.shareAt(row)).color + 1e-4f);
            // Light passes through hair that hangs free, and the skin stops it under hair that lies there.
            const float passing =
                card.sides > 1 || clump.isTuft
                    ? 1
                    : glm::mix(0.8f, 1.2f,
                               glm::smoothstep(0.01f, 0.08f, station.height / hair.strands.medianLength()));
            mesh.colors[first + i] =
                glm::clamp(passing * tint *
                               shade(card.sides > 1 ? glm::mix(station.centre, vertex.position, shadeRadius)
                                                    : vertex.position,
                                     station.color) /
                               drawn.place.headroom,
                           0.0f, 1.0f);
        }
    }
}

HairMesh meshOf(const Shell& shell, const Hair& hair, std::span<const AtlasPlace> places,
                const HairShade& shade) {
    const bool isCap = shell.kind == HairMesh::Kind::Cap;
    const bool isBand = shell.kind == HairMesh::Kind::Band;
    HairMesh mesh{.name = hair.name + (isCap    ? " cap"
                                       : isBand ? " band"
                                                : ""),
                  .kind = shell.kind,
                  .groom = shell.groom};
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> numbers;
    for (std::size_t t = 0; t < shell.triangles.size(); ++t) {
        const uint32_t chart = shell.chartOfTriangle[t];
        const Shell::Chart& flat = shell.charts[chart];
        uvec3& corners = mesh.triangles.emplace_back();
        for (int k = 0; k < 3; ++k) {
            const uint32_t own = shell.triangles[t][k];
            const auto [entry, isNew] = numbers.try_emplace({chart, own}, uint32_t(mesh.vertices.size()));
            corners[k] = entry->second;
            if (!isNew)
                continue;
            const vec3 position = shell.positions[own], normal = shell.normals[own];
            mesh.vertices.push_back(
                {position, normal, vec4(perpendicular(normal, glm::cross(flat.up, normal)), 1),
                 places[chart].uvAt(flat.shareOf(position)), hair.skinUv(hair.onSkin(position))});
            // A helmet is all outside, so what it hides does not darken it.
            const float light = isBand  ? 1
                                : isCap ? shade(position, hair.colors[0])
                                        : std::sqrt(shade(position, hair.colors[0]));
            mesh.colors.emplace_back(std::min(light / places[chart].headroom, 1.0f));
        }
    }
    return mesh;
}

} // namespace coif
