#pragma once

#include "core/base/error.h"
#include "core/io/json/json.h"
#include "render/device/gpu.h"

#include <memory>
#include <variant>

/// What the command line asks for.
namespace coif {

struct EditRequest {
    QString file;
    GpuChoice gpu;
};

struct CallRequest {
    QString command;
    QString json;
    QString project;
    GpuChoice gpu;
};

struct ScriptRequest {
    QString script; ///< "-" is standard input.
    QString project;
    GpuChoice gpu;
};

struct ConvertRequest {
    QString input;
    QString output;
    float scale = 1;
    bool zUp = false;
    bool isProject = false;
    std::shared_ptr<const Json> arguments; ///< Those of groom_export that were given.
    GpuChoice gpu;
};

struct ReferenceRequest {
    QString command; ///< Empty lists them all.
    bool markdown = false;
};

struct HelpRequest {};
struct VersionRequest {};

using Invocation = std::variant<EditRequest, CallRequest, ScriptRequest, ConvertRequest, ReferenceRequest,
                                HelpRequest, VersionRequest>;

/// Throws an Error for bad usage. `arguments` lacks the program's name.
Invocation parseInvocation(const QStringList& arguments);

QString usageText();

} // namespace coif
