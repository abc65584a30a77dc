#include "widgets/model/session/script_run.h"

#include "core/commands/script.h"
#include "widgets/model/session/edit_queue.h"

#include <nlohmann/json.hpp>

namespace coif {

ScriptOutcome runScriptText(EditQueue& queue, const QByteArray& script, const Progress& progress) {
    ScriptOutcome outcome;
    QString place;
    try {
        const std::vector<ScriptStep> steps = parseScript(script);
        for (const ScriptStep& step : steps) {
            if (steps.size() > 1)
                place = Text::tr("Line %1, %2: ").arg(QString::number(step.line), step.command);
            const Reply reply = queue.runFromJob({step.command, step.arguments}, progress);
            outcome.replies.append(QString::fromUtf8(printJson(*reply.json)));
        }
    } catch (const Error& error) {
        outcome.failure = place + error.message();
    }
    return outcome;
}

} // namespace coif
