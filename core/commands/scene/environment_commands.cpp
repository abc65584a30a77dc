#include "core/base/spelling.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/model/fields/light_presets.h"
#include "core/storage/project/field_json.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

QString environmentLabel(const JsonValue& arguments) {
    if (arguments.keys() == QStringList{"lamps"})
        return Text::tr("Change the lamps");
    if (arguments.keys() == QStringList{"cameras"})
        return Text::tr("Change the saved cameras");
    return changeLabel(environmentFields(), arguments, Text::tr("Change the environment"));
}

Json updateEnvironment(Draft& draft, Call& call) {
    Environment& environment = draft.document.environment;
    draft.label = environmentLabel(call.arguments);
    if (const auto name = call.arguments.find("rig")) {
        const LightPreset& lightPreset = lightPresets()[std::size_t(name->toChoice(namesOf(lightPresets())))];
        applyLightPreset(lightPreset, call.session.grower().scene(draft.document, call.progress)->bounds(),
                         environment);
        draft.label = Text::tr("Light the scene: %1").arg(lightPreset.label());
    }
    readFields(call.arguments, environment, call.folder, {"rig"});
    return {{"environment", toJson(environment)}};
}

Argument lampsArgument() {
    Argument lamps{.name = "lamps",
                   .type = ArgumentType::Objects,
                   .help = Text::tr("Replaces all the lamps, of which there can be %1.").arg(mostLamps),
                   .presence = Presence::Nullable};
    for (const Field<Lamp>& field : lampFields())
        lamps.members.emplace_back(argumentFor(field)).fallback = field.defaultValue();
    return lamps;
}

Argument camerasArgument() {
    return {.name = "cameras",
            .type = ArgumentType::Objects,
            .help = Text::tr("Replaces all the saved cameras."),
            .presence = Presence::Nullable,
            .members = {{.name = "name",
                         .help = Text::tr("What viewport_capture calls it."),
                         .presence = Presence::Required},
                        {.name = "eye",
                         .type = ArgumentType::Vector,
                         .help = Text::tr("Where the camera is."),
                         .presence = Presence::Required,
                         .unit = Unit::Metres},
                        {.name = "target",
                         .type = ArgumentType::Vector,
                         .help = Text::tr("What it looks at."),
                         .presence = Presence::Required,
                         .unit = Unit::Metres},
                        {.name = "fov",
                         .type = ArgumentType::Float,
                         .help = Text::tr("The vertical field of view."),
                         .range = fovRange,
                         .unit = Unit::Degrees,
                         .fallback = SavedCamera().fov}}};
}

std::vector<Argument> environmentArguments() {
    std::vector<Argument> arguments;
    for (const FieldInfo& field : environmentFields()) {
        arguments.push_back(argumentFor(field));
        // Accept an empty path, since that is how replies spell "no file".
        if (field.type == FieldType::Path)
            arguments.back().type = ArgumentType::Text;
    }
    arguments.push_back(lampsArgument());
    arguments.push_back(
        {.name = "rig",
         .type = ArgumentType::Choice,
         .help = Text::tr("Replaces the sun, the sky, the lamps, the backdrop and the exposure "
                          "with a set-up that is sized to the scene. The other arguments then apply."),
         .options = namesOf(lightPresets())});
    arguments.push_back(camerasArgument());
    return arguments;
}

} // namespace

std::vector<Command> environmentCommands() {
    return {
        {.name = "environment_update",
         .help =
             Text::tr("Changes the wind, the light and the stage. null puts a field back to its default."),
         .arguments = environmentArguments(),
         .replies = {"environment"},
         .body = updateEnvironment},
    };
}

} // namespace coif
