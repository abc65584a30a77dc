#pragma once

#include "app/application.h"
#include "app/invocation.h"

/// The subcommands that need no window. Each prints its replies, or throws an Error and leaves the project
/// unchanged.
namespace coif {

void runCall(Application& application, const CallRequest& request);
void runScript(Application& application, const ScriptRequest& request);

} // namespace coif
