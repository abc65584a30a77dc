#pragma once

#include "core/io/strands/curve_object.h"
#include "core/io/strands/format.h"

namespace coif::formats {

/// An object for each group's strands, and one for its guides. It refers to the contents.
CurveScene curveSceneOf(const Contents& contents);

} // namespace coif::formats
