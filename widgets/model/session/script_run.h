#pragma once

#include "core/base/progress.h"

#include <QStringList>

namespace coif {

class EditQueue;

struct ScriptOutcome {
    QStringList replies; ///< As the command line prints them.
    QString failure;     ///< Empty if every command ran.
};

/// Call from a job's thread. Runs commands until one is refused. Earlier edits stay, each as an undo step.
ScriptOutcome runScriptText(EditQueue& queue, const QByteArray& script, const Progress& progress);

} // namespace coif
