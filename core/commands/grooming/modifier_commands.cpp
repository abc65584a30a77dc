#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/lookup.h"
#include "core/commands/reports.h"
#include "core/storage/project/modifier_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

/// The modifiers of the groom that a call names.
struct EditedStack : EditedGroom {
    EditedStack(Draft& draft, const Call& call)
        : EditedGroom(draft, call), modifiers(groom.fields.modifiers), arguments(call.arguments) {}

    /// The one that the argument `modifier` names.
    std::vector<Modifier>::iterator chosen() const {
        const QString name = arguments["modifier"].toText();
        const auto found = std::ranges::find(modifiers, name, &Modifier::name);
        if (found == modifiers.end())
            throw Error(Text::tr("\"%1\" has no modifier \"%2\". %3")
                            .arg(groom.name, name, spellingHint(name, namesOf(modifiers))));
        return found;
    }

    /// The lowest seed that no modifier has, so that a new one picks other hairs than they do.
    int freeSeed() const {
        int seed = 0;
        while (std::ranges::any_of(modifiers, [&](const Modifier& m) { return m.get<int>("seed") == seed; }))
            ++seed;
        return seed;
    }

    /// Makes the modifiers that vary by the clumps of `level` vary by those of another.
    void redirect(const Modifier& level, const QString& to) const {
        for (Modifier& modifier : modifiers) {
            if (level.type->makesClumps && modifier.get<QString>("per") == level.name)
                modifier.set("per", to);
        }
    }

    /// Applies the arguments `enabled`, `solo`, `fields` and `index`, and puts the modifier in the stack.
    Json insert(Modifier modifier, std::ptrdiff_t index) const {
        if (const auto enabled = arguments.find("enabled"))
            modifier.enabled = enabled->toBool();
        if (const auto solo = arguments.find("solo"))
            modifier.solo = solo->toBool();
        if (const auto fields = arguments.find("fields")) {
            readFields(*fields, modifier);
            if (fields->find("mask"))
                requireMap(modifier.get<QString>("mask"));
        }
        if (const auto wanted = arguments.find("index"))
            index = wanted->toInt({0, double(modifiers.size())});
        modifiers.insert(modifiers.begin() + index, modifier);
        return reply(modifier.name);
    }

    void requireMap(const QString& name) const {
        if (MapId::fromName(name).isDye())
            throw Error(Text::tr("The dye is a map of colours, so it cannot be a mask."));
        if (!name.isEmpty() && !groom.paintAndSculpt.has(MapId::fromName(name)))
            throw Error(
                Text::tr("\"%1\" has no map \"%2\". %3")
                    .arg(groom.name, name, spellingHint(name, namesOf(groom.paintAndSculpt.namedMaps))));
    }

    Json reply(const QString& modifier) const {
        Json json = namesReply(entity, groom);
        json["modifier"] = toJson(modifier);
        return json;
    }

    std::vector<Modifier>& modifiers;
    const JsonValue& arguments;
};

Json addModifier(Draft& draft, Call& call) {
    const EditedStack stack(draft, call);
    const JsonValue typeName = call.arguments["type"];
    const ModifierType& type = readModifierType(typeName);
    QString name = call.arguments.textOrEmpty("name");
    // Not translated: a script must find the same name in any language.
    if (name.isEmpty())
        name = freeName(QString::fromUtf8(type.labelText), namesOf(stack.modifiers));
    draft.label = Text::tr("Add %1").arg(name);
    return stack.insert(Modifier(type, name).set("seed", stack.freeSeed()), std::ssize(stack.modifiers));
}

Json updateModifier(Draft& draft, Call& call) {
    const EditedStack stack(draft, call);
    const auto place = stack.chosen();
    draft.label = Text::tr("Change %1").arg(place->name);
    if (const auto name = call.arguments.find("name"); name && name->toText() != place->name) {
        draft.label = Text::tr("Rename %1").arg(place->name);
        stack.redirect(*place, name->toText());
        place->name = name->toText();
    }
    Modifier modifier = *place;
    const std::ptrdiff_t index = place - stack.modifiers.begin();
    stack.modifiers.erase(place);
    return stack.insert(std::move(modifier), index);
}

Json duplicateModifier(Draft& draft, Call& call) {
    const EditedStack stack(draft, call);
    const auto original = stack.chosen();
    Modifier copy = *original;
    copy.name = call.arguments.textOrEmpty("name");
    if (copy.name.isEmpty())
        copy.name = freeName(original->name, namesOf(stack.modifiers));
    draft.label = Text::tr("Duplicate %1").arg(original->name);
    return stack.insert(copy.set("seed", stack.freeSeed()), original - stack.modifiers.begin() + 1);
}

Json deleteModifier(Draft& draft, Call& call) {
    const EditedStack stack(draft, call);
    const auto place = stack.chosen();
    const QString name = place->name;
    // What varied by its clumps is left as it would be with the modifier switched off.
    place->enabled = false;
    place->set("per", QString("clump"));
    const ClumpLevel above = clumpLevelOf(stack.modifiers, std::size_t(place - stack.modifiers.begin()));
    stack.redirect(*place,
                   above.kind == ClumpLevel::Stack ? stack.modifiers[above.modifier].name : "subClumps");
    stack.modifiers.erase(place);
    draft.label = Text::tr("Delete %1").arg(name);
    return stack.reply(name);
}

} // namespace

std::vector<Command> modifierCommands() {
    const Argument modifier{
        .name = "modifier", .help = Text::tr("The modifier's name."), .presence = Presence::Required};
    const Argument index{.name = "index",
                         .type = ArgumentType::Int,
                         .help = Text::tr("Its place in the stack; 0 is the top, which is applied first."),
                         .range = {0, double(mostModifiers)}};
    const Argument enabled{.name = "enabled",
                           .type = ArgumentType::Bool,
                           .help = Text::tr("A modifier that is off keeps its fields and changes nothing.")};
    const Argument fields{.name = "fields",
                          .type = ArgumentType::ModifierFields,
                          .help = Text::tr("Fields of its type to set. null puts one back to its default.")};
    const QStringList replies = QStringList{"entity", "groom", "modifier"} + groomCountKeys();
    return {
        {.name = "modifier_add",
         .help = Text::tr("Adds a modifier to a groom's stack, at the bottom unless index says otherwise. It "
                          "gets a seed that no other has."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       {.name = "type",
                        .type = ArgumentType::Choice,
                        .help = Text::tr("What it does."),
                        .presence = Presence::Required,
                        .options = namesOf(modifierTypes())},
                       {.name = "name", .help = Text::tr("Unique in the groom. Left out: Noise, Noise 2...")},
                       index,
                       enabled,
                       fields},
         .replies = replies,
         .body = addModifier},
        {.name = "modifier_update",
         .help = Text::tr("Changes a modifier's fields, name or place, or switches it on or off."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       modifier,
                       {.name = "name", .help = Text::tr("A new name.")},
                       index,
                       enabled,
                       {.name = "solo",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("While any modifier is solo, only those that are take effect.")},
                       fields},
         .replies = replies,
         .body = updateModifier},
        {.name = "modifier_duplicate",
         .help = Text::tr("Copies a modifier to just below itself, with another seed."),
         .arguments = {entityArgument(),
                       groomArgument(),
                       modifier,
                       {.name = "name", .help = Text::tr("The copy's name.")}},
         .replies = replies,
         .body = duplicateModifier},
        {.name = "modifier_delete",
         .help = Text::tr("Removes a modifier. Those that varied by its clumps take the level above it."),
         .arguments = {entityArgument(), groomArgument(), modifier},
         .replies = replies,
         .body = deleteModifier},
    };
}

} // namespace coif
