#pragma once

#include "core/model/mesh/skin.h"

namespace coif {

/// Lays one mesh over another: head over head by their marks, or else box over box.
vec3 aligned(vec3 point, const Skin& from, const Skin& to);

} // namespace coif
