#pragma once

#include "core/export/cards/hair.h"

#include <QImage>

namespace coif {

/// A grey picture through the UVs of the skin that the first groom grows on: white where the roots of the
/// grooms on that skin are as dense as they mostly are, and black where there are none. Null, with a warning,
/// if that skin's UVs cannot hold one; and null if there is no skin.
QImage scalpMask(std::span<const Hair> grooms, int side, QStringList& warnings, const Progress& progress);

} // namespace coif
