#include "core/base/spelling.h"
#include "core/commands/canvas.h"
#include "core/commands/groom_edits.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/io/field_json.h"
#include "core/io/presets.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

Argument presetArgument() {
    return {.name = "preset",
            .help = Text::tr("A preset's name, or the path of its .json file. It resets every field first.")};
}

Argument fieldsArgument(std::string_view name) {
    return {.name = name,
            .type = ArgumentType::GroomFields,
            .help =
                Text::tr("Groom fields to set, after the preset. null puts a field back to its default.")};
}

/// Returns the preset's label.
QString applyPreset(Groom& groom, const JsonValue& name, const Call& call) {
    Preset preset = findPreset(name.toText(), call.folder);
    groom.preset = preset.name;
    groom.fields = std::move(preset.fields);
    return preset.label;
}

Json createGroom(Draft& draft, Call& call) {
    Entity& entity = entityNamed(draft.document, call.arguments["entity"].toText());
    Groom& groom = addGroom(draft.document, entity, call.arguments.textOrEmpty("name"));
    if (const auto preset = call.arguments.find("preset"))
        applyPreset(groom, *preset, call);
    if (const auto overrides = call.arguments.find("overrides"))
        readFieldsSetByHand(*overrides, groom.fields, call.folder);
    draft.label = Text::tr("Add %1").arg(groom.name);
    draft.groomToReport = groom.id;
    return namesReply(entity, groom);
}

Json updateGroom(Draft& draft, Call& call) {
    Entity& entity = entityNamed(draft.document, call.arguments["entity"].toText());
    Groom& groom = groomNamed(entity, call.arguments.textOrEmpty("groom"));
    if (const auto name = call.arguments.find("name")) {
        draft.label = Text::tr("Rename %1").arg(groom.name);
        groom.name = name->toText();
    }
    const auto preset = call.arguments.find("preset");
    if (preset)
        draft.label = Text::tr("Apply %1").arg(applyPreset(groom, *preset, call));
    if (const auto fields = call.arguments.find("fields")) {
        readFieldsSetByHand(*fields, groom.fields, call.folder);
        if (!preset)
            draft.label = changeLabel(groomFields(), *fields, Text::tr("Change %1").arg(groom.name));
    }
    draft.groomToReport = groom.id;
    return namesReply(entity, groom);
}

Json clearGroom(Draft& draft, Call& call) {
    Entity& entity = entityNamed(draft.document, call.arguments["entity"].toText());
    const Groom groom = groomNamed(entity, call.arguments.textOrEmpty("groom"));
    std::erase(entity.grooms, groom);
    draft.label = Text::tr("Delete %1").arg(groom.name);
    return namesReply(entity, groom);
}

} // namespace

Groom& addGroom(Document& document, Entity& entity, const QString& name) {
    // Not translated: a script must find the same name in any language.
    const QString chosen = name.isEmpty() ? freeName("Groom", namesOf(entity.grooms)) : name;
    entity.grooms.push_back({.id = GroomId(document.nextId++), .name = chosen});
    return entity.grooms.back();
}

std::vector<Command> groomCommands() {
    const QStringList names{"entity", "groom"};
    return {
        {.name = "groom_create",
         .help = Text::tr("Grows a new groom on an entity, which can carry several: scalp, brows, beard."),
         .arguments = {entityArgument(),
                       {.name = "name",
                        .help = Text::tr("Unique on the entity. Left out: Groom, Groom 2...")},
                       presetArgument(),
                       fieldsArgument("overrides")},
         .replies = names + groomCountKeys(),
         .body = createGroom},
        {.name = "groom_update",
         .help = Text::tr("Changes a groom's fields, preset or name."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "name", .help = Text::tr("A new name.")},
                       presetArgument(),
                       fieldsArgument("fields")},
         .replies = names + groomCountKeys(),
         .body = updateGroom},
        {.name = "groom_clear",
         .help = Text::tr("Removes one groom."),
         .arguments = {entityArgument(), groomArgument()},
         .replies = names,
         .body = clearGroom},
    };
}

} // namespace coif
