#pragma once

#include "core/commands/command.h"

namespace coif {

/// Loads the meshes and grows the grooms that an edit changed, and returns the counts that its reply gains.
/// It throws the Error of a new mesh, or of the groom that the edit is about. Trouble that was already there,
/// such as a file gone missing, or that falls on another groom, is only a warning: work must be able to go
/// on.
Json growChanges(const Document& before, const Draft& draft, Call& call);

} // namespace coif
