#include "widgets/model/edits/scene_edits.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "widgets/model/edits/groom_edits.h"
#include "widgets/model/requests/groom_requests.h"

#include <QFileInfo>

#include <algorithm>

namespace coif {
namespace {

constexpr float breezeMetresPerSecond = 1.5f;
constexpr float primitiveMetres = 0.2f;

void createAndSelect(EditTurn& turn, NewEntity entity) {
    entity.name = freeName(entity.name, namesOf(turn.workspace().document().entities));
    turn.workspace().select(GroomName{turn.apply(requests::createEntity(entity)).entity()});
}

/// Deletes the bust, and renames the selected entity to `wantedName` if the bust had that name.
void replaceBust(EditTurn& turn, const QString& bust, const QString& wantedName) {
    const QString given = turn.workspace().selectedName().entity;
    turn.apply(requests::deleteEntity(bust));
    if (wantedName == bust)
        turn.apply(requests::renameEntity(given, wantedName));
}

void importAsOneStep(Workspace& workspace, const QString& name, bool replacesBust,
                     const EditQueue::Edits& import) {
    workspace.queue().editWith([&workspace, name, replacesBust, import](EditTurn& turn) {
        const Entity* bust = replacesBust ? loneBust(workspace.document()) : nullptr;
        const QString replaced = bust ? bust->name : QString();
        import(turn);
        // Delete the bust last, since the first edit names the undo step.
        if (!replaced.isEmpty())
            replaceBust(turn, replaced, name);
        workspace.frameWhenGrown();
    });
}

QString nameOfFile(const QString& path) {
    // Lists of entities are written with commas.
    const QString name = QFileInfo(path).baseName().replace(',', ' ').simplified();
    return name.isEmpty() ? Text::tr("Imported") : name;
}

} // namespace

void loadDefaultScene(Workspace& workspace) {
    workspace.queue().startOver([&workspace](EditTurn& turn) {
        workspace.session().clear();
        Environment studio;
        studio.backdrop = true;
        studio.windSpeed = breezeMetresPerSecond;
        turn.apply(requests::changeEnvironment({}, studio));
        createAndSelect(turn, {.name = "Bust", .mesh = BuiltInMesh::Bust});
        turn.apply(requests::createGroom("Bust", defaultPreset));
        workspace.session().forgetHistory();
    });
}

const Entity* loneBust(const Document& document) {
    if (document.entities.size() != 1)
        return nullptr;
    const Entity& entity = document.entities.front();
    return entity.mesh && entity.mesh->source == MeshSource(BuiltInMesh::Bust) ? &entity : nullptr;
}

bool wearsOnlyPresets(const Entity& entity) {
    return std::ranges::all_of(entity.grooms, [](const Groom& groom) {
        return groom.fields.setByHand.empty() && groom.paintAndSculpt.isEmpty() && groom.tracks.empty();
    });
}

void addEntity(Workspace& workspace, const QString& name, std::optional<BuiltInMesh> mesh) {
    NewEntity entity{.name = name};
    if (mesh) {
        entity.mesh = *mesh;
        if (isPrimitive(*mesh)) {
            entity.scale = primitiveMetres;
            entity.position.y = mesh == BuiltInMesh::Plane ? 0 : primitiveMetres / 2;
        }
        if (const Bounds taken = workspace.scene()->bounds(); !taken.isEmpty())
            entity.position.x = std::ceil(10 * (taken.max.x + primitiveMetres)) / 10;
    }
    workspace.queue().editWith([entity](EditTurn& turn) {
        createAndSelect(turn, entity);
        if (entity.mesh)
            turn.workspace().frameWhenGrown();
    });
}

void addImportedMesh(Workspace& workspace, const MeshImport& import) {
    const QString name = nameOfFile(import.file.path);
    importAsOneStep(workspace, name, import.replacesBust, [name, import](EditTurn& turn) {
        createAndSelect(turn, {name, import.file, import.scale});
        if (!import.preset.isEmpty())
            turn.apply(requests::applyPreset(turn.workspace().selectedName(), import.preset, {}, false));
        announceMarkings(turn.workspace());
    });
}

void replaceMesh(Workspace& workspace, const QString& entity, const MeshFile& file, float scale) {
    const Entity* found = workspace.document().find(entity);
    if (!found)
        return;
    Transform transform = found->transform;
    transform.scale = vec3(scale);
    workspace.queue().editWith([entity, file, transform](EditTurn& turn) {
        turn.apply(requests::setMeshFile(entity, file));
        turn.apply(requests::setTransform(entity, transform));
        turn.workspace().frameWhenGrown();
    });
}

void growMeshAsHair(Workspace& workspace, const QString& entity, const QString& path, bool replacesHair) {
    const Entity* host = workspace.document().find(entity);
    if (!host)
        return;
    const GroomName groom{entity, freeName(nameOfFile(path), namesOf(host->grooms))};
    std::vector<Request> edits{requests::growFromMesh(groom, path)};
    for (const Groom& old : host->grooms) {
        if (replacesHair && !old.fields.growsOnFace())
            edits.push_back(requests::deleteGroom({entity, old.name}));
    }
    workspace.queue().run(edits, [&workspace, groom] { workspace.select(groom); });
}

void addImportedStrands(Workspace& workspace, const StrandImport& import) {
    const QString name = nameOfFile(import.file.path);
    importAsOneStep(workspace, name, import.replacesBust, [&workspace, name, import](EditTurn& turn) {
        if (!import.entity.isEmpty())
            workspace.select(GroomName{import.entity});
        else
            createAndSelect(turn, {.name = name});
        const Entity* entity = workspace.selectedEntity();
        if (!entity)
            return;
        const GroomName groom{entity->name, freeName(name, namesOf(entity->grooms))};
        // Guides for a scalp start as a full head of hair, and not as the bare defaults.
        const bool isForScalp =
            import.file.isGuides &&
            std::ranges::any_of(entity->grooms, [](const Groom& old) { return old.fields.growsOnScalp(); });
        std::vector<Request> edits{
            requests::importGroom(groom, import.file, isForScalp ? "hair_straight" : "")};
        if (import.widening != 1) {
            edits.push_back(setFieldNamed(groom, "widthRoot", import.widening * GroomFields().widthRoot));
            edits.push_back(setFieldNamed(groom, "widthTip", import.widening * GroomFields().widthTip));
        }
        for (const Groom& old : entity->grooms) {
            if (import.replacesHair && !old.fields.growsOnFace())
                edits.push_back(requests::deleteGroom({groom.entity, old.name}));
        }
        turn.applyAll(edits);
        workspace.select(groom);
    });
}

} // namespace coif
