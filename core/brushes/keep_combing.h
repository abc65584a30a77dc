#pragma once

#include "core/groom/grown/geometry.h"

namespace coif {

/// Whether any layer that shows has reshaped a guide.
bool isCombed(const PaintAndSculpt& paintAndSculpt);

enum class PartingChange { Added, Removed };

/// A parting changes the flow that the layers lie over, and with it the combed hair of the whole head. This
/// rewrites the top layer so that only the hair beside `lines` moves: it parts, or it closes over them.
/// `paintAndSculpt` is that of `after`, and isCombed().
void keepCombing(const GroomGeometry& before, const GroomGeometry& after, std::span<const Parting> lines,
                 PartingChange change, PaintAndSculpt& paintAndSculpt);

} // namespace coif
