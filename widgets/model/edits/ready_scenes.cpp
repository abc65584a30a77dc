#include "widgets/model/edits/ready_scenes.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"
#include "widgets/model/session/script_run.h"
#include "widgets/model/session/workspace.h"

namespace coif {

QList<ReadyScene> readyScenes() {
    return {{"portrait", Text::tr("Portrait"), Text::tr("Long hair and brows in studio light")},
            {"bearded", Text::tr("Bearded Head"), Text::tr("Scalp, brows and beard as three grooms")},
            {"fox", Text::tr("Fox"), Text::tr("A whole animal from primitives and fur")}};
}

void loadReadyScene(Workspace& workspace, const ReadyScene& scene) {
    const auto build = [&workspace, scene, &session = workspace.session()](const Progress&) {
        session.clear();
        // It is brief, and half a scene is of no use, so it cannot be cancelled.
        const ScriptOutcome outcome =
            runScriptText(session, readFile(scene.scriptPath()), Progress(), {.grow = false});
        session.forgetHistory();
        return [&workspace, failure = outcome.failure] {
            workspace.restart();
            workspace.announce(Severity::Error, failure);
        };
    };
    workspace.start(Text::tr("Making the scene"), &workspace, build);
}

} // namespace coif
