#pragma once

#include "core/base/color.h"

#include <QString>

#include <optional>

namespace coif {

/// What a part of a character is, going by its names. Only skin grows hair by itself.
enum class PartKind { Skin, Eye, Iris, Teeth, Tongue, Nose, Horn, Clothes };

/// The material's name decides if it says anything, and else the part's.
PartKind kindOfPart(const QString& name, const QString& material);

/// The colour of such a part whose file gives it none. An eye is white only around a separate iris.
std::optional<Color> usualColorOf(PartKind kind, bool hasIris);

} // namespace coif
