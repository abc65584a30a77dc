#pragma once

#include "core/commands/command.h"

namespace coif {

/// Loads the meshes and grows the grooms that an edit changed, and returns the counts to add to its reply.
/// Throws an Error if a new mesh or the edited groom fails. A failure that predates the edit, such as a
/// missing file, or a failure of another groom, is only a warning, so that the user can keep working.
Json growChanges(const Document& before, const Draft& draft, Call& call);

} // namespace coif
