#pragma once

#include "app/application.h"
#include "app/invocation.h"

/// The work that needs no window. Each prints its replies, or throws an Error and leaves the project alone.
namespace coif {

void runCall(Application& application, const CallRequest& request);
void runScript(Application& application, const ScriptRequest& request);

} // namespace coif
