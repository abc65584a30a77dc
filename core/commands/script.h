#pragma once

#include "core/base/error.h"
#include "core/io/json/json.h"

#include <memory>
#include <vector>

namespace coif {

struct ScriptStep {
    int line = 0; ///< Where it starts, from 1.
    QString command;
    std::shared_ptr<const Json> arguments;
};

/// Splits a script into `name {json}` steps. The JSON may be left out or span lines, and `#` outside a
/// string starts a comment. Throws an Error that names the line.
std::vector<ScriptStep> parseScript(const QByteArray& bytes);

} // namespace coif
