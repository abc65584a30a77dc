#pragma once

#include "core/model/mesh/skin.h"

namespace coif {

/// The rotation about Y that makes a head look along +Z, if it faces `degrees` from +Z toward +X. It is exact
/// for right angles.
mat3 facingTurn(float degrees);

/// Maps a point of one mesh to the matching place on another: by their HeadMarks if both have a head, or else
/// by their bounding boxes.
vec3 aligned(vec3 point, const Skin& from, const Skin& to);

} // namespace coif
