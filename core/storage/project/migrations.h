#pragma once

#include "core/io/json/json.h"

/// The steps that rewrite a file of one version as the next. They run before the file is checked, so they
/// leave alone whatever is not as they expect, for the reader to refuse.
namespace coif::migrations {

void projectFromVersion3(Json& project);
void presetFromVersion3(Json& preset);
void projectFromVersion4(Json& project);
void presetFromVersion4(Json& preset);

} // namespace coif::migrations
