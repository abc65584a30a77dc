#pragma once

#include "core/base/progress.h"
#include "core/io/json/json.h"

/// Standard output carries results alone; all else goes to standard error. Both are UTF-8.
namespace coif::console {

void print(const QString& text);
/// Prints a line on standard error.
void note(const QString& text);

/// Prints the reply as one line of JSON, and repeats its warnings on standard error.
void printReply(const Json& reply);
/// Prints the cause on standard error, and {"ok": false, "error": cause} in place of a reply.
void printFailure(const QString& cause);
/// Reports the failure of a command that produced a reply even though it failed.
void printFailure(const QString& cause, const Json& reply);

/// A listener that prints the progress of slow work every few seconds, and nothing for quick work.
Progress::Listener progressNotes();

} // namespace coif::console
