#pragma once

#include "core/groom/kernel/glsl.h"
#include "core/groom/roots/roots.h"

namespace coif {

/// Names a root for as long as its mesh stays. Root::id alone would not do: it comes from a pattern that is
/// projected onto the mesh, so two layers of skin, such as two legs, share ids.
inline uint32_t numberOf(const Root& root) {
    return glsl::hashBits(root.id + 0x9e3779b9u * root.triangle);
}

} // namespace coif
