#pragma once

#include "core/groom/head/head.h"

namespace coif::head {

/// Measures the head from the mesh's outline, leaving its arrays empty. Nothing if the top of the mesh has
/// the wrong proportions, or neither a nose nor a neck.
std::optional<Head> findCranium(const Mesh& mesh);

/// The same for a head that faces `degrees` from +Z toward +X. It is measured after facingTurn().
std::optional<Head> findCranium(const Mesh& mesh, float degrees);

} // namespace coif::head
