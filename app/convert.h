#pragma once

#include "app/application.h"
#include "app/invocation.h"

namespace coif {

/// Exports a strand file, or a project's grooms, as groom_export does.
void runConvert(Application& application, const ConvertRequest& request);

} // namespace coif
