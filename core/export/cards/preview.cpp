#include "core/export/cards/preview.h"

#include "core/export/cards/cards.h"
#include "core/export/cards/scalp.h"
#include "core/groom/grown/shape.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <map>
#include <mutex>

namespace coif {
namespace {

/// One entity's cards, in its space with its scale applied, and what they were made from.
struct EntityCards {
    std::vector<GrownGroom> grooms;
    std::vector<std::optional<Color>> meshColors; ///< The colour of the mesh under each groom.
    int triangles = 0;
    std::vector<std::shared_ptr<const Mesh>> levels;
    std::shared_ptr<const Mesh> scalp; ///< May be null.
};

bool looksTheSame(const GrownGroom& a, const GrownGroom& b) {
    return a.geometry == b.geometry && a.fields == b.fields && a.toEntity == b.toEntity;
}

std::shared_ptr<const Mesh> cutOut(Mesh mesh, const QImage& texture, const TexturePlacement& placement = {}) {
    for (const vec3 position : mesh.positions)
        mesh.bounds.add(position);
    mesh.parts = {{.triangleCount = uint32_t(mesh.triangles.size()),
                   .texture = texture,
                   .isCutOut = true,
                   .placement = placement}};
    return std::make_shared<const Mesh>(std::move(mesh));
}

Mesh joined(std::span<const HairMesh> parts) {
    Mesh mesh;
    for (const HairMesh& part : parts) {
        for (const uvec3 triangle : part.triangles())
            mesh.triangles.push_back(triangle + uint32_t(mesh.positions.size()));
        for (const HairMesh::Vertex& vertex : part.vertices) {
            mesh.positions.push_back(vertex.position);
            mesh.normals.push_back(vertex.normal);
            mesh.uvs.push_back(vertex.uv);
        }
    }
    return mesh;
}

/// A copy of the skin, just above it and tinted with the roots' colour, which shows what a game's skin
/// material does with the scalp mask.
std::shared_ptr<const Mesh> scalpOf(std::span<const Hair> hair, const GrownGroom& first,
                                    const Progress& progress) {
    QStringList ignored;
    std::map<UdimTile, QImage> tiles;
    for (const auto& [tile, image] : scalpMasks(hair, 512, ignored, progress))
        tiles[tile.value_or(UdimTile::First)] = image;
    if (tiles.empty())
        return nullptr;
    TexturePlacement placement;
    const QImage mask = tileAtlas(tiles, Qt::black, placement);
    vec3 color(0);
    const Strands& strands = hair[0].strands.strands();
    for (std::size_t i = 0; i < strands.count(); ++i)
        color += 0.6f * hair[0].colors[strands.offsets[i]] / float(strands.count());
    const float opacity = skinCover(first).value_or(1);
    QImage texture(mask.size(), QImage::Format_RGBA8888);
    for (int y = 0; y < mask.height(); ++y) {
        for (int x = 0; x < mask.width(); ++x) {
            texture.setPixelColor(x, y,
                                  QColor::fromRgbF(linearToSrgb(color.r), linearToSrgb(color.g),
                                                   linearToSrgb(color.b),
                                                   opacity * float(qRed(mask.pixel(x, y))) / 255));
        }
    }
    Mesh film = hair[0].skin->mesh();
    const float lift = 5e-4f * film.bounds.radius();
    for (std::size_t i = 0; i < film.positions.size(); ++i)
        film.positions[i] += lift * film.normals[i];
    return cutOut(std::move(film), texture, placement);
}

void make(EntityCards& made, const Document& document, const Progress& progress) {
    const CardSettings settings{.triangles = made.triangles};
    std::vector<Hair> hair;
    hair.reserve(made.grooms.size());
    for (const GrownGroom& groom : made.grooms)
        hair.push_back(sampleHair(document, groom, nullptr, settings.strandsToSample(), progress));
    std::erase_if(hair, [](const Hair& each) { return each.strands.count() == 0; });
    if (hair.empty())
        return;
    const Cards cards = cardsOf(hair, settings, progress);
    for (const std::vector<HairMesh>& level : cards.levels)
        made.levels.push_back(cutOut(joined(level), cards.atlas[AtlasMap::Color]));
    made.scalp = scalpOf(hair, made.grooms[0], progress);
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
    // The cards are made in the rest pose, so the scene's animation is removed to keep the meshes in that
    // pose too.
    for (Entity& entity : shown->document.entities) {
        entity.clip = {};
        entity.tracks.clear();
        for (Groom& groom : entity.grooms)
            groom.tracks.clear();
    }
    const bool isBeside = settings.place == CardsPlace::Beside;
    const mat4 aside = glm::translate(mat4(1), vec3(isBeside ? scene.bounds().size().x : 0, 0, 0));
    // The preview's ids count down from the top, so they never collide with the document's.
    auto freeId = std::numeric_limits<uint32_t>::max();
    const auto add = [&](std::shared_ptr<const Mesh> mesh, const mat4& toWorld,
                         const MeshComponent& component) {
        shown->meshes.push_back({EntityId(freeId--), std::move(mesh), aside * toWorld, component});
    };

    for (const Entity& entity : scene.document.entities) {
        const std::shared_ptr<const EntityCards> made =
            m_cache->cardsFor(scene, entity, settings.triangles, progress);
        if (made->levels.empty())
            continue;
        const mat4 toWorld = made->grooms[0].toWorld * glm::inverse(made->grooms[0].toEntity);
        add(made->levels.at(std::size_t(settings.level)), toWorld, {});
        const Entity* ground = scene.document.find(made->grooms[0].ground);
        if (made->scalp && ground && ground->mesh && ground->mesh->visible)
            add(made->scalp, toWorld, {.castShadows = false});
    }
    if (!isBeside) {
        for (GrownGroom& groom : shown->grooms)
            groom.fields.visible = false;
    } else if (shown->meshes.size() > scene.meshes.size()) {
        for (const PlacedMesh& placed : scene.meshes)
            add(placed.mesh, placed.toWorld, placed.component);
    }
    return shown;
}

} // namespace coif
