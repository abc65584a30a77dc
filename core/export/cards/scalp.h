#pragma once

#include "core/export/cards/hair.h"

#include <QImage>

namespace coif {

/// A greyscale texture in the UVs of the skin that the first groom grows on: white where the roots of the
/// grooms on that skin have their usual density, and black where there are none. Null if there is no skin;
/// null with a warning if the skin has no usable UVs.
QImage scalpMask(std::span<const Hair> grooms, int side, QStringList& warnings, const Progress& progress);

} // namespace coif
