#pragma once

#include "core/base/progress.h"
#include "core/brushes/brush.h"
#include "core/brushes/stroke.h"
#include "core/groom/grown/grown_groom.h"
#include "core/model/fields/map_id.h"
#include "core/model/paint/paint_map.h"

namespace coif {

/// One of paintBrushes(), as a stroke uses it.
struct PaintBrush {
    const Brush& row;
    MapId map;
    std::size_t channel = 0; ///< Among PaintAndSculpt::channels().
    float value = 1;
};

/// That channel of the groom's map after a stroke, or nothing if the stroke missed the skin. A point's
/// coverage is the maximum over the brush's passes, so the result does not depend on how the stroke was
/// sampled, nor on how it was split by Stroke::done. Only smoothing accumulates, with the distance travelled.
std::optional<PaintMap> paintStroke(const GrownGroom& groom, const PaintBrush& brush, const Stroke& stroke,
                                    const Progress& progress);

} // namespace coif
