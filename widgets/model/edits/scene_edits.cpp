#include "widgets/model/edits/scene_edits.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "widgets/model/edits/groom_edits.h"

#include <QFileInfo>

#include <algorithm>

namespace coif {
namespace {

constexpr float breezeMetresPerSecond = 1.5f;
constexpr float primitiveMetres = 0.2f;

bool createAndSelect(Workspace& workspace, NewEntity entity) {
    entity.name = freeName(entity.name, namesOf(workspace.document().entities));
    const std::optional<Reply> reply = workspace.edit(requests::createEntity(entity));
    if (reply)
        workspace.select(GroomName{reply->entity()});
    return reply.has_value();
}

/// The selected entity takes the bust's place, and the name that it wanted if the bust had that.
bool replaceBust(Workspace& workspace, const QString& bust, const QString& wantedName) {
    const QString given = workspace.selectedName().entity;
    return workspace.edit(requests::deleteEntity(bust)) &&
           (wantedName != bust || workspace.edit(requests::renameEntity(given, wantedName)));
}

void importAsOneStep(Workspace& workspace, const QString& name, bool replacesBust,
                     const std::function<bool()>& import) {
    const Entity* bust = replacesBust ? loneBust(workspace.document()) : nullptr;
    const QString replaced = bust ? bust->name : QString();
    // The bust goes last, since the first edit names the undo step.
    workspace.editAsOneStep(
        [&] { return import() && (replaced.isEmpty() || replaceBust(workspace, replaced, name)); });
    workspace.frameWhenGrown();
}

QString nameOfFile(const QString& path) {
    // Lists of entities are written with commas.
    const QString name = QFileInfo(path).baseName().replace(',', ' ').simplified();
    return name.isEmpty() ? Text::tr("Imported") : name;
}

} // namespace

void loadDefaultScene(Workspace& workspace) {
    workspace.session().clear();
    workspace.refresh();
    Environment studio;
    studio.backdrop = true;
    studio.windSpeed = breezeMetresPerSecond;
    workspace.editAsOneStep([&] {
        return workspace.edit(requests::changeEnvironment({}, studio)) &&
               createAndSelect(workspace, {.name = "Bust", .mesh = BuiltInMesh::Bust}) &&
               workspace.edit(requests::createGroom("Bust", defaultPreset));
    });
    workspace.session().forgetHistory();
    workspace.restart();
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
        if (mesh != BuiltInMesh::Bust) {
            entity.scale = primitiveMetres;
            entity.position.y = mesh == BuiltInMesh::Plane ? 0 : primitiveMetres / 2;
        }
        if (const Bounds taken = workspace.scene()->bounds(); !taken.isEmpty())
            entity.position.x = std::ceil(10 * (taken.max.x + primitiveMetres)) / 10;
    }
    if (createAndSelect(workspace, entity) && mesh)
        workspace.frameWhenGrown();
}

void addImportedMesh(Workspace& workspace, const MeshImport& import) {
    const QString name = nameOfFile(import.file.path);
    importAsOneStep(workspace, name, import.replacesBust, [&] {
        if (!createAndSelect(workspace, {name, import.file, import.scale}))
            return false;
        if (!import.preset.isEmpty() &&
            !workspace.edit(requests::applyPreset(workspace.selectedName(), import.preset, {}, false)))
            return false;
        announceMarkings(workspace);
        return true;
    });
}

void replaceMesh(Workspace& workspace, const QString& entity, const MeshFile& file, float scale) {
    const Entity* found = workspace.document().find(entity);
    if (!found)
        return;
    Transform transform = found->transform;
    transform.scale = vec3(scale);
    workspace.editAsOneStep([&] {
        return workspace.edit(requests::setMeshFile(entity, file)) &&
               workspace.edit(requests::setTransform(entity, transform));
    });
    workspace.frameWhenGrown();
}

void addImportedStrands(Workspace& workspace, const StrandImport& import) {
    const QString name = nameOfFile(import.file.path);
    importAsOneStep(workspace, name, import.replacesBust, [&] {
        if (!import.entity.isEmpty())
            workspace.select(GroomName{import.entity});
        else if (!createAndSelect(workspace, {.name = name}))
            return false;
        const Entity* entity = workspace.selectedEntity();
        if (!entity)
            return false;
        const GroomName groom{entity->name, freeName(name, namesOf(entity->grooms))};
        std::vector<Request> edits{requests::importGroom(groom, import.file)};
        if (import.widening != 1) {
            edits.push_back(setFieldNamed(groom, "widthRoot", import.widening * GroomFields().widthRoot));
            edits.push_back(setFieldNamed(groom, "widthTip", import.widening * GroomFields().widthTip));
        }
        for (const Groom& old : entity->grooms) {
            if (import.replacesHair)
                edits.push_back(requests::deleteGroom({groom.entity, old.name}));
        }
        if (!workspace.editTogether(edits))
            return false;
        workspace.select(groom);
        return true;
    });
}

} // namespace coif
