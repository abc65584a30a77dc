#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/commands/command.h"
#include "core/commands/grooming/flow_report.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/evaluate/evaluate.h"
#include "core/model/mesh/rig.h"
#include "core/storage/project/animation_json.h"
#include "core/storage/project/field_json.h"
#include "core/storage/project/modifier_json.h"
#include "core/storage/project/scene_json.h"

#include <QElapsedTimer>
#include <nlohmann/json.hpp>

namespace coif {

namespace {

/// Adds what `describe` returns to the entry. A file that cannot be read must not hide the rest of the scene.
template <class Describe>
void addOrExplain(Json& entry, Call& call, const Describe& describe) {
    try {
        entry.update(describe());
    } catch (const Error& error) {
        entry["problem"] = toJson(error.message());
        call.warnings.append(error.message());
    }
}

/// Evaluates every point of the groom, which also gives exact bounds.
Json evaluated(const GrownGroom& groom, const mat4& entityToWorld, const Progress& progress) {
    QElapsedTimer timer;
    timer.start();
    const Strands strands = evaluateAtRest(groom, progress);
    const double milliseconds = double(timer.nsecsElapsed()) / 1e6;
    Bounds bounds;
    for (const vec3 point : strands.points)
        bounds.add(transformPoint(entityToWorld, point));
    return {{"evaluateMs", measuredJson(milliseconds)}, {"bounds", toJson(bounds)}};
}

/// A field whose value comes from the strand file is reported as null, so that setting the reported fields
/// again does not override the file.
Json reportedFields(const GroomFields& fields) {
    Json json = toJson(fields);
    if (fields.showsSource() && !fields.capsSourceStrands())
        json["strands"] = nullptr;
    if (fields.showsSource() && !fields.overridesSourceWidths())
        json["widthRoot"] = json["widthTip"] = nullptr;
    return json;
}

Json paintAndSculptEntry(const PaintAndSculpt& paintAndSculpt) {
    Json maps = Json::array();
    for (const MapId& map : paintAndSculpt.mapIds())
        if (map.isNamed() || paintAndSculpt.isPainted(map))
            maps.push_back(toJson(map.name()));
    Json layers = Json::array();
    for (const SculptLayer& layer : paintAndSculpt.layers)
        layers.push_back(
            {{"name", toJson(layer.name)}, {"weight", toJson(layer.weight)}, {"visible", layer.visible}});
    return {{"maps", maps}, {"layers", layers}, {"partings", paintAndSculpt.partings.size()}};
}

Json groomEntry(const Document& document, GroomOnEntity which, bool evaluates, Call& call) {
    Json entry{{"entity", toJson(which.entity.name)},
               {"name", toJson(which.groom.name)},
               {"preset", toJson(which.groom.preset)}};
    addOrExplain(entry, call, [&] {
        const GrownGroom grown =
            call.session.grower().groom(document, which.entity, which.groom, call.progress);
        call.warnings += grown.warnings;
        Json counts = groomCounts(grown);
        if (evaluates)
            counts.update(evaluated(grown, document.placement(which.entity).rigid, call.progress));
        return counts;
    });
    if (const std::optional<double> gpuMs = call.session.gpuMs(which.groom))
        entry["gpuMs"] = measuredJson(*gpuMs);
    return entry;
}

/// The flow and the ties, which are null if the groom cannot be grown. groomEntry() explains that.
Json placedEntries(const Document& document, GroomOnEntity which, const Json& entry, Call& call) {
    if (entry.contains("problem"))
        return {{"flow", nullptr}, {"ties", nullptr}};
    const GrownGroom grown = call.session.grower().groom(document, which.entity, which.groom, call.progress);
    return {{"flow", flowReport(grown)}, {"ties", tiesReport(grown)}};
}

Json groomInfo(Call& call) {
    const Document document = call.session.document();
    Json grooms = Json::array();
    for (const GroomOnEntity& which : selectGrooms(document, call.arguments)) {
        grooms.push_back(groomEntry(document, which, call.arguments["evaluate"].toBool(), call));
        grooms.back().update(paintAndSculptEntry(which.groom.paintAndSculpt));
        grooms.back().update(placedEntries(document, which, grooms.back(), call));
        grooms.back()["keys"] = toJson(which.groom.tracks, KeyOwner::Groom);
        grooms.back()["fields"] = reportedFields(which.groom.fields);
        grooms.back()["modifiers"] = toJson(which.groom.fields.modifiers);
        grooms.back()["setByHand"] = which.groom.fields.setByHand;
    }
    return {{"grooms", grooms}};
}

Json groomList(Call& call) {
    const Document document = call.session.document();
    Json grooms = Json::array();
    for (const GroomOnEntity& which : selectGrooms(document, call.arguments))
        grooms.push_back(groomEntry(document, which, false, call));
    return {{"grooms", grooms}};
}

Json groomBudget(Call& call) {
    return {{"limits",
             {{"strands", limits::strands},
              {"segments", limits::grownSegments},
              {"points", limits::groomPoints},
              {"modifiers", mostModifiers},
              {"meshTriangles", limits::meshTriangles},
              {"jsonDepth", limits::jsonDepth},
              {"pictureSide", limits::pictureSide},
              {"samples", limits::samples}}},
            {"used", sceneTotals(call)}};
}

Json blendShapesJson(const Rig* rig) {
    Json shapes = Json::array();
    for (const BlendShape* shape : rig ? rig->distinctShapes() : std::vector<const BlendShape*>())
        shapes.push_back({{"name", toJson(shape->name)},
                          {"weight", toJson(shape->weight)},
                          {"default", toJson(shape->defaultWeight)}});
    return shapes;
}

Json entityEntry(const Document& document, const Entity& entity, Call& call) {
    Json entry{{"name", toJson(entity.name)},
               {"parent", entity.parent ? toJson(document.find(*entity.parent)->name) : Json()},
               {"transform", toJson(entity.transform)},
               {"mesh", entity.mesh ? toJson(*entity.mesh) : Json()},
               {"grooms", toJson(namesOf(entity.grooms))},
               {"clip", toJson(entity.clip)},
               {"keys", toJson(entity.tracks, KeyOwner::Transform)}};
    if (entity.mesh) {
        addOrExplain(entry, call, [&] {
            const auto imported = call.session.grower().mesh(entity.mesh->source, call.progress);
            Json counts = meshCounts(imported->mesh, document.placement(entity));
            counts["clips"] = clipsJson(imported->rig.get());
            counts["blendShapes"] = blendShapesJson(imported->rig.get());
            counts["uvSets"] = toJson(imported->uvSets);
            return counts;
        });
    }
    return entry;
}

Json sceneInfo(Call& call) {
    const Document document = call.session.document();
    Json entities = Json::array();
    for (const Entity& entity : document.entities)
        entities.push_back(entityEntry(document, entity, call));
    const QString project = call.session.projectPath();
    return {{"project", project.isEmpty() ? Json() : toJson(project)},
            {"entities", entities},
            {"environment", toJson(document.environment)},
            {"keys", toJson(document.tracks, KeyOwner::Environment)},
            {"timeline", toJson(document.timeline)}};
}

} // namespace

std::vector<Command> infoCommands() {
    const Argument entity{.name = "entity", .help = Text::tr("Only this entity's grooms.")};
    return {
        {.name = "groom_info",
         .help = Text::tr("Describes grooms: entity, name, preset, %1, maps (those painted), layers (the "
                          "lowest first), partings (how many), flow (strokes, whorls and crown), keys, "
                          "fields and setByHand, with gpuMs once "
                          "fx_benchmark has measured it. One whose file cannot be read has a problem in "
                          "place of counts.")
                     .arg(groomCountKeys().join(", ")),
         .arguments = {entity,
                       {.name = "groom", .help = Text::tr("Only grooms of this name.")},
                       {.name = "evaluate",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("Also computes every point on the CPU, as an export does, and adds "
                                         "the time as evaluateMs. The bounds are then exact; otherwise they "
                                         "only enclose the hair."),
                        .fallback = false}},
         .replies = {"grooms"},
         .body = groomInfo},
        {.name = "groom_list",
         .help =
             Text::tr("Lists every groom as groom_info does, without the fields, maps, layers and partings."),
         .arguments = {entity},
         .replies = {"grooms"},
         .body = groomList},
        {.name = "groom_budget",
         .help = Text::tr("Gives the limits, and what the scene uses in all."),
         .replies = {"limits", "used"},
         .body = groomBudget},
        {.name = "scene_info",
         .help = Text::tr("Describes the environment and each entity: name, parent, transform, mesh, grooms, "
                          "clip, clips, blendShapes, keys, %1.")
                     .arg(meshCountKeys().join(", ")),
         .replies = {"project", "entities", "environment", "keys", "timeline"},
         .body = sceneInfo},
    };
}

} // namespace coif
