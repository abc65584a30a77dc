#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/commands/scene/mesh_units.h"
#include "core/io/meshes/rest_pose.h"
#include "core/model/mesh/rig.h"
#include "core/model/scene/rules.h"
#include "core/storage/project/scene_json.h"

#include <QFileInfo>
#include <QSet>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

/// Not translated: a script must find the same name in any language.
QString suggestedName(const Entity& entity) {
    if (!entity.mesh)
        return "Entity";
    if (const auto* file = std::get_if<MeshFile>(&entity.mesh->source)) {
        const QString stem = QFileInfo(file->path).completeBaseName().trimmed();
        return stem.isEmpty() ? "Mesh" : stem;
    }
    const QString name = builtInMeshNames()[int(std::get<BuiltInMesh>(entity.mesh->source))];
    return name.first(1).toUpper() + name.sliced(1);
}

void readParent(const JsonValue& arguments, const Document& document, Entity& entity) {
    if (!arguments.find("parent"))
        return;
    const QString name = arguments.textOrEmpty("parent");
    entity.parent = name.isEmpty() ? std::nullopt : std::optional(entityNamed(document, name).id);
}

/// Renames entities in every groom's `target` and `colliders`. If `to` is empty, removes those references.
void redirectReferences(Document& document, const QSet<QString>& from, const QString& to) {
    for (Entity& entity : document.entities) {
        for (Groom& groom : entity.grooms) {
            GroomFields& fields = groom.fields;
            if (from.contains(fields.target))
                fields.target = to;
            std::ranges::replace_if(
                fields.colliders, [&](const QString& name) { return from.contains(name); }, to);
            fields.colliders.removeAll(QString());
        }
    }
}

/// Refuses a weight in `arguments` for a blend shape that the mesh does not have.
void checkBlendShapes(const JsonValue& arguments, const MeshComponent& mesh, Call& call) {
    const auto given = arguments.find("blendShapes");
    const auto* file = std::get_if<MeshFile>(&mesh.source);
    if (!given || given->isNull() || !file || file->blendShapes.empty())
        return;
    const std::shared_ptr<const Rig> rig = call.session.grower().mesh(asSaved(*file), call.progress)->rig;
    QStringList names = rig ? namesOf(rig->shapes) : QStringList();
    names.removeDuplicates();
    for (const QString& name : given->keys()) {
        if (file->blendShapes.contains(name) && !names.contains(name))
            throw Error(Text::tr("%1 has no blend shape named \"%2\". %3")
                            .arg(file->path, name, names.isEmpty() ? QString() : spellingHint(name, names))
                            .trimmed());
    }
}

/// Refuses a file of clips that do not play on the mesh, and a hidden part that it does not have.
void checkClipsAndParts(const JsonValue& arguments, const MeshComponent& mesh, Call& call) {
    const auto* file = std::get_if<MeshFile>(&mesh.source);
    if (file && arguments.find("clipFiles") && !file->clipFiles.isEmpty()) {
        if (const QStringList refusals = call.session.grower().mesh(*file, call.progress)->clipRefusals;
            !refusals.isEmpty())
            throw Error(refusals.first());
    }
    for (const QString& part : arguments.find("hiddenParts") ? mesh.hiddenParts : QStringList()) {
        if (const QStringList known =
                call.session.grower().mesh(mesh.source, call.progress)->mesh.partNames();
            !known.contains(part))
            throw Error(Text::tr("The mesh has no part or material named \"%1\". %2")
                            .arg(part, spellingHint(part, known)));
    }
}

/// Empty for a built-in mesh, and for none.
QString meshPathOf(const Entity& entity) {
    const auto* file = entity.mesh ? std::get_if<MeshFile>(&entity.mesh->source) : nullptr;
    return file ? file->path : QString();
}

std::vector<Argument> meshArguments(std::string_view sourceKey);

Json createEntity(Draft& draft, Call& call) {
    Document& document = draft.document;
    const JsonValue& arguments = call.arguments;
    Entity entity{.id = EntityId(document.nextId++), .name = arguments.textOrEmpty("name")};
    readParent(arguments, document, entity);
    readTransform(arguments, entity.transform);
    const auto isGiven = [&](const Argument& each) { return arguments.find(each.name).has_value(); };
    if (std::ranges::any_of(meshArguments("mesh"), isGiven)) {
        arguments.require("mesh");
        readMesh(arguments, entity.mesh.emplace(), call.folder, "mesh");
        checkBlendShapes(arguments, *entity.mesh, call);
        checkClipsAndParts(arguments, *entity.mesh, call);
        if (!arguments.find("scale"))
            entity.transform.scale = vec3(declaredScale(document, entity, call).value_or(1));
    }
    if (entity.name.isEmpty())
        entity.name = freeName(suggestedName(entity), namesOf(document.entities));

    document.entities.push_back(entity);
    draft.label = Text::tr("Add %1").arg(entity.name);
    draft.meshToReport = entity.id;
    return {{"entity", toJson(entity.name)}};
}

void updateMesh(Entity& entity, const JsonValue& mesh, Call& call) {
    if (mesh.isNull()) {
        entity.mesh.reset();
        entity.clip = {};
        return;
    }
    if (!entity.mesh) {
        mesh.require("source");
        entity.mesh.emplace();
    }
    readMesh(mesh, *entity.mesh, call.folder);
    checkBlendShapes(mesh, *entity.mesh, call);
    checkClipsAndParts(mesh, *entity.mesh, call);
}

Groom& groomToUpdate(Document& document, Entity& entity, const QString& name) {
    const bool isAbsent = name.isEmpty() ? entity.grooms.empty() : !namesOf(entity.grooms).contains(name);
    return isAbsent ? addGroom(document, entity, name) : groomNamed(entity, name);
}

Json updateEntity(Draft& draft, Call& call) {
    Document& document = draft.document;
    Entity& entity = entityNamed(document, call.arguments["entity"].toText());
    draft.label = Text::tr("Change %1").arg(entity.name);
    readParent(call.arguments, document, entity);

    Json reply{{"entity", nullptr}};
    if (const auto components = call.arguments.find("components")) {
        if (const auto mesh = components->find("mesh")) {
            const Entity before{.parent = entity.parent, .mesh = entity.mesh};
            updateMesh(entity, *mesh, call);
            if (meshPathOf(entity) != meshPathOf(before))
                followDeclaredScale(document, before, entity, call);
        }
        if (const auto transform = components->find("transform"))
            readTransform(*transform, entity.transform);
        if (const auto fields = components->find("groom")) {
            Groom& groom = groomToUpdate(document, entity, call.arguments.textOrEmpty("groom"));
            setFields(groom, *fields, call.folder);
            draft.groomToReport = groom.id;
            reply["groom"] = toJson(groom.name);
        }
    }
    if (const auto name = call.arguments.find("name"); name && name->toText() != entity.name) {
        draft.label = Text::tr("Rename %1").arg(entity.name);
        redirectReferences(document, {entity.name}, name->toText());
        entity.name = name->toText();
    }
    reply["entity"] = toJson(entity.name);
    return reply;
}

Json deleteEntity(Draft& draft, Call& call) {
    Document& document = draft.document;
    const QString name = call.arguments["entity"].toText();
    const EntityId id = entityNamed(document, name).id;
    QStringList deleted;
    for (const Entity& entity : document.entities)
        if (isWithin(document, entity, id))
            deleted.append(entity.name);

    const QSet<QString> gone(deleted.begin(), deleted.end());
    std::erase_if(document.entities, [&](const Entity& entity) { return gone.contains(entity.name); });
    redirectReferences(document, gone, {});
    draft.label = Text::tr("Delete %1").arg(name);
    return {{"entity", toJson(name)}, {"deleted", toJson(deleted)}};
}

using Arguments = std::vector<Argument>;

Arguments operator+(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Argument parentArgument() {
    return {.name = "parent",
            .help = Text::tr("The entity that the transform is relative to; null for the world."),
            .presence = Presence::Nullable};
}

Arguments transformArguments() {
    return {{.name = "position",
             .type = ArgumentType::Vector,
             .help = Text::tr("In the parent's space."),
             .unit = Unit::Metres},
            {.name = "rotation",
             .type = ArgumentType::Vector,
             .help = Text::tr("About X, then Y, then Z."),
             .unit = Unit::Degrees},
            {.name = "scale",
             .type = ArgumentType::Scale,
             .help = Text::tr("Scales the mesh but not its hair. A negative number mirrors. A new entity "
                              "with no scale takes the unit that its FBX or USD file declares.")}};
}

Arguments meshArguments(std::string_view sourceKey) {
    return {
        {.name = sourceKey,
         .help =
             Text::tr("The path of a mesh file, or a built-in mesh: %1.").arg(builtInMeshNames().join(", "))},
        {.name = "parts",
         .type = ArgumentType::Names,
         .help = Text::tr("The parts of the file to keep. Empty keeps all.")},
        {.name = "upAxis",
         .type = ArgumentType::Choice,
         .help = Text::tr("The file's up axis; y unless given."),
         .options = upAxisNames()},
        {.name = "restPose",
         .type = ArgumentType::Choice,
         .help = Text::tr("The pose in which hair grows on a character: the one that its skin was bound in, "
                          "or the one that the file was saved in. bind unless given."),
         .options = restPoseNames()},
        {.name = "blendShapes",
         .type = ArgumentType::NamedNumbers,
         .help = Text::tr("The weights of blend shapes (morph targets) by name, at rest and in clips that do "
                          "not animate them. null resets one, or all."),
         .presence = Presence::Nullable,
         .range = blendShapeWeights},
        {.name = "defaultBlendShapes",
         .type = ArgumentType::Bool,
         .help = Text::tr("Gives the other blend shapes the file's weights, and not 0. true unless given.")},
        {.name = "placeTextures",
         .type = ArgumentType::Bool,
         .help = Text::tr("Applies the file's texture transforms and UDIM tiles. true unless given.")},
        {.name = "materials",
         .type = ArgumentType::Bool,
         .help = Text::tr("Shows the colours and normal maps of the file's materials. true unless given.")},
        {.name = "uvSet",
         .help = Text::tr("The UV set that maps and exported roots use; null for that of the textures."),
         .presence = Presence::Nullable},
        {.name = "subdivision",
         .type = ArgumentType::Int,
         .help = Text::tr("How many times the faces are divided and smoothed. null smooths only what the "
                          "file marks as a subdivision surface."),
         .presence = Presence::Nullable,
         .range = subdivisionLevels},
        {.name = "clipFiles",
         .type = ArgumentType::Names,
         .help = Text::tr("The paths of FBX or glTF files with more clips for the same skeleton.")},
        {.name = "hiddenParts",
         .type = ArgumentType::Names,
         .help =
             Text::tr("The parts or materials that are not drawn. Hair still grows on them and meets them.")},
        {.name = "color",
         .type = ArgumentType::Color,
         .help =
             Text::tr("The skin's colour; null for that of the mesh's materials, or clay if they have none."),
         .presence = Presence::Nullable}};
}

Argument componentsArgument() {
    const Arguments drawing{{.name = "visible",
                             .type = ArgumentType::Bool,
                             .help = Text::tr("Shows the mesh. Its hair has its own switch.")},
                            {.name = "castShadows",
                             .type = ArgumentType::Bool,
                             .help = Text::tr("Lets the mesh shade hair and meshes.")}};
    return {.name = "components",
            .type = ArgumentType::Object,
            .help = Text::tr("What to change. Anything left out stays as it is."),
            .members = {{.name = "transform",
                         .type = ArgumentType::Object,
                         .help = Text::tr("Where the entity is."),
                         .members = transformArguments()},
                        {.name = "mesh",
                         .type = ArgumentType::Object,
                         .help = Text::tr("Its mesh; null removes it. Another source resets the options for "
                                          "reading the file, and a scale that was not set by hand."),
                         .presence = Presence::Nullable,
                         .members = meshArguments("source") + drawing},
                        {.name = "groom",
                         .type = ArgumentType::GroomFields,
                         .help = Text::tr("Groom fields to set. Makes the groom if it is absent.")}}};
}

} // namespace

std::vector<Command> entityCommands() {
    const Argument name{.name = "name",
                        .help = Text::tr("Unique in the scene. Left out, it comes from the mesh.")};
    const Argument newName{.name = "name",
                           .help = Text::tr("A new name. Grooms that refer to the entity follow it.")};
    return {
        {.name = "entity_create",
         .help = Text::tr("Adds an entity: a mesh to grow hair on, or with no mesh, a group or a holder for "
                          "a strand file."),
         .arguments =
             Arguments{name} + meshArguments("mesh") + transformArguments() + Arguments{parentArgument()},
         .replies = QStringList{"entity"} + meshCountKeys(),
         .body = createEntity},
        {.name = "entity_update",
         .help = Text::tr("Changes an entity's name, parent, transform, mesh or groom. With a groom it also "
                          "replies as groom_update does."),
         .arguments = {entityArgument(), newName, parentArgument(), componentsArgument(), groomArgument()},
         .replies = {"entity"},
         .body = updateEntity},
        {.name = "entity_delete",
         .help = Text::tr("Removes an entity with its grooms and its children. Other grooms lose it as their "
                          "target or collider."),
         .arguments = {entityArgument()},
         .replies = {"entity", "deleted"},
         .body = deleteEntity},
    };
}

} // namespace coif
