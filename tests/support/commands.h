#pragma once

#include "core/commands/session.h"
#include "tests/support/checks.h"

#include <nlohmann/json.hpp>

namespace coif::test {

/// Runs a command as a script does.
inline Json run(Session& session, const QString& name, const QString& arguments = "{}") {
    return session.run(name, parseJson(arguments.toUtf8()), Progress());
}

/// Runs a command as a slider does: nothing is loaded or grown.
inline Json edit(Session& session, const QString& name, const QString& arguments, uint64_t gesture = 0) {
    return session.run(name, parseJson(arguments.toUtf8()), Progress(), {.gesture = gesture, .grow = false});
}

inline QString text(const Json& json) {
    return json.is_string() ? QString::fromStdString(json.get<std::string>())
                            : QString::fromUtf8(printJson(json));
}

/// A square of two triangles, 1 across, that faces +Y.
inline constexpr const char* squareObj = "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nf 1 2 3 4\n";

} // namespace coif::test
