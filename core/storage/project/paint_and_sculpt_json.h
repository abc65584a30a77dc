#pragma once

#include "core/io/json/json_value.h"
#include "core/storage/project/paint_and_sculpt_bytes.h"

namespace coif {

/// As projects and presets store it. Reading it back gives the same bits, and needs no mesh.
Json toJson(const PaintAndSculpt& paintAndSculpt);

/// Null reads as empty data. Throws an Error that says where the fault is.
PaintAndSculpt readPaintAndSculpt(const JsonValue& object, MemoryAllowance& allowance);

} // namespace coif
