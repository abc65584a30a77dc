#include "widgets/model/requests/requests.h"

#include "core/model/fields/field_table.h"
#include "core/storage/project/field_json.h"
#include "core/storage/project/scene_json.h"
#include "widgets/model/requests/request_json.h"

#include <nlohmann/json.hpp>

namespace coif {
namespace {

using requests::onGroom;
using requests::request;

QStringList textsAt(const Json& json, const char* key) {
    QStringList texts;
    for (const Json& text : json.value(key, Json::array()))
        texts.append(QString::fromStdString(text.get<std::string>()));
    return texts;
}

QString textAt(const Json& object, const char* key) {
    const auto found = object.find(key);
    return found != object.end() && found->is_string() ? QString::fromStdString(found->get<std::string>())
                                                       : QString();
}

Request updateEntity(const QString& entity, const char* key, const Json& value) {
    return request("entity_update", {{"entity", toJson(entity)}, {key, value}});
}

Request updateMesh(const QString& entity, const char* key, const Json& value) {
    return updateEntity(entity, "components", {{"mesh", {{key, value}}}});
}

Request onMap(const char* command, const MapName& map, Json arguments = Json::object()) {
    arguments["map"] = toJson(map.id.name());
    return onGroom(command, map.groom, std::move(arguments));
}

Request updateLayer(const GroomName& groom, const QString& layer, const char* key, const Json& value) {
    return onGroom("layer_update", groom, {{"layer", toJson(layer)}, {key, value}});
}

Json pointList(std::span<const vec3> points) {
    Json list = Json::array();
    for (const vec3 point : points)
        list.push_back({point.x, point.y, point.z});
    return list;
}

Json mapFileArguments(const MapFile& file) {
    Json arguments{{"path", toJson(file.path)}, {"range", toJson(file.range)}};
    if (file.channel)
        arguments["channel"] = std::string(1, "rgba"[*file.channel]);
    return arguments;
}

/// The fields in which `to` differs from `from`.
template <class Owner>
Json changedFields(std::span<const Field<Owner>> fields, const Owner& from, const Owner& to) {
    Json changes = Json::object();
    for (const Field<Owner>& field : fields) {
        if (field.get(from) != field.get(to))
            changes[field.name] = toJson(field, field.get(to));
    }
    return changes;
}

Json sourceFields(const StrandFile& file) {
    if (!file.isPlacedByHand)
        return {{"source", toJson(file.path)}, {"sourceAsGuides", file.isGuides}};
    return {{"source", toJson(file.path)},
            {"importScale", toJson(file.scale)},
            {"importZUp", file.upAxis == UpAxis::Z},
            {"sourceAsGuides", file.isGuides}};
}

} // namespace

QStringList Reply::warnings() const {
    return textsAt(*json, "warnings");
}

QStringList Reply::files() const {
    return textsAt(*json, "files");
}

QString Reply::entity() const {
    return textAt(*json, "entity");
}

QString Reply::groom() const {
    return textAt(*json, "groom");
}

QString Reply::layer() const {
    return textAt(*json, "layer");
}

QString Reply::path() const {
    return textAt(*json, "path");
}

Reply Request::run(Session& session, const Progress& progress, RunOptions options) const {
    return {std::make_shared<const Json>(session.run(command, *arguments, progress, options))};
}

namespace requests {

Request undo() {
    return request("undo");
}

Request redo() {
    return request("redo");
}

Request createEntity(const NewEntity& entity) {
    Json arguments{{"position", toJson(entity.position)}, {"scale", toJson(vec3(entity.scale))}};
    if (!entity.name.isEmpty())
        arguments["name"] = toJson(entity.name);
    if (!entity.mesh)
        return request("entity_create", std::move(arguments));

    if (const auto* file = std::get_if<MeshFile>(&*entity.mesh)) {
        arguments["mesh"] = toJson(file->path);
        arguments["upAxis"] = toJson(upAxisNames().at(int(file->upAxis)));
        arguments["parts"] = toJson(file->parts);
    } else {
        arguments["mesh"] = toJson(builtInMeshNames().at(int(std::get<BuiltInMesh>(*entity.mesh))));
    }
    return request("entity_create", std::move(arguments));
}

Request deleteEntity(const QString& entity) {
    return request("entity_delete", {{"entity", toJson(entity)}});
}

Request renameEntity(const QString& entity, const QString& name) {
    return updateEntity(entity, "name", toJson(name));
}

Request setParent(const QString& entity, const QString& parent) {
    return updateEntity(entity, "parent", parent.isEmpty() ? Json() : toJson(parent));
}

Request setTransform(const QString& entity, const Transform& transform) {
    return updateEntity(entity, "components", {{"transform", toJson(transform)}});
}

Request setMeshFile(const QString& entity, const MeshFile& file) {
    Json mesh = toJson(MeshComponent{.source = file});
    for (const char* notOfFile : {"color", "visible", "castShadows"})
        mesh.erase(notOfFile);
    return updateEntity(entity, "components", {{"mesh", mesh}});
}

Request setRestPose(const QString& entity, RestPose pose) {
    return updateMesh(entity, "restPose", toJson(restPoseNames().at(int(pose))));
}

Request setBlendShape(const QString& entity, const QString& shape, float weight) {
    Json weights;
    weights[shape.toStdString()] = toJson(weight);
    return updateMesh(entity, "blendShapes", weights);
}

Request resetBlendShapes(const QString& entity) {
    return updateEntity(entity, "components",
                        {{"mesh", {{"blendShapes", nullptr}, {"defaultBlendShapes", true}}}});
}

Request setPlacesTextures(const QString& entity, bool places) {
    return updateMesh(entity, "placeTextures", places);
}

Request setMeshColor(const QString& entity, const std::optional<Color>& color) {
    return updateMesh(entity, "color", color ? toJson(*color) : Json());
}

Request setHiddenParts(const QString& entity, const QStringList& parts) {
    return updateMesh(entity, "hiddenParts", toJson(parts));
}

Request setUsesMaterials(const QString& entity, bool uses) {
    return updateMesh(entity, "materials", uses);
}

Request setUvSet(const QString& entity, const QString& set) {
    return updateMesh(entity, "uvSet", toJson(set));
}

Request setSubdivision(const QString& entity, std::optional<int> levels) {
    return updateMesh(entity, "subdivision", levels ? Json(*levels) : Json());
}

Request setClipFiles(const QString& entity, const QStringList& paths) {
    return updateMesh(entity, "clipFiles", toJson(paths));
}

Request setMeshVisible(const QString& entity, bool visible) {
    return updateMesh(entity, "visible", visible);
}

Request setMeshCastsShadows(const QString& entity, bool castsShadows) {
    return updateMesh(entity, "castShadows", castsShadows);
}

Request createGroom(const QString& entity, const QString& preset) {
    return onGroom("groom_create", {entity},
                   preset.isEmpty() ? Json{{"area", "scalp"}} : Json{{"preset", toJson(preset)}});
}

Request createGroomToPaint(const GroomName& groom, const QString& colorFrom) {
    Json arguments{{"name", toJson(groom.groom)}, {"area", "painted"}};
    if (!colorFrom.isEmpty())
        arguments["colorFrom"] = toJson(colorFrom);
    return onGroom("groom_create", {groom.entity}, std::move(arguments));
}

Request importGroom(const GroomName& groom, const StrandFile& file, const QString& preset) {
    Json arguments{
        {"entity", toJson(groom.entity)}, {"name", toJson(groom.groom)}, {"overrides", sourceFields(file)}};
    if (!preset.isEmpty())
        arguments["preset"] = toJson(preset);
    return request("groom_create", arguments);
}

Request deleteGroom(const GroomName& groom) {
    return onGroom("groom_clear", groom);
}

Request renameGroom(const GroomName& groom, const QString& name) {
    return onGroom("groom_update", groom, {{"name", toJson(name)}});
}

Request applyPreset(const GroomName& groom, const QString& preset, const QString& newName, bool keepsWork,
                    ColorChoice color) {
    Json arguments{{"preset", toJson(preset)},
                   {"keepWork", keepsWork},
                   {"color", toJson(colorChoiceNames().at(int(color)))}};
    if (!newName.isEmpty())
        arguments["name"] = toJson(newName);
    return onGroom("preset_apply", groom, std::move(arguments));
}

Request transferGroom(const GroomName& groom, const QString& toEntity, bool keepsOriginal) {
    Json arguments{{"from", toJson(groom.entity)}, {"to", toJson(toEntity)}, {"keep", keepsOriginal}};
    if (!groom.groom.isEmpty())
        arguments["groom"] = toJson(groom.groom);
    return request("groom_transfer", std::move(arguments));
}

Request setGroomField(const GroomName& groom, const FieldInfo& field, const FieldValue& value,
                      std::optional<int> strands) {
    const bool isReset = std::holds_alternative<std::monostate>(value);
    Json fields{{field.name, isReset ? Json() : toJson(field, value)}};
    if (strands)
        fields["strands"] = *strands;
    return onGroom("groom_update", groom, {{"fields", std::move(fields)}});
}

Request setGroomSource(const GroomName& groom, const QString& path) {
    return onGroom("groom_update", groom, {{"fields", {{"source", toJson(path)}}}});
}

Request setStrandPlacement(const GroomName& groom, const std::optional<StrandPlacement>& placement) {
    Json fields{{"importScale", placement ? toJson(placement->scale) : Json()},
                {"importZUp", placement ? Json(placement->zUp) : Json()}};
    return onGroom("groom_update", groom, {{"fields", std::move(fields)}});
}

Request setGroomVisible(const GroomName& groom, bool visible) {
    return onGroom("groom_update", groom, {{"fields", {{"visible", visible}}}});
}

Request savePreset(const GroomName& groom, const QString& name, bool overwrite) {
    return onGroom("preset_save", groom, {{"name", toJson(name)}, {"overwrite", overwrite}});
}

Request stroke(const StrokeRequest& stroke) {
    const Brush& brush = *stroke.brush;
    // Sculpting goes on from the last point that was sent. Paint is the area that all the points sweep.
    const std::size_t skipped = brush.paintsMap() ? 0 : std::max<std::size_t>(stroke.done, 1) - 1;
    Json arguments{{"points", pointList(std::span(stroke.points).subspan(skipped))},
                   {"done", stroke.done - skipped},
                   {"radius", stroke.radius},
                   {"strength", stroke.options.strength},
                   {"falloff", stroke.options.falloff},
                   {"mirror", stroke.mirrors}};
    if (!stroke.pressures.empty())
        arguments["pressures"] =
            std::vector(stroke.pressures.begin() + std::ptrdiff_t(skipped), stroke.pressures.end());
    if (stroke.eye)
        arguments["eye"] = toJson(*stroke.eye);
    if (brush.paintsMap()) {
        arguments["mode"] = brush.name;
        const bool laysPaint = !brush.subtracts && std::holds_alternative<LaysPaint>(brush.effect);
        if (laysPaint && stroke.map.isDye())
            arguments["color"] = toJson(stroke.color);
        else if (laysPaint)
            arguments["value"] = stroke.value;
        return onMap("map_paint", {stroke.groom, stroke.map}, std::move(arguments));
    }
    arguments["brush"] = brush.name;
    arguments["invert"] = stroke.inverts;
    if (!stroke.layer.isEmpty())
        arguments["layer"] = toJson(stroke.layer);
    if (stroke.guides)
        arguments["guides"] = *stroke.guides;
    if (stroke.heldAt)
        arguments["at"] = *stroke.heldAt;
    return onGroom("groom_brush", stroke.groom, std::move(arguments));
}

Request createMap(const GroomName& groom, const QString& name) {
    return onGroom("map_create", groom, {{"name", toJson(name)}});
}

Request deleteMap(const GroomName& groom, const QString& name) {
    return onGroom("map_delete", groom, {{"name", toJson(name)}});
}

Request fillDye(const GroomName& groom, Color color) {
    return onMap("map_fill", {groom, MapId::dye()}, {{"color", toJson(color)}});
}

Request fillMap(const MapName& map, float value) {
    return onMap("map_fill", map, {{"value", value}});
}

Request invertMap(const MapName& map) {
    return onMap("map_invert", map);
}

Request clearMap(const MapName& map) {
    return onMap("map_clear", map);
}

Request importMap(const MapName& map, const MapFile& file) {
    return onMap("map_import", map, mapFileArguments(file));
}

Request exportMap(const MapName& map, const MapFile& file) {
    Json arguments = mapFileArguments(file);
    arguments["size"] = file.side;
    arguments["subdivide"] = file.subdivides;
    return onMap("map_export", map, std::move(arguments));
}

Request unfreeze(const GroomName& groom) {
    return onGroom("groom_thaw", groom);
}

Request addParting(const GroomName& groom, std::span<const vec3> points, bool mirrors) {
    return onGroom("groom_part", groom, {{"points", pointList(points)}, {"mirror", mirrors}});
}

Request removePartings(const GroomName& groom, std::optional<std::size_t> index) {
    return onGroom("groom_unpart", groom, index ? Json{{"index", *index}} : Json::object());
}

Request addFlowStroke(const GroomName& groom, std::span<const vec3> points, float radius, bool mirrors) {
    return onGroom("flow_stroke", groom,
                   {{"points", pointList(points)}, {"radius", toJson(radius)}, {"mirror", mirrors}});
}

Request addWhorl(const GroomName& groom, vec3 position, float radius) {
    return onGroom("flow_whorl", groom, {{"position", toJson(position)}, {"radius", toJson(radius)}});
}

Request changeWhorl(const GroomName& groom, FlowPart whorl, vec3 position, float turn) {
    Json arguments{{"position", toJson(position)}, {"turn", toJson(turn)}};
    if (whorl.kind == FlowPart::Kind::Crown)
        arguments["crown"] = true;
    else
        arguments["index"] = whorl.index;
    return onGroom("flow_whorl", groom, std::move(arguments));
}

Request removeFlow(const GroomName& groom, std::optional<FlowPart> part) {
    Json arguments = Json::object();
    if (part && part->kind == FlowPart::Kind::Crown)
        arguments["crown"] = true;
    else if (part)
        arguments[part->kind == FlowPart::Kind::Stroke ? "stroke" : "whorl"] = part->index;
    return onGroom("flow_delete", groom, std::move(arguments));
}

Request createLayer(const GroomName& groom) {
    return onGroom("layer_create", groom);
}

Request deleteLayer(const GroomName& groom, const QString& layer) {
    return onGroom("layer_delete", groom, {{"layer", toJson(layer)}});
}

Request renameLayer(const GroomName& groom, const QString& layer, const QString& name) {
    return updateLayer(groom, layer, "name", toJson(name));
}

Request setLayerWeight(const GroomName& groom, const QString& layer, float weight) {
    return updateLayer(groom, layer, "weight", weight);
}

Request setLayerVisible(const GroomName& groom, const QString& layer, bool visible) {
    return updateLayer(groom, layer, "visible", visible);
}

Request moveLayer(const GroomName& groom, const QString& layer, int index) {
    return updateLayer(groom, layer, "index", index);
}

Request changeEnvironment(const Environment& from, const Environment& to) {
    Json changes = changedFields(environmentFields(), from, to);
    if (to.lamps != from.lamps)
        changes["lamps"] = toJson(to).at("lamps");
    if (to.cameras != from.cameras)
        changes["cameras"] = toJson(to).at("cameras");
    return request("environment_update", std::move(changes));
}

Json pictureArguments(const PictureSettings& picture) {
    return {{"eye", toJson(picture.camera.eye)}, {"target", toJson(picture.camera.target)},
            {"fov", picture.camera.fovDegrees},  {"width", picture.size.width()},
            {"height", picture.size.height()},   {"raster", rasterNames[std::size_t(picture.raster)]}};
}

Request capture(const PictureSettings& picture, int samples, const QString& path) {
    Json arguments = pictureArguments(picture);
    arguments["samples"] = samples;
    arguments["path"] = toJson(path);
    return request("viewport_capture", std::move(arguments));
}

QByteArray spell(const GroomFields& fields) {
    return printJson(toJson(fields));
}

} // namespace requests
} // namespace coif
