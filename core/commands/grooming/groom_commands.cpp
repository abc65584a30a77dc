#include "core/base/spelling.h"
#include "core/commands/grooming/apply_preset.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/grooming/groom_recipes.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/groom/grown/geometry.h"
#include "core/model/fields/color_fields.h"
#include "core/storage/project/field_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>

namespace coif {

namespace {

constexpr std::array<std::string_view, 3> facingFields{"facing", "facingOffset", "ignoreLooseParts"};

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
    const auto preset = call.arguments.find("preset");
    const auto overrides = call.arguments.find("overrides");
    const auto area = GroomArea(call.arguments["area"].toChoice(groomAreaNames()));
    if (preset && area != GroomArea::Mesh)
        throw Error(Text::tr("A preset says where its hair grows, so it cannot be combined with \"area\"."));
    std::optional<GroomFields> colored;
    if (const auto name = call.arguments.find("colorFrom"))
        colored = groomNamed(entity, name->toText()).fields;
    const auto adjust = [&](Groom& created) {
        if (colored) {
            created.fields.melanin = colored->melanin;
            created.fields.redness = colored->redness;
        }
        if (overrides)
            setFields(created, *overrides, call.folder);
    };

    Groom& groom = addGroom(draft.document, entity, call.arguments.textOrEmpty("name"));
    draft.label = Text::tr("Add %1").arg(groom.name);
    draft.groomToReport = groom.id;
    Json reply = namesReply(entity, groom);
    if (preset) {
        applyPreset(draft.document, entity, groom.id, findPreset(preset->toText(), call.folder), adjust,
                    PaintAndSculptChoice::FromPreset, call);
        return reply;
    }
    if (area != GroomArea::Mesh) {
        // A scratch groom, only to learn `target` and the facing. The real groom gets the overrides after the
        // recipe.
        Groom adjusted = groom;
        adjust(adjusted);
        const auto surface = surfaceToGrowOn(draft.document, entity, adjusted.fields, call);
        (area == GroomArea::Scalp ? startOnScalp : startToPaint)(groom, *surface);
    }
    adjust(groom);
    return reply;
}

/// A coat's guard hairs and mane keep to the parts that its undercoat grows on, unless they were given their
/// own.
void shareParts(Entity& entity, const Groom& undercoat, const QStringList& partsBefore) {
    for (Groom& groom : entity.grooms) {
        if (groom.linkedTo == undercoat.id && groom.paintAndSculpt.flow.coat &&
            groom.fields.parts == partsBefore && undercoat.fields.parts != partsBefore) {
            groom.fields.parts = undercoat.fields.parts;
            recount(groom);
        }
    }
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
        const auto adjust = [&](Groom& restyled) {
            if (fields)
                setFields(restyled, *fields, call.folder);
        };
        if (preset.category == PresetCategory::Color) {
            applyColor(entity, groom.id, preset);
            adjust(groom);
        } else {
            applyPreset(draft.document, entity, groom.id, preset, adjust, keepWorkChoice(call.arguments),
                        call);
        }
    } else if (fields) {
        const QStringList partsBefore = groom.fields.parts;
        setFields(groom, *fields, call.folder);
        shareParts(entity, groom, partsBefore);
        draft.label = changeLabel(groomFields(), *fields, Text::tr("Change %1").arg(groom.name));
    }
    return reply;
}

/// The grooms that are linked to the removed one stay, and become independent.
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
        if (&from != &to)
            copyFacing(facingSetOn(to), groom.fields);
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
    GroomFields fields;
    copyFacing(facingSetOn(entity), fields);
    entity.grooms.push_back({.id = GroomId(document.nextId++), .name = chosen, .fields = fields});
    return entity.grooms.back();
}

void copyFacing(const GroomFields& from, GroomFields& to) {
    for (const Field<GroomFields>& field : groomFields()) {
        if (std::ranges::count(facingFields, field.name) == 0)
            continue;
        field.set(to, field.get(from));
        if (from.setByHand.contains(field.name))
            to.setByHand.insert(field.name);
        else
            to.setByHand.erase(field.name);
    }
}

GroomFields facingSetOn(const Entity& entity) {
    const auto found = std::ranges::find_if(entity.grooms, [](const Groom& groom) {
        return groom.fields.target.isEmpty() && std::ranges::any_of(facingFields, [&](std::string_view name) {
                   return groom.fields.setByHand.contains(name);
               });
    });
    return found == entity.grooms.end() ? GroomFields() : found->fields;
}

std::shared_ptr<const Surface> surfaceToGrowOn(const Document& document, const Entity& entity,
                                               const GroomFields& fields, Call& call) {
    // Growing a groom of one strand builds the surface at almost no extra cost, and leaves it cached for the
    // real groom.
    Groom probe;
    probe.fields.strands = 1;
    probe.fields.target = fields.target;
    copyFacing(fields, probe.fields);
    return call.session.grower().groom(document, entity, probe, call.progress).geometry->surface;
}

void recount(Groom& groom) {
    groom.paintAndSculpt.countedDensity = groom.paintAndSculpt.map(MapKind::Density);
}

void setFields(Groom& groom, const JsonValue& object, const BaseFolder& folder) {
    const bool showedSource = groom.fields.showsSource();
    readFieldsSetByHand(object, groom.fields, folder);
    // A colour that was chosen before the file was set shows as one that is chosen afterwards does.
    if (!showedSource && groom.fields.showsSource() && !groom.fields.setByHand.contains("colorFromFile") &&
        !object.find("colorFromFile") && (hasColorSetByHand(groom.fields) || !groom.preset.isEmpty()))
        groom.fields.colorFromFile = false;
    const auto setsOwnColor = [&](std::string_view field) {
        return object.find(field) && isReplacedByFileColors(field);
    };
    if (groom.fields.showsSource() && !object.find("colorFromFile") &&
        std::ranges::any_of(groom.fields.setByHand, setsOwnColor))
        groom.fields.colorFromFile = false;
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
                       {.name = "area",
                        .type = ArgumentType::Choice,
                        .help = Text::tr("Where a groom with no preset grows. mesh covers it all. scalp "
                                         "keeps to the scalp if the mesh is a head. painted makes short hair "
                                         "that grows nowhere until its density is painted."),
                        .options = groomAreaNames(),
                        .fallback = int(GroomArea::Mesh)},
                       {.name = "colorFrom",
                        .help = Text::tr("Another groom of the entity, whose melanin and redness it takes.")},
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
                       keepWorkArgument()},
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
