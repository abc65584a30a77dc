#pragma once

#include "core/io/handwork_bytes.h"
#include "core/io/json_value.h"

namespace coif {

/// As projects and presets store it. Reading it back gives the same bits, and needs no mesh.
Json toJson(const Handwork& handwork);

/// Null is no work. Throws an Error that says where the fault is.
Handwork readHandwork(const JsonValue& object, MemoryAllowance& allowance);

} // namespace coif
