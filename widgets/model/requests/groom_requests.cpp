#include "widgets/model/requests/groom_requests.h"

#include "core/model/fields/field_table.h"
#include "core/storage/project/field_json.h"
#include "widgets/model/requests/request_json.h"

#include <algorithm>
#include <array>

namespace coif::requests {
namespace {

Request onNamedTie(const char* command, const TieName& tie, Json arguments) {
    arguments["name"] = toJson(tie.tie);
    return onGroom(command, tie.groom, std::move(arguments));
}

} // namespace

Request addTie(const GroomName& groom, const QString& name, TieStyle style) {
    const FieldInfo& field = *std::ranges::find(tieFields(), "style", &FieldInfo::name);
    return onNamedTie("tie_create", {groom, name}, {{"style", toJson(field, int(style))}});
}

Request setTieField(const TieName& tie, const FieldInfo& field, const FieldValue& value) {
    return onNamedTie("tie_update", tie, {{field.name, toJson(field, value)}});
}

Request renameTie(const TieName& tie, const QString& name) {
    return onNamedTie("tie_update", tie, {{"newName", toJson(name)}});
}

Request duplicateLayer(const GroomName& groom, const QString& layer) {
    return onGroom("layer_duplicate", groom, {{"layer", toJson(layer)}});
}

Request mergeLayerDown(const GroomName& groom, const QString& layer) {
    return onGroom("layer_merge", groom, {{"layer", toJson(layer)}});
}

Request mirrorLayer(const GroomName& groom, const QString& layer, MirrorFrom side) {
    constexpr std::array sides{"+x", "-x", "both"};
    return onGroom("layer_mirror", groom, {{"layer", toJson(layer)}, {"from", sides.at(std::size_t(side))}});
}

Request mirrorGroom(const GroomName& groom) {
    return onGroom("groom_mirror", groom);
}

Request growFromMesh(const GroomName& groom, const QString& path) {
    return onGroom("groom_create", {groom.entity},
                   {{"name", toJson(groom.groom)},
                    {"preset", "hair_straight"},
                    {"overrides", {{"source", toJson(path)}, {"sourceAsGuides", true}, {"segments", 32}}}});
}

Request moveBodyMark(const GroomName& groom, const QString& mark, vec3 position, bool mirrors) {
    const Json move{{"name", toJson(mark)}, {"position", toJson(position)}};
    return onGroom("coat_update", groom, {{"marks", Json::array({move})}, {"mirror", mirrors}});
}

} // namespace coif::requests
