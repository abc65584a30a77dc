#pragma once

#include "core/base/progress.h"

#include <QStringList>

namespace coif {

class EditQueue;

struct ScriptOutcome {
    QStringList replies; ///< As the command line prints them.
    QString failure;     ///< Empty if every command ran.
};

/// For a job's own thread. Runs commands until one is refused. Those before it stay, each as an undo step.
ScriptOutcome runScriptText(EditQueue& queue, const QByteArray& script, const Progress& progress);

} // namespace coif
