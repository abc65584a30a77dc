#pragma once

#include "core/export/hair/hair.h"
#include "core/model/mesh/udim.h"

#include <QImage>

namespace coif {

struct ScalpMask {
    std::optional<UdimTile> tile; ///< Unset if the skin's UVs are not laid out in UDIM tiles.
    QImage image;
};

/// Greyscale textures in the UVs of the skin that the first groom grows on: white where the roots of the
/// grooms on that skin have their usual density, and black where there are none. There is one, or one for
/// each UDIM tile. There is none if there is no skin, and none but a warning if the skin has no usable UVs.
std::vector<ScalpMask> scalpMasks(std::span<const Hair> grooms, int side, QStringList& warnings,
                                  const Progress& progress);

} // namespace coif
