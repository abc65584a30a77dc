#pragma once

#include "core/commands/session.h"

namespace coif {

struct ScriptOutcome {
    QStringList replies; ///< As the command line prints them.
    QString failure;     ///< Empty if every command ran.
};

/// Runs commands until one is refused. Those before it stay, each as an undo step.
ScriptOutcome runScriptText(Session& session, const QByteArray& script, const Progress& progress,
                            RunOptions options);

} // namespace coif
