#pragma once

#include "core/base/color.h"

#include <optional>
#include <vector>

namespace coif {

struct GroomGeometry;

/// For each slot of the binding, the colour of the mesh at its strand's root, as sRGB bytes with red lowest:
/// that of the texture, else of the vertices, else `meshColor`. Where there is none of them, alpha is 0.
std::vector<uint32_t> surfaceColors(const GroomGeometry& geometry, std::optional<Color> meshColor);

} // namespace coif
