#pragma once

#include "core/base/progress.h"
#include "core/io/json/json.h"

/// Standard output carries results alone; all else goes to standard error. Both are UTF-8.
namespace coif::console {

void print(const QString& text);
/// A line on standard error.
void note(const QString& text);

/// One line of JSON, and its warnings on standard error too.
void printReply(const Json& reply);
/// The cause on standard error, and {"ok": false, "error": cause} in place of a reply.
void printFailure(const QString& cause);
/// Of a command that has a reply all the same.
void printFailure(const QString& cause, const Json& reply);

/// Notes slow work every few seconds, and says nothing of quick work.
Progress::Listener progressNotes();

} // namespace coif::console
