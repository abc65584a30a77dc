#include "core/base/spelling.h"
#include "core/commands/grooming/apply_preset.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/storage/project/field_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace coif {

namespace {

Argument presetArgument() {
    return {
        .name = "preset",
        .help = Text::tr(
            "A preset's name, or the path of its .json file. It resets every field first, and brings its own "
            "maps, layers, partings and further grooms. Painted density stays unless it has its own.")};
}

Argument fieldsArgument(std::string_view name) {
    return {.name = name,
            .type = ArgumentType::GroomFields,
            .help =
                Text::tr("Groom fields to set, after the preset. null puts a field back to its default.")};
}

Json createGroom(Draft& draft, Call& call) {
    Entity& entity = entityNamed(draft.document, call.arguments["entity"].toText());
    Groom& groom = addGroom(draft.document, entity, call.arguments.textOrEmpty("name"));
    draft.label = Text::tr("Add %1").arg(groom.name);
    draft.groomToReport = groom.id;
    Json reply = namesReply(entity, groom);
    const auto overrides = call.arguments.find("overrides");
    if (const auto name = call.arguments.find("preset"))
        applyPreset(draft.document, entity, groom.id, findPreset(name->toText(), call.folder), overrides,
                    PaintAndSculptChoice::FromPreset, call);
    else if (overrides)
        setFields(groom, *overrides, call.folder);
    return reply;
}

Json updateGroom(Draft& draft, Call& call) {
    const auto [entity, groom] = EditedGroom(draft, call);
    if (const auto name = call.arguments.find("name")) {
        draft.label = Text::tr("Rename %1").arg(groom.name);
        groom.name = name->toText();
    }
    Json reply = namesReply(entity, groom);
    const auto fields = call.arguments.find("fields");
    if (const auto name = call.arguments.find("preset")) {
        const Preset preset = findPreset(name->toText(), call.folder);
        draft.label = Text::tr("Apply %1").arg(preset.label);
        applyPreset(draft.document, entity, groom.id, preset, fields,
                    call.arguments["keepWork"].toBool() ? PaintAndSculptChoice::Keep
                                                        : PaintAndSculptChoice::FromPreset,
                    call);
    } else if (fields) {
        setFields(groom, *fields, call.folder);
        draft.label = changeLabel(groomFields(), *fields, Text::tr("Change %1").arg(groom.name));
    }
    return reply;
}

/// Its followers stay, as grooms of their own.
void removeGroom(Entity& entity, GroomId id) {
    std::erase_if(entity.grooms, [&](const Groom& groom) { return groom.id == id; });
    for (Groom& groom : entity.grooms)
        if (groom.linkedTo == id)
            groom.linkedTo.reset();
}

Json clearGroom(Draft& draft, Call& call) {
    Entity& entity = entityNamed(draft.document, call.arguments["entity"].toText());
    const Groom groom = groomNamed(entity, call.arguments.textOrEmpty("groom"));
    removeGroom(entity, groom.id);
    draft.label = Text::tr("Delete %1").arg(groom.name);
    return namesReply(entity, groom);
}

Json transferGrooms(Draft& draft, Call& call) {
    Entity& from = entityNamed(draft.document, call.arguments["from"].toText());
    Entity& to = entityNamed(draft.document, call.arguments["to"].toText());
    const bool keeps = call.arguments["keep"].toBool();
    if (&from == &to && !keeps)
        throw Error(Text::tr("\"from\" and \"to\" are the same entity. Set \"keep\" to make a copy on it."));

    // A new name can only be for one groom.
    const QString which = call.arguments.textOrEmpty("groom");
    const QString name = call.arguments.textOrEmpty("name");
    const bool takesAll = which.isEmpty() && name.isEmpty() && !from.grooms.empty();
    std::vector<Groom> grooms = takesAll ? from.grooms : std::vector{groomNamed(from, which)};

    std::map<GroomId, GroomId> newIds;
    for (const Groom& groom : grooms) {
        newIds[groom.id] = keeps ? GroomId(draft.document.nextId++) : groom.id;
        if (!keeps)
            removeGroom(from, groom.id);
    }
    for (Groom& groom : grooms) {
        if (!to.mesh && !groom.fields.showsSource())
            throw Error(Text::tr("\"%1\" has no mesh for \"%2\" to grow on.").arg(to.name, groom.name));
        if (groom.fields.isTied() && groom.fields.ponytailPosition && &from != &to)
            call.warnings.append(Text::tr("The ponytailPosition of \"%1\" was set for the other mesh. Reset "
                                          "it to put the tie behind this head.")
                                     .arg(groom.name));
        groom.id = newIds[groom.id];
        groom.linkedTo = groom.linkedTo && takesAll ? std::optional(newIds[*groom.linkedTo]) : std::nullopt;
        groom.name = freeName(name.isEmpty() ? groom.name : name, namesOf(to.grooms));
        groom.fields.target.clear();
        groom.fields.setByHand.erase("target");
        to.grooms.push_back(groom);
    }
    draft.label = (keeps ? Text::tr("Copy hair to %1") : Text::tr("Move hair to %1")).arg(to.name);
    draft.groomToReport = grooms.front().id;
    Json reply = namesReply(to, grooms.front());
    reply["grooms"] = toJson(namesOf(grooms));
    return reply;
}

} // namespace

Groom& addGroom(Document& document, Entity& entity, const QString& name) {
    // Not translated: a script must find the same name in any language.
    const QString chosen = name.isEmpty() ? freeName("Groom", namesOf(entity.grooms)) : name;
    entity.grooms.push_back({.id = GroomId(document.nextId++), .name = chosen});
    return entity.grooms.back();
}

void recount(Groom& groom) {
    groom.paintAndSculpt.countedDensity = groom.paintAndSculpt.map(MapKind::Density);
}

void setFields(Groom& groom, const JsonValue& object, const BaseFolder& folder) {
    readFieldsSetByHand(object, groom.fields, folder);
    if (std::ranges::any_of(groomFields(), [&](const FieldInfo& field) {
            return (field.name == "strands" || field.group == FieldGroup::Mask) && object.find(field.name);
        }))
        recount(groom);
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
                       fieldsArgument("fields"),
                       {.name = "keepWork",
                        .type = ArgumentType::Bool,
                        .help = Text::tr(
                            "Takes only the preset's fields, and keeps all the maps, layers and partings."),
                        .fallback = false}},
         .replies = names + groomCountKeys(),
         .body = updateGroom},
        {.name = "groom_clear",
         .help = Text::tr("Removes one groom."),
         .arguments = {entityArgument(), groomArgument()},
         .replies = names,
         .body = clearGroom},
        {.name = "groom_transfer",
         .help = Text::tr("Moves grooms to another entity's mesh, with their maps, layers and partings. The "
                          "counts are those of the first."),
         .arguments =
             {{.name = "from", .help = Text::tr("The entity that has them."), .presence = Presence::Required},
              {.name = "to", .help = Text::tr("The entity that gets them."), .presence = Presence::Required},
              {.name = "groom", .help = Text::tr("Left out: all the entity's grooms.")},
              {.name = "name",
               .help = Text::tr("A new name for one groom. A name that is taken gains a number.")},
              {.name = "keep",
               .type = ArgumentType::Bool,
               .help = Text::tr("Copies them, and leaves the originals."),
               .fallback = false}},
         .replies = names + QStringList{"grooms"} + groomCountKeys(),
         .body = transferGrooms},
    };
}

} // namespace coif
