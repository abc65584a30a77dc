#include "core/base/error.h"
#include "core/commands/command.h"

#include <nlohmann/json.hpp>

namespace coif {

std::vector<Command> historyCommands() {
    return {
        {.name = "undo",
         .help = Text::tr("Takes back the last edit. History lasts for one script or one run of the editor; "
                          "it is not saved in the project."),
         .replies = {"undone"},
         .body = [](Call& call) { return Json{{"undone", toJson(call.session.undo())}}; }},
        {.name = "redo",
         .help = Text::tr("Makes the edit that was last undone again."),
         .replies = {"redone"},
         .body = [](Call& call) { return Json{{"redone", toJson(call.session.redo())}}; }}};
}

} // namespace coif
