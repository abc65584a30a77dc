#pragma once

#include "core/commands/command.h"

namespace coif {

/// Loads the meshes and grows the grooms that an edit changed, and returns the counts that its reply gains.
/// It throws the Error of a file that the edit brought in. A file that was already in the document and can
/// no longer be read only gives a warning, or the project could not be worked on until it came back.
Json growChanges(const Document& before, const Draft& draft, Call& call);

} // namespace coif
