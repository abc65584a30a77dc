#include "core/base/error.h"
#include "core/commands/command.h"
#include "core/commands/lookup.h"
#include "core/io/presets.h"

#include <QFileInfo>
#include <nlohmann/json.hpp>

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

/// Other entities' names would mean nothing in the next scene.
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

Json savePreset(Call& call) {
    const Document document = call.session.document();
    const Entity& entity = entityNamed(document, call.arguments["entity"].toText());
    const Groom& groom = groomNamed(entity, call.arguments.textOrEmpty("groom"));

    const auto path = call.arguments.find("path");
    if (path && !isPresetPath(path->toText()))
        path->refuse(Text::tr("a file name that ends in .json"));
    const QString file =
        path ? call.folder.resolve(path->toText()) : userPresetFile(call.arguments["name"].toText());
    if (QFileInfo::exists(file) && !call.arguments["overwrite"].toBool())
        throw Error(Text::tr("The preset %1 already exists. Set \"overwrite\" to replace it.").arg(file));

    const QString label = path ? call.arguments.textOrEmpty("name") : QString();
    writePreset(file, withoutReferences(groom.fields, call), label);
    return {{"name", toJson(QFileInfo(file).completeBaseName())}, {"path", toJson(file)}};
}

} // namespace

std::vector<Command> presetCommands() {
    return {
        {.name = "preset_list",
         .help = Text::tr("Lists the built-in presets and your own: name, label, description and category."),
         .replies = {"presets", "folder"},
         .body = listPresets},
        {.name = "preset_save",
         .help = Text::tr("Saves a groom's fields as a preset of your own."),
         .arguments = {entityArgument(),
                       groomArgument(),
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
