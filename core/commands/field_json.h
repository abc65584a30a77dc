#pragma once

#include "core/commands/session.h"
#include "core/fields/field.h"

namespace coif {

/// The value as commands and files spell it; an unset one is null. Reading it back gives the same bits.
Json toJson(const FieldInfo& field, const FieldValue& value);

} // namespace coif
