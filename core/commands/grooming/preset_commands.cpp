#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/commands/command.h"
#include "core/commands/grooming/edited_groom.h"
#include "core/commands/grooming/preset_rules.h"
#include "core/commands/lookup.h"
#include "core/commands/project_inputs.h"
#include "core/commands/reports.h"
#include "core/storage/project/presets.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

Json listPresets(Call& call) {
    const PresetList list = loadPresets();
    call.warnings += list.warnings;
    Json presets = Json::array();
    for (const Preset& preset : list.presets)
        presets.push_back({{"name", toJson(preset.name)},
                           {"label", toJson(preset.label)},
                           {"description", toJson(preset.description)},
                           {"category", toJson(presetCategoryNames()[int(preset.category)])}});
    return {{"presets", presets}, {"folder", toJson(userPresetFolder())}};
}

Json applyPresetToEntity(Draft& draft, Call& call) {
    Entity& entity = entityNamed(draft.document, call.arguments["entity"].toText());
    const Preset preset = findPreset(call.arguments["preset"].toText(), call.folder);
    std::optional<GroomId> chosen;
    if (const auto name = call.arguments.find("groom"))
        chosen = groomNamed(entity, name->toText()).id;
    const GroomId id = wearPreset(draft.document, entity, chosen, preset, call.arguments.textOrEmpty("name"),
                                  keepWorkChoice(call.arguments),
                                  ColorChoice(call.arguments["color"].toChoice(colorChoiceNames())), call);
    draft.label = Text::tr("Apply %1").arg(preset.label);
    draft.groomToReport = id;
    return namesReply(entity, *std::ranges::find(entity.grooms, id, &Groom::id));
}

/// Clears `target` and `colliders`, since the names of entities would mean nothing in another scene.
GroomFields withoutReferences(GroomFields fields, Call& call) {
    if (!fields.target.isEmpty() || !fields.colliders.isEmpty())
        call.warnings.append(
            Text::tr("The preset leaves out target and colliders, which belong to this scene."));
    fields.target.clear();
    fields.colliders.clear();
    fields.setByHand.erase("target");
    fields.setByHand.erase("colliders");
    return fields;
}

/// The groom as a preset stores it. A preset's `strands` is the exact count under its density map, so it must
/// include the strands that painting added or removed.
PresetGroom styleOf(const Document& document, const GroomOnEntity& which, Call& call) {
    const Groom& groom = which.groom;
    PresetGroom style{groom.name, withoutReferences(groom.fields, call), groom.paintAndSculpt};
    const PaintMap& density = groom.paintAndSculpt.map(MapKind::Density);
    style.paintAndSculpt.countedDensity = density;
    if (groom.paintAndSculpt.countedDensity == density || groom.fields.showsSource())
        return style;
    try {
        const GrownGroom grown = call.session.grower().groom(document, which.entity, groom, call.progress);
        if (grown.strandCount() > 0)
            style.fields.strands = int(std::min<std::size_t>(grown.strandCount(), limits::strands));
    } catch (const Error& error) {
        call.warnings.append(error.message());
    }
    return style;
}

Preset presetOf(const Document& document, Call& call) {
    const std::vector<GroomOnEntity> selected = selectGrooms(document, call.arguments);
    if (selected.empty())
        throw Error(Text::tr("\"%1\" has no groom.").arg(call.arguments["entity"].toText()));
    const PresetGroom first = styleOf(document, selected.front(), call);
    Preset preset{.fields = first.fields, .paintAndSculpt = first.paintAndSculpt};
    for (const GroomOnEntity& which : std::span(selected).subspan(1))
        preset.linkedGrooms.push_back(styleOf(document, which, call));
    return preset;
}

Json savePreset(Call& call) {
    Preset preset = presetOf(call.session.document(), call);

    const auto path = call.arguments.find("path");
    if (path && !isPresetPath(path->toText()))
        path->refuse(Text::tr("a file name that ends in .json"));
    const QString file =
        path ? call.folder.resolve(path->toText()) : userPresetFile(call.arguments["name"].toText());
    if (QFileInfo::exists(file) && !call.arguments["overwrite"].toBool())
        throw Error(Text::tr("The preset %1 already exists. Set \"overwrite\" to replace it.").arg(file));

    preset.label = path ? call.arguments.textOrEmpty("name") : QString();
    writePreset(file, projectInputs(call.session, call.progress), preset);
    return {{"name", toJson(QFileInfo(file).completeBaseName())}, {"path", toJson(file)}};
}

} // namespace

std::vector<Command> presetCommands() {
    return {
        {.name = "preset_list",
         .help = Text::tr("Lists the built-in presets and your own: name, label, description and category."),
         .replies = {"presets", "folder"},
         .body = listPresets},
        {.name = "preset_apply",
         .help = Text::tr("Puts a preset on an entity as a click on its tile does. Brows and beards keep to "
                          "grooms of their own, which are added as needed. A groom keeps its strand file, "
                          "and fur on a textured mesh takes the mesh's colours."),
         .arguments =
             {entityArgument(),
              {.name = "preset",
               .help = Text::tr("A preset's name, or the path of its .json file."),
               .presence = Presence::Required},
              {.name = "groom",
               .help = Text::tr("The groom that takes it, if it is of the right kind. Left out: the first.")},
              {.name = "name",
               .help = Text::tr(
                   "For a groom that has to be added. Left out: Groom, or the name of a face preset.")},
              keepWorkArgument(),
              {.name = "color",
               .type = ArgumentType::Choice,
               .help = Text::tr(
                   "preset takes the preset's colour with the rest. only takes just its colour, as a "
                   "click on a colour does. keep leaves a colour that you chose, as a click on a "
                   "style does. A preset of the category color always gives just its colour."),
               .options = colorChoiceNames(),
               .fallback = int(ColorChoice::WithTheRest)}},
         .replies = QStringList{"entity", "groom"} + groomCountKeys(),
         .body = applyPresetToEntity},
        {.name = "preset_save",
         .help = Text::tr("Saves a whole style as a preset of your own: fields, maps, layers and partings."),
         .arguments = {entityArgument(),
                       {.name = "groom", .help = Text::tr("Left out: all the entity's grooms.")},
                       {.name = "name",
                        .help =
                            Text::tr("What to call it in your preset folder. With a path, only its label.")},
                       {.name = "path",
                        .type = ArgumentType::Path,
                        .help = Text::tr("A .json file to write, in place of one in your preset folder.")},
                       {.name = "overwrite",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("Allows replacing a preset that exists."),
                        .fallback = false}},
         .replies = {"name", "path"},
         .body = savePreset},
    };
}

} // namespace coif
