#include "core/storage/project/scene_json.h"

#include "core/base/error.h"
#include "core/base/spelling.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

namespace coif {

namespace {

/// A bare word names a built-in mesh, so telling the two apart needs no look at the disk.
bool isBareWord(const QString& text) {
    return !text.contains('.') && !text.contains('/') && !text.contains('\\');
}

void readSource(const JsonValue& value, MeshSource& source, const BaseFolder& folder) {
    const QString text = value.toText();
    if (isBareWord(text)) {
        const qsizetype index = builtInMeshNames().indexOf(text);
        if (index < 0)
            throw Error(Text::tr("The mesh \"%1\" is neither a file name with an extension nor built in. %2")
                            .arg(text, spellingHint(text, builtInMeshNames())));
        source = BuiltInMesh(index);
        return;
    }
    const QString path = folder.resolve(text);
    const auto* file = std::get_if<MeshFile>(&source);
    if (file && file->path == path)
        return;
    MeshFile replacement{.path = path};
    // A file that has only moved holds the same character, which must rest and look as it did.
    if (file &&
        (QFileInfo(file->path).fileName() == QFileInfo(path).fileName() || !QFileInfo::exists(file->path))) {
        replacement.restPose = file->restPose;
        replacement.blendShapes = file->blendShapes;
        replacement.defaultBlendShapes = file->defaultBlendShapes;
        replacement.placeTextures = file->placeTextures;
        replacement.usesMaterials = file->usesMaterials;
        replacement.uvSet = file->uvSet;
        replacement.subdivision = file->subdivision;
        replacement.clipFiles = file->clipFiles;
    }
    source = std::move(replacement);
}

/// Null removes one weight, or all of them.
void readBlendShapes(const JsonValue& object, std::map<QString, float>& weights) {
    if (object.isNull()) {
        weights.clear();
        return;
    }
    for (const QString& name : object.keys()) {
        if (const JsonValue weight = object[name.toStdString()]; weight.isNull())
            weights.erase(name);
        else
            weights[name] = weight.toFloat(blendShapeWeights);
    }
}

void readFileOptions(const JsonValue& object, MeshSource& source, const BaseFolder& folder) {
    MeshFile none;
    auto* file = std::get_if<MeshFile>(&source);
    MeshFile& options = file ? *file : none;
    if (const auto parts = object.find("parts"))
        options.parts = parts->toNames();
    if (const auto upAxis = object.find("upAxis"))
        options.upAxis = UpAxis(upAxis->toChoice(upAxisNames()));
    if (none != MeshFile{})
        throw Error(Text::tr("\"parts\" and \"upAxis\" are for mesh files, and this mesh is built in."));
    if (const auto restPose = object.find("restPose"))
        options.restPose = RestPose(restPose->toChoice(restPoseNames()));
    if (const auto weights = object.find("blendShapes"))
        readBlendShapes(*weights, options.blendShapes);
    if (const auto usesDefaults = object.find("defaultBlendShapes"))
        options.defaultBlendShapes = usesDefaults->toBool();
    if (const auto places = object.find("placeTextures"))
        options.placeTextures = places->toBool();
    if (none != MeshFile{})
        throw Error(Text::tr("A built-in mesh has no rest pose, blend shapes or textures to set."));
    if (const auto uses = object.find("materials"))
        options.usesMaterials = uses->toBool();
    if (object.find("uvSet"))
        options.uvSet = object.textOrEmpty("uvSet");
    if (const auto levels = object.find("subdivision"))
        options.subdivision =
            levels->isNull() ? std::nullopt : std::optional(levels->toInt(subdivisionLevels));
    if (const auto clips = object.find("clipFiles")) {
        options.clipFiles = clips->toNames();
        for (QString& path : options.clipFiles)
            path = folder.resolve(path);
    }
    if (none != MeshFile{})
        throw Error(Text::tr("A built-in mesh has no materials, UV sets, subdivision or clips to set."));
}

} // namespace

const QStringList& builtInMeshNames() {
    static const QStringList names{"bust", "sphere", "cube", "cylinder", "plane", "capsule", "wolf"};
    return names;
}

const QStringList& upAxisNames() {
    static const QStringList names{"y", "z"};
    return names;
}

const QStringList& restPoseNames() {
    static const QStringList names{"bind", "saved"};
    return names;
}

Json toJson(const Transform& transform) {
    return {{"position", toJson(transform.position)},
            {"rotation", toJson(transform.rotation)},
            {"scale", toJson(transform.scale)}};
}

Json toJson(const MeshComponent& mesh, const BaseFolder& folder) {
    Json object;
    if (const auto* file = std::get_if<MeshFile>(&mesh.source)) {
        const QString path = folder.spell(file->path);
        object["source"] = toJson(isBareWord(path) ? "./" + path : path);
        object["parts"] = toJson(file->parts);
        object["upAxis"] = toJson(upAxisNames()[int(file->upAxis)]);
        object["restPose"] = toJson(restPoseNames()[int(file->restPose)]);
        object["blendShapes"] = Json::object();
        for (const auto& [name, weight] : file->blendShapes)
            object["blendShapes"][name.toStdString()] = toJson(weight);
        object["defaultBlendShapes"] = file->defaultBlendShapes;
        object["placeTextures"] = file->placeTextures;
        object["materials"] = file->usesMaterials;
        object["uvSet"] = toJson(file->uvSet);
        object["subdivision"] = file->subdivision ? Json(*file->subdivision) : Json();
        object["clipFiles"] = Json::array();
        for (const QString& clips : file->clipFiles)
            object["clipFiles"].push_back(toJson(folder.spell(clips)));
    } else {
        object["source"] = toJson(builtInMeshNames()[int(std::get<BuiltInMesh>(mesh.source))]);
    }
    object["color"] = mesh.color ? toJson(*mesh.color) : Json();
    object["visible"] = mesh.visible;
    object["castShadows"] = mesh.castShadows;
    object["hiddenParts"] = toJson(mesh.hiddenParts);
    return object;
}

void readTransform(const JsonValue& object, Transform& transform) {
    if (const auto position = object.find("position"))
        transform.position = position->toVector();
    if (const auto rotation = object.find("rotation"))
        transform.rotation = rotation->toVector();
    if (const auto scale = object.find("scale"))
        transform.scale = scale->toScale();
}

void readMesh(const JsonValue& object, MeshComponent& mesh, const BaseFolder& folder,
              std::string_view sourceKey) {
    if (const auto source = object.find(sourceKey))
        readSource(*source, mesh.source, folder);
    readFileOptions(object, mesh.source, folder);
    if (const auto color = object.find("color"))
        mesh.color = color->isNull() ? std::nullopt : std::optional(color->toColor());
    if (const auto visible = object.find("visible"))
        mesh.visible = visible->toBool();
    if (const auto castShadows = object.find("castShadows"))
        mesh.castShadows = castShadows->toBool();
    if (const auto hidden = object.find("hiddenParts"))
        mesh.hiddenParts = hidden->toNames();
}

} // namespace coif
