#pragma once

#include "core/io/json/json_value.h"
#include "core/model/scene/coat.h"

namespace coif {

Json toJson(const Coat& coat);
Coat readCoat(const JsonValue& object);

/// What the object leaves out stays as it is in `base`.
CoatRecipe readCoatRecipe(const JsonValue& object, CoatRecipe base);

} // namespace coif
