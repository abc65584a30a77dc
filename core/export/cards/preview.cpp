#include "core/export/cards/preview.h"

#include "core/export/cards/cards.h"
#include "core/groom/grown/card_meshes.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/guides/guides.h"
#include "core/groom/surface/nearest_points.h"

#include <glm/matrix.hpp>

#include <algorithm>
#include <map>
#include <mutex>

namespace coif {
namespace {

using CardMeshes = std::vector<std::shared_ptr<const CardMesh>>;

/// One entity's cards, and what they were made from.
struct EntityCards {
    std::vector<GrownGroom> grooms;
    std::vector<std::optional<Color>> meshColors; ///< The colour of the mesh under each groom.
    int triangles = 0;
    std::vector<CardMeshes> levels;
};

bool looksTheSame(const GrownGroom& a, const GrownGroom& b) {
    return a.geometry == b.geometry && a.fields == b.fields && a.toEntity == b.toEntity;
}

CardMesh::GuidePlace nearestOnGuide(const Guides& guides, uint32_t guide, vec3 point) {
    CardMesh::GuidePlace best;
    float least = std::numeric_limits<float>::max();
    for (uint32_t k = guide * guides.pointsPerGuide; k + 1 < (guide + 1) * guides.pointsPerGuide; ++k) {
        const vec3 from(guides.points[k].position), edge = vec3(guides.points[k + 1].position) - from;
        const float fraction =
            glm::clamp(glm::dot(point - from, edge) / (glm::dot(edge, edge) + 1e-20f), 0.0f, 1.0f);
        if (const float distance = glm::distance(from + fraction * edge, point); distance < least) {
            least = distance;
            best = {k, fraction};
        }
    }
    return best;
}

/// A strip follows its strand's guide, a cap or a band the nearest root of a guide, and a helmet the nearest
/// guide.
std::vector<CardMesh::GuidePlace> guidePlacesOf(const HairMesh& made, std::span<const vec3> positions,
                                                const Hair& hair, const Guides& guides) {
    std::vector<CardMesh::GuidePlace> places(positions.size());
    for (const HairMesh::Strip& strip : made.strips) {
        for (uint32_t i = strip.firstVertex; i < strip.firstVertex + 2 * strip.rows; ++i)
            places[i] = nearestOnGuide(guides, hair.facts[strip.strand].guide, positions[i]);
    }
    if (made.kind == HairMesh::Kind::Strips)
        return places;
    const uint32_t stride = made.kind == HairMesh::Kind::Helmet ? 1 : guides.pointsPerGuide;
    std::vector<vec3> points;
    for (std::size_t k = 0; k < guides.points.size(); k += stride)
        points.emplace_back(guides.points[k].position);
    const NearestPoints search(std::move(points));
    for (std::size_t i = 0; i < places.size(); ++i) {
        const uint32_t point = stride * search.nearest(positions[i]);
        places[i] = stride > 1 ? CardMesh::GuidePlace{point}
                               : nearestOnGuide(guides, point / guides.pointsPerGuide, positions[i]);
    }
    return places;
}

/// The card shader's second texture: the flow in red and green, the id in blue, and the occlusion in alpha.
QImage strandMapOf(const Atlas& atlas) {
    QImage image = atlas[AtlasMap::Flow].convertToFormat(QImage::Format_RGBA8888);
    for (int y = 0; y < image.height(); ++y) {
        uchar* row = image.scanLine(y);
        for (int x = 0; x < image.width(); ++x) {
            row[4 * x + 2] = atlas[AtlasMap::Id].constScanLine(y)[x];
            row[4 * x + 3] = atlas[AtlasMap::Occlusion].constScanLine(y)[x];
        }
    }
    return image;
}

std::shared_ptr<const CardMesh> cardMeshOf(const HairMesh& made, const Hair& hair, const GrownGroom& groom,
                                           const QImage& texture, const QImage& strands) {
    Mesh mesh{.triangles = made.triangles,
              .parts = {{.triangleCount = uint32_t(made.triangles.size()),
                         .texture = texture,
                         .isCutOut = true,
                         .normalMap = strands}}};
    const mat4 toGroom = glm::inverse(groom.toEntity);
    for (std::size_t i = 0; i < made.vertices.size(); ++i) {
        mesh.bounds.add(mesh.positions.emplace_back(transformPoint(toGroom, made.vertices[i].position)));
        mesh.normals.push_back(mat3(toGroom) * made.vertices[i].normal);
        mesh.uvs.push_back(made.vertices[i].uv);
        mesh.colors.emplace_back(made.colors[i], 1);
    }
    std::vector<CardMesh::GuidePlace> places =
        guidePlacesOf(made, mesh.positions, hair, *groom.geometry->guides);
    return std::make_shared<const CardMesh>(CardMesh{groom.id, groom.geometry,
                                                     std::make_shared<const Mesh>(std::move(mesh)),
                                                     std::move(places), made.kind == HairMesh::Kind::Cap});
}

std::shared_ptr<const CardMesh> wireframeOf(const CardMesh& cards) {
    const Mesh& from = *cards.mesh;
    Mesh mesh{.parts = from.parts, .bounds = from.bounds};
    CardMesh wire{cards.groom, cards.geometry, nullptr, {}, cards.isBlended, true};
    for (const uvec3 corners : from.triangles) {
        mesh.triangles.push_back(uvec3(0, 1, 2) + uint32_t(mesh.positions.size()));
        for (int k = 0; k < 3; ++k) {
            mesh.positions.push_back(from.positions[corners[k]]);
            mesh.normals.push_back(from.normals[corners[k]]);
            mesh.uvs.push_back(from.uvs[corners[k]]);
            mesh.colors.emplace_back(k == 0, k == 1, k == 2, 1);
            wire.places.push_back(cards.places[corners[k]]);
        }
    }
    wire.mesh = std::make_shared<const Mesh>(std::move(mesh));
    return std::make_shared<const CardMesh>(std::move(wire));
}

void make(EntityCards& made, const Document& document, const Progress& progress) {
    const CardSettings settings{.triangles = made.triangles};
    std::vector<Hair> hair;
    std::vector<const GrownGroom*> grooms;
    for (const GrownGroom& groom : made.grooms) {
        if (Hair sample = sampleHair(document, groom, nullptr, settings.strandsToSample(), progress);
            sample.strands.count() > 0) {
            hair.push_back(std::move(sample));
            grooms.push_back(&groom);
        }
    }
    if (hair.empty())
        return;
    const Cards cards = cardsOf(hair, settings, progress);
    const QImage strands = strandMapOf(cards.atlas);
    for (const std::vector<HairMesh>& level : cards.levels) {
        CardMeshes& meshes = made.levels.emplace_back();
        for (const HairMesh& mesh : level)
            meshes.push_back(cardMeshOf(mesh, hair[mesh.groom], *grooms[mesh.groom],
                                        cards.atlas[AtlasMap::Color], strands));
    }
}

} // namespace

struct CardsPreview::Cache {
    std::shared_ptr<const EntityCards> cardsFor(const GrownScene& scene, const Entity& entity, int triangles,
                                                const Progress& progress) {
        auto made = std::make_shared<EntityCards>();
        std::ranges::copy_if(scene.grooms, std::back_inserter(made->grooms), [&](const GrownGroom& groom) {
            return groom.entity == entity.id && groom.fields.visible && groom.strandCount() > 0;
        });
        for (const GrownGroom& groom : made->grooms) {
            const std::optional<MeshComponent>& ground = scene.document.find(groom.ground)->mesh;
            made->meshColors.push_back(ground ? ground->color : std::nullopt);
        }
        made->triangles = triangles;
        {
            const std::scoped_lock lock(mutex);
            std::erase_if(kept, [&](const auto& entry) { return !scene.document.find(entry.first); });
            if (const std::shared_ptr<const EntityCards>& old = kept[entity.id];
                old && old->triangles == triangles && old->meshColors == made->meshColors &&
                std::ranges::equal(old->grooms, made->grooms, looksTheSame))
                return old;
        }
        make(*made, scene.document, progress);
        const std::scoped_lock lock(mutex);
        return kept[entity.id] = std::move(made);
    }

    std::mutex mutex;
    std::map<EntityId, std::shared_ptr<const EntityCards>> kept;
};

CardsPreview::CardsPreview() : m_cache(std::make_unique<Cache>()) {}

CardsPreview::~CardsPreview() = default;

std::shared_ptr<const GrownScene> CardsPreview::shownIn(const GrownScene& scene,
                                                        const CardsPreviewSettings& settings,
                                                        const Progress& progress) {
    auto shown = std::make_shared<GrownScene>(scene);
    for (const Entity& entity : scene.document.entities) {
        const std::shared_ptr<const EntityCards> made =
            m_cache->cardsFor(scene, entity, settings.triangles, progress);
        if (made->levels.empty())
            continue;
        for (const std::shared_ptr<const CardMesh>& cards : made->levels.at(std::size_t(settings.level)))
            shown->cards.push_back(settings.isWireframe ? wireframeOf(*cards) : cards);
    }
    if (settings.place == CardsPlace::Instead) {
        for (GrownGroom& groom : shown->grooms)
            groom.fields.visible = false;
    } else if (!shown->cards.empty()) {
        // A long animal must clear its copy when it is seen from the side and the front.
        const vec3 size = scene.bounds().size();
        shown->cardsAside = std::max(size.x, size.z);
    }
    return shown;
}

} // namespace coif
