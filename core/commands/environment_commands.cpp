#include "core/commands/groom_edits.h"
#include "core/io/field_json.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

Json updateEnvironment(Draft& draft, Call& call) {
    readFields(call.arguments, draft.document.environment);
    draft.label = changeLabel(environmentFields(), call.arguments, Text::tr("Change the environment"));
    return {{"environment", toJson(draft.document.environment)}};
}

std::vector<Argument> environmentArguments() {
    std::vector<Argument> arguments;
    for (const FieldInfo& field : environmentFields())
        arguments.push_back(argumentFor(field));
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
