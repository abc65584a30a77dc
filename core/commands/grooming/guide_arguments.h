#pragma once

#include "core/brushes/layer_writer.h"
#include "core/commands/command.h"

/// The arguments that the commands which reshape guides share.
namespace coif {

Argument layerArgument();
/// The index of the layer that the argument `layer` names, or of the top one. A layer that does not exist is
/// made.
std::size_t layerToBrush(std::vector<SculptLayer>& layers, const JsonValue& arguments);

/// The argument `guides`, and its value.
Argument guideFilterArgument();
/// With `mayBeGone`, as for a stroke that deletes guides, an id that none has is skipped.
GuideFilter guideFilterOf(const JsonValue& arguments, const Guides& guides, bool mayBeGone = false);

/// The indices of the guides that have these ids. Throws an Error for an id that none has.
std::vector<std::size_t> guidesWithIds(std::span<const JsonValue> ids, const Guides& guides,
                                       bool mayBeGone = false);

} // namespace coif
