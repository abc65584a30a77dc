#include "core/storage/project/project_file.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/io/json/file_format.h"
#include "core/model/scene/rules.h"
#include "core/storage/project/animation_json.h"
#include "core/storage/project/document_inputs.h"
#include "core/storage/project/field_json.h"
#include "core/storage/project/migrations.h"
#include "core/storage/project/paint_and_sculpt_json.h"
#include "core/storage/project/scene_json.h"

#include <QDir>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

/// To change the format, append a migration here and keep a fixture of the old version in the tests.
const FileFormat projectFormat{.name = "coif-project",
                               .migrations = {FileFormat::keysAdded, FileFormat::keysAdded,
                                              migrations::projectFromVersion3,
                                              migrations::projectFromVersion4}};

uint32_t readId(const JsonValue& value) {
    return uint32_t(value.toInt({1, std::numeric_limits<int>::max()}));
}

Json groomJson(const Groom& groom, const BaseFolder& folder) {
    Json object{{"id", uint32_t(groom.id)}, {"name", toJson(groom.name)}, {"preset", toJson(groom.preset)}};
    if (groom.linkedTo)
        object["leader"] = uint32_t(*groom.linkedTo);
    storeFields(groom.fields, object, folder);
    if (groom.paintAndSculpt != PaintAndSculpt())
        object["handwork"] = toJson(groom.paintAndSculpt);
    storeKeys(groom.tracks, KeyOwner::Groom, object);
    return object;
}

Groom readGroom(const JsonValue& object, const BaseFolder& folder, MemoryAllowance& allowance) {
    object.allowKeys(
        {"id", "name", "preset", "leader", "fields", "setByHand", "modifiers", "ties", "handwork", "keys"});
    Groom groom{.id = GroomId(readId(object["id"])),
                .name = object["name"].toText(),
                .preset = object.textOrEmpty("preset")};
    if (const auto linkedTo = object.find("leader"); linkedTo && !linkedTo->isNull())
        groom.linkedTo = GroomId(readId(*linkedTo));
    restoreFields(object, groom.fields, folder);
    if (const auto paintAndSculpt = object.find("handwork"))
        groom.paintAndSculpt = readPaintAndSculpt(*paintAndSculpt, allowance);
    groom.tracks = restoreKeys(object, KeyOwner::Groom);
    return groom;
}

void checkLinks(const Entity& entity) {
    for (const Groom& groom : entity.grooms) {
        if (!groom.linkedTo)
            continue;
        const auto linkedTo = std::ranges::find(entity.grooms, *groom.linkedTo, &Groom::id);
        if (linkedTo == entity.grooms.end() || linkedTo->linkedTo)
            throw Error(Text::tr("The leader of \"%1\" must be a groom of \"%2\" that has no leader itself.")
                            .arg(groom.name, entity.name));
    }
}

Json entityJson(const Entity& entity, const BaseFolder& folder) {
    Json object{{"id", uint32_t(entity.id)},
                {"name", toJson(entity.name)},
                {"parent", entity.parent ? Json(uint32_t(*entity.parent)) : Json()},
                {"transform", toJson(entity.transform)},
                {"mesh", entity.mesh ? toJson(*entity.mesh, folder) : Json()},
                {"grooms", Json::array()}};
    for (const Groom& groom : entity.grooms)
        object["grooms"].push_back(groomJson(groom, folder));
    storeClip(entity.clip, object);
    storeKeys(entity.tracks, KeyOwner::Transform, object);
    return object;
}

Entity readEntity(const JsonValue& object, const BaseFolder& folder, MemoryAllowance& allowance) {
    object.allowKeys({"id", "name", "parent", "transform", "mesh", "grooms", "clip", "testMove", "keys"});
    Entity entity{.id = EntityId(readId(object["id"])), .name = object["name"].toText()};
    if (const JsonValue parent = object["parent"]; !parent.isNull())
        entity.parent = EntityId(readId(parent));

    object["transform"].allowKeys({"position", "rotation", "scale"});
    readTransform(object["transform"], entity.transform);
    if (const JsonValue mesh = object["mesh"]; !mesh.isNull()) {
        mesh.allowKeys({"source", "parts", "upAxis", "restPose", "blendShapes", "defaultBlendShapes",
                        "materials", "uvSet", "subdivision", "clipFiles", "hiddenParts", "placeTextures",
                        "color", "visible", "castShadows"});
        mesh.require("source");
        readMesh(mesh, entity.mesh.emplace(), folder);
    }
    for (const JsonValue& groom : object["grooms"].items())
        entity.grooms.push_back(readGroom(groom, folder, allowance));
    checkLinks(entity);
    entity.clip = restoreClip(object);
    entity.tracks = restoreKeys(object, KeyOwner::Transform);
    return entity;
}

} // namespace

QString projectFileAt(const QString& path) {
    const QFileInfo info(path);
    const bool isFile = info.exists() ? !info.isDir() : path.endsWith(".coif", Qt::CaseInsensitive);
    return QDir::cleanPath(isFile ? info.absoluteFilePath() : QDir(path).absoluteFilePath("scene.coif"));
}

Document readProject(const QString& file) {
    const BaseFolder folder = BaseFolder::ofStoredPaths(file);
    Document document;
    projectFormat.read(file, [&](const JsonValue& root) {
        // An unknown key is refused, for saving again would drop it.
        root.allowKeys({"format", "version", "nextId", "environment", "keys", "timeline", "entities"});
        document.nextId = readId(root["nextId"]);
        readFields(root["environment"], document.environment, folder);
        document.tracks = restoreKeys(root, KeyOwner::Environment);
        if (const auto timeline = root.find("timeline")) {
            timeline->allowKeys({"time", "loop", "length"});
            readTimeline(*timeline, document.timeline);
        }
        MemoryAllowance allowance;
        for (const JsonValue& entity : root["entities"].items())
            document.entities.push_back(readEntity(entity, folder, allowance));
        checkRules(document);
    });
    return document;
}

void writeProject(const QString& file, const Document& document, const ReadRecord& record) {
    const BaseFolder folder = BaseFolder::ofStoredPaths(file);
    Json root = projectFormat.header();
    root["nextId"] = document.nextId;
    root["environment"] = toJson(document.environment, folder);
    storeKeys(document.tracks, KeyOwner::Environment, root);
    root["timeline"] = toJson(document.timeline);
    root["entities"] = Json::array();
    for (const Entity& entity : document.entities)
        root["entities"].push_back(entityJson(entity, folder));
    writeJsonFile(file, InputFiles(recordedInputs(document, record)), root);
}

QStringList missingFileWarnings(const Document& document) {
    QStringList warnings;
    for (const InputFile& input : missingInputs(document)) {
        if (input.use == InputFile::Use::Mesh)
            warnings.append(Text::tr("The mesh of \"%1\" is missing: %2").arg(input.entity, input.path));
        else if (input.use == InputFile::Use::Strands)
            warnings.append(Text::tr("The strand file of \"%1\" on \"%2\" is missing: %3")
                                .arg(input.groom, input.entity, input.path));
        else
            warnings.append(Text::tr("The picture of the sky (hdri) is missing: %1").arg(input.path));
    }
    return warnings;
}

} // namespace coif
