#include "core/storage/project/migrations.h"

#include <nlohmann/json.hpp>

namespace coif::migrations {
namespace {

/// Calls `visit` on each object in the list `owner[key]`.
template <class Visit>
void forEachObject(Json& owner, const char* key, const Visit& visit) {
    if (const auto list = owner.find(key); list != owner.end() && list->is_array()) {
        for (Json& item : *list) {
            if (item.is_object())
                visit(item);
        }
    }
}

/// Gives the fields that version 4 added the values under which hair grows as it did before, where those are
/// not their defaults.
void groomFromVersion3(Json& groom) {
    const auto fields = groom.find("fields");
    if (fields == groom.end() || !fields->is_object())
        return;
    for (const char* name : {"hairlinePeak", "tieSlack", "naturalFlow", "partingSoftness", "faceFraming"})
        fields->emplace(name, 0);
    fields->emplace("softEdges", "off");
    fields->emplace("facing", "+z");
    fields->emplace("ignoreLooseParts", false);
    fields->emplace("smooth", false);
    if (const auto source = fields->find("source"); source != fields->end() && *source != Json(""))
        (*fields)["colorFromFile"] = false;
}

/// Up to version 4, hair grew on every part of a mesh as it was shaded, and `ponytail` and `braid` made what
/// is now the classic tie. A preset may have any of those from its base.
void groomFromVersion4(Json& groom) {
    const auto fields = groom.find("fields");
    if (fields == groom.end() || !fields->is_object())
        return;
    for (const char* name : {"skinOnly", "smoothSkin", "colorsSkin"})
        fields->emplace(name, false);
    const Json base = groom.value("base", Json());
    if (fields->value("ponytail", Json()) == Json(true) || fields->value("braid", Json()) == Json(true) ||
        base == Json("hair_ponytail") || base == Json("braid"))
        fields->emplace("classicTie", true);
}

bool hasMeshFile(const Json& entity) {
    const auto mesh = entity.find("mesh");
    if (mesh == entity.end() || !mesh->is_object())
        return false;
    const auto source = mesh->find("source");
    return source != mesh->end() && source->is_string() &&
           source->get<std::string>().find_first_of("./\\") != std::string::npos;
}

/// Up to version 4, materials gave only their textures, so colorFromSurface did not take their colours.
void meshFromVersion4(Json& entity) {
    if (hasMeshFile(entity))
        entity["mesh"]["materials"] = false;
}

/// Up to version 3, a mesh file rested in its saved pose with no blend shapes, and its textures lay on its
/// bare UVs.
void meshFromVersion3(Json& entity) {
    if (hasMeshFile(entity))
        entity["mesh"].update(
            {{"restPose", "saved"}, {"defaultBlendShapes", false}, {"placeTextures", false}});
}

} // namespace

void projectFromVersion3(Json& project) {
    forEachObject(project, "entities", meshFromVersion3);
    forEachObject(project, "entities",
                  [](Json& entity) { forEachObject(entity, "grooms", groomFromVersion3); });
}

void projectFromVersion4(Json& project) {
    forEachObject(project, "entities", meshFromVersion4);
    forEachObject(project, "entities",
                  [](Json& entity) { forEachObject(entity, "grooms", groomFromVersion4); });
}

void presetFromVersion4(Json& preset) {
    groomFromVersion4(preset);
    forEachObject(preset, "grooms", groomFromVersion4);
}

void presetFromVersion3(Json& preset) {
    groomFromVersion3(preset);
    forEachObject(preset, "grooms", groomFromVersion3);
}

} // namespace coif::migrations
