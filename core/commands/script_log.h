#pragma once

#include "core/io/json/json.h"

#include <QByteArrayList>

/// Writing down commands that have run, as the lines of a script.
namespace coif {

QByteArray scriptLine(const QString& command, const Json& arguments);
/// A comment of exactly one line, even if the text has line breaks.
QByteArray scriptComment(const QString& text);

/// Adds a line to the lines of one undo step. It replaces the last line if it supersedes that line, as a
/// slider's next value or the continuation of a paint stroke does.
void extendStep(QByteArrayList& lines, const QByteArray& line);

} // namespace coif
