#include "widgets/model/edits/ready_scenes.h"

#include "core/base/error.h"
#include "core/commands/script.h"
#include "core/commands/session.h"
#include "core/io/disk/files.h"

#include <nlohmann/json.hpp>

namespace coif {

QList<ReadyScene> readyScenes() {
    return {{"portrait", Text::tr("Portrait"), Text::tr("Long hair and brows in studio light")},
            {"bearded", Text::tr("Bearded Head"), Text::tr("Scalp, brows and beard as three grooms")},
            {"wolf", Text::tr("Wolf"), Text::tr("An undercoat, guard hairs and whiskers")}};
}

void buildReadyScene(Session& session, const ReadyScene& scene, const Progress& progress) {
    for (const ScriptStep& step : parseScript(readFile(scene.scriptPath())))
        session.run(step.command, *step.arguments, progress, {.grow = false});
    session.forgetHistory();
}

} // namespace coif
