#pragma once

#include "core/io/json/json.h"

#include <QByteArrayList>

/// Writing down commands that have run, as the lines of a script.
namespace coif {

QByteArray scriptLine(const QString& command, const Json& arguments);
/// One line, whatever the text holds.
QByteArray scriptComment(const QString& text);

/// Adds a line to those of one undo step. It takes the last one's place where it does that one's work too:
/// a slider's next value, or the rest of a painted stroke.
void extendStep(QByteArrayList& lines, const QByteArray& line);

} // namespace coif
