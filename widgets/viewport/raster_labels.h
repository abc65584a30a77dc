#pragma once

#include "core/base/error.h"
#include "render/common/frame_types.h"

namespace coif {

inline constexpr std::array allRasters{Raster::Auto, Raster::Compute, Raster::Ribbons};

inline QString rasterLabel(Raster raster) {
    return raster == Raster::Compute   ? Text::tr("Compute")
           : raster == Raster::Ribbons ? Text::tr("Ribbons")
                                       : Text::tr("Automatic");
}

} // namespace coif
