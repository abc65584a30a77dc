#pragma once

#include "core/groom/grown/grown_groom.h"
#include "core/io/json/json.h"

namespace coif {

/// {strokes, whorls, crown} in world space, as the flow commands take them.
Json flowReport(const GrownGroom& groom);

/// A list of the groom's own ties, as tie_create takes them: {name, every field, points}.
Json tiesReport(const GrownGroom& groom);

} // namespace coif
