#pragma once

#include "core/model/fields/modifier.h"

namespace coif {

/// Adds modifiers from another stack to the end of `stack`, so that checkStack() still accepts it. A name
/// that is taken gains a number, and a `per` whose level is absent becomes "clump". Returns the names of
/// those that there was no room for.
QStringList appendModifiers(std::span<const Modifier> more, std::vector<Modifier>& stack);

} // namespace coif
