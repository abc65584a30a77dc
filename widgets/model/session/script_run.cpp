#include "widgets/model/session/script_run.h"

#include "core/commands/script.h"

#include <nlohmann/json.hpp>

namespace coif {

ScriptOutcome runScriptText(Session& session, const QByteArray& script, const Progress& progress,
                            RunOptions options) {
    ScriptOutcome outcome;
    QString place;
    try {
        const std::vector<ScriptStep> steps = parseScript(script);
        for (const ScriptStep& step : steps) {
            progress.throwIfCancelled();
            if (steps.size() > 1)
                place = Text::tr("Line %1, %2: ").arg(QString::number(step.line), step.command);
            const Json reply = session.run(step.command, *step.arguments, progress, options);
            outcome.replies.append(QString::fromUtf8(printJson(reply)));
        }
    } catch (const Error& error) {
        outcome.failure = place + error.message();
    }
    return outcome;
}

} // namespace coif
