#include "core/growth/grower.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/groom/animation/test_moves.h"
#include "core/groom/grown/ringlets.h"
#include "core/groom/grown/shape.h"
#include "core/groom/grown/skin_look.h"
#include "core/groom/grown/stack_columns.h"
#include "core/growth/file_cache.h"
#include "core/growth/growth.h"
#include "core/io/meshes/rest_pose.h"
#include "core/io/pictures/sky_file.h"
#include "core/model/mesh/built_in/built_in.h"
#include "core/model/mesh/rig.h"

#include <QFileInfo>
#include <glm/matrix.hpp>

namespace coif {
namespace {

Keyed<ImportedMesh> loadMesh(const MeshSource& source, GrowthCaches& caches, const Progress& progress) {
    if (const auto* builtIn = std::get_if<BuiltInMesh>(&source))
        return caches.meshes.get(CacheKey(*builtIn), [&] { return ImportedMesh{makeMesh(*builtIn), {}}; });
    const auto& file = std::get<MeshFile>(source);
    Keyed<ImportedMesh> saved =
        readCached(caches.meshes, caches.readRecord, file.path,
                   CacheKey(file.parts.join('\n'), file.upAxis, file.placeTextures, file.usesMaterials,
                            file.uvSet, file.subdivision.value_or(-1), file.clipFiles.join('\n')),
                   [&](FilesRead& files) { return importMeshAsSaved(file, files, progress); });
    if (restsAsSaved(*saved, file))
        return saved;
    CacheKey key(saved.key, file.restPose);
    for (const BlendShape& shape : saved->rig->shapes)
        key.add(restingWeight(shape, file));
    return caches.meshes.get(key, [&] { return atRest(saved.value, file); });
}

/// Strands are of use without their colours, so a fault that is only in those does not refuse the file.
ImportedStrands readWithAnySoundColors(const QString& path, const Progress& progress) {
    try {
        return readStrands(path, progress, FileColors::Keep);
    } catch (const Error& error) {
        ImportedStrands strands = readStrands(path, progress, FileColors::Skip);
        strands.warnings << error.message();
        return strands;
    }
}

Keyed<ImportedStrands> loadStrands(const QString& path, GrowthCaches& caches, const Progress& progress) {
    return readCached(caches.files, caches.readRecord, path, {}, [&](FilesRead& files) {
        ImportedStrands strands = readWithAnySoundColors(path, progress);
        for (const QString& sideFile : std::as_const(strands.sideFiles))
            files.note(sideFile);
        return strands;
    });
}

const Entity& entityNamed(const Document& document, const QString& name) {
    if (const Entity* entity = document.find(name))
        return *entity;
    throw Error(Text::tr("There is no entity called “%1”.").arg(name));
}

/// The named colliders, and the groom's own entity when the hair grows on another, such as a scalp cap.
std::vector<const Entity*> collidersOf(const Document& document, const Entity& owner, const Entity& host,
                                       const GroomFields& fields) {
    std::vector<const Entity*> entities{&owner};
    for (const QString& name : fields.colliders)
        entities.push_back(&entityNamed(document, name));
    std::erase_if(entities, [&](const Entity* entity) { return entity->id == host.id || !entity->mesh; });
    return entities;
}

/// The fields that say which way an entity's head faces: those of its own groom, or else of one that targets
/// it.
GroomFields facingFieldsOf(const Document& document, const Entity& entity) {
    for (const Groom& groom : entity.grooms) {
        if (groom.fields.target.isEmpty())
            return groom.fields;
    }
    for (const Entity& owner : document.entities) {
        for (const Groom& groom : owner.grooms) {
            if (groom.fields.target == entity.name)
                return groom.fields;
        }
    }
    return {};
}

} // namespace

bool isMeshSource(const QString& path) {
    return !path.isEmpty() && meshExtensions().contains(QFileInfo(path).suffix().toLower()) &&
           QFileInfo::exists(path) && !isStrandFile(path);
}

struct Grower::Caches : GrowthCaches {
    struct Held {
        std::shared_ptr<const GroomGeometry> geometry;
        std::shared_ptr<const ImportedMesh> mesh;
        std::shared_ptr<const ImportedStrands> file;
        std::shared_ptr<const ImportedMesh> hairMesh;
        std::shared_ptr<const StackColumns> stackColumns;
        std::shared_ptr<const RingletOffsets> ringlets;
    };

    /// Keeps alive the latest results of each groom in the document. The caches alone keep only a few, so a
    /// scene with many grooms would be regrown on every edit.
    void hold(const Document& document, GroomId id, Held results) {
        const std::scoped_lock lock(mutex);
        held[id] = std::move(results);
        std::size_t grooms = 0;
        for (const Entity& entity : document.entities)
            grooms += entity.grooms.size();
        // The results of deleted grooms show as a surplus, at the latest when every groom has been grown.
        if (held.size() <= grooms)
            return;
        std::map<GroomId, Held> alive;
        for (const Entity& entity : document.entities) {
            for (const Groom& groom : entity.grooms)
                alive.insert(held.extract(groom.id));
        }
        held = std::move(alive);
    }

    Held latest(GroomId id) {
        const std::scoped_lock lock(mutex);
        const auto found = held.find(id);
        return found == held.end() ? Held() : found->second;
    }

    std::shared_ptr<const Rig> rigOf(const Document& document, const Entity& entity,
                                     const Keyed<ImportedMesh>& mesh, const mat3& stretch) {
        if (!std::holds_alternative<TestMove>(entity.clip))
            return mesh->rig;
        const vec3 scale(glm::length(stretch[0]), glm::length(stretch[1]), glm::length(stretch[2]));
        const bool mayBeHead = entity.mesh && !isPrimitive(entity.mesh->source);
        const GroomFields fields = facingFieldsOf(document, entity);
        const CacheKey key(mesh.key, scale, fields.facing, fields.facingOffset, fields.ignoreLooseParts);
        return testRigs.get(key, [&] { return testRig(mesh->mesh, scale, mayBeHead, fields); }).value;
    }

    GrowthCache<Rig> testRigs;
    GrowthCache<SkyImage> skies;
    GrowthCache<StackColumns> stackColumns{1};
    GrowthCache<RingletOffsets> ringlets{1};
    std::mutex mutex;
    std::map<GroomId, Held> held;
};

Grower::Grower() : m_caches(std::make_unique<Caches>()) {}

Grower::~Grower() = default;

std::shared_ptr<const ImportedMesh> Grower::mesh(const MeshSource& source, const Progress& progress) {
    return loadMesh(source, *m_caches, progress).value;
}

std::shared_ptr<const SkyImage> Grower::sky(const QString& path) {
    return readCached(m_caches->skies, m_caches->readRecord, path, {},
                      [&](FilesRead&) { return readSky(path); })
        .value;
}

std::shared_ptr<const ImportedStrands> Grower::strands(const QString& path, const Progress& progress) {
    return loadStrands(path, *m_caches, progress).value;
}

ReadRecord& Grower::readRecord() {
    return m_caches->readRecord;
}

GrownGroom Grower::groom(const Document& document, const Entity& entity, const Groom& groom,
                         const Progress& progress) {
    const GroomFields& fields = groom.fields;
    const Entity& host = fields.target.isEmpty() ? entity : entityNamed(document, fields.target);
    const Placement placement = document.placement(host);
    const mat4 fromWorld = glm::inverse(placement.rigid);

    const Caches::Held earlier = m_caches->latest(groom.id);
    GrowthInputs inputs{.fields = fields,
                        .paintAndSculpt = groom.paintAndSculpt,
                        .stretch = placement.stretch,
                        .down = glm::transpose(mat3(placement.rigid)) * vec3(0, -1, 0),
                        .earlier = earlier.geometry};
    if (!fields.showsSource() && !host.mesh)
        throw Error(Text::tr("“%1” has no mesh to grow hair on. Give it one, or set target or source.")
                        .arg(host.name));
    if (!fields.showsSource() && std::int64_t(fields.strands) * (fields.segments + 1) > limits::groomPoints)
        throw Error(Text::tr("strands and segments come to more than the limit of %L1 points a groom.")
                        .arg(limits::groomPoints));
    const bool tracesMesh = isMeshSource(fields.source);
    if (tracesMesh && !host.mesh)
        throw Error(
            Text::tr("“%1” has no mesh for the hair of %2 to grow from.").arg(host.name, fields.source));
    if (tracesMesh)
        inputs.hairMesh = loadMesh(MeshFile{.path = fields.source}, *m_caches, progress);
    else if (!fields.source.isEmpty())
        inputs.file = loadStrands(fields.source, *m_caches, progress);
    if (host.mesh) {
        inputs.mesh = loadMesh(host.mesh->source, *m_caches, progress);
        inputs.isPrimitive = isPrimitive(host.mesh->source);
    }
    for (const Entity* collider : collidersOf(document, entity, host, fields)) {
        inputs.colliders.push_back({collider->mesh->source,
                                    loadMesh(collider->mesh->source, *m_caches, progress),
                                    fromWorld * document.placement(*collider).toWorld()});
    }

    GrownGroom grown{entity.id, groom.id, fields, placement.rigid};
    grown.ground = host.id;
    if (host.id != entity.id)
        grown.toEntity = glm::inverse(document.placement(entity).rigid) * placement.rigid;
    grown.geometry = grow(inputs, *m_caches, progress);
    const mat4 turnBack(glm::transpose(grown.turn()));
    grown.toWorld *= turnBack;
    grown.toEntity *= turnBack;
    grown.generateMs = grown.geometry->generateMs;
    // These two keep alive what their keys point to, so nothing else can have its address meanwhile.
    const std::shared_ptr<const ClumpBinder>& binder = grown.geometry->binding->binder;
    const RingletSize ringletSize(fields);
    grown.ringlets =
        m_caches->ringlets.emplace(CacheKey(std::uintptr_t(binder.get()), ringletSize), binder, ringletSize)
            .value;
    const CacheKey columnsKey(std::uintptr_t(grown.geometry.get()), stackColumnsKey(fields.modifiers));
    grown.stackColumns =
        m_caches->stackColumns
            .emplace(columnsKey, grown.geometry, fields.modifiers, earlier.stackColumns.get())
            .value;
    grown.warnings = grown.geometry->warnings + grown.stackColumns->warnings + shapeWarnings(grown);
    m_caches->hold(document, groom.id,
                   {grown.geometry, inputs.mesh.value, inputs.file.value, inputs.hairMesh.value,
                    grown.stackColumns, grown.ringlets});
    return grown;
}

std::shared_ptr<const GrownScene> Grower::scene(const Document& document, const Progress& progress) {
    auto scene = std::make_shared<GrownScene>();
    scene->environment = document.environment;
    scene->document = document;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            if (!scene->problems.contains(error.message()))
                scene->problems << error.message();
        }
    };
    if (!document.environment.hdri.isEmpty())
        attempt([&] { scene->sky = sky(document.environment.hdri); });
    for (const Entity& entity : document.entities) {
        if (entity.mesh) {
            attempt([&] {
                const Keyed<ImportedMesh> loaded = loadMesh(entity.mesh->source, *m_caches, progress);
                const Placement placement = document.placement(entity);
                scene->meshes.push_back({entity.id,
                                         {loaded.value, &loaded->mesh},
                                         placement.toWorld(),
                                         *entity.mesh,
                                         m_caches->rigOf(document, entity, loaded, placement.stretch)});
                const auto* clip = std::get_if<QString>(&entity.clip);
                if (clip && !(loaded->rig && loaded->rig->clip(*clip)))
                    throw Error(
                        Text::tr("The mesh of “%1” has no clip called “%2” any more, so it stands still.")
                            .arg(entity.name, *clip));
            });
        }
        for (const Groom& each : entity.grooms)
            attempt([&] { scene->grooms.push_back(groom(document, entity, each, progress)); });
    }
    colorSkinUnderFur(*scene);
    return scene;
}

} // namespace coif
