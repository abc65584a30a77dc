#pragma once

#include "core/base/progress.h"
#include "core/brushes/brush.h"
#include "core/brushes/stroke.h"
#include "core/groom/grown/grown_groom.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

/// One of sculptBrushes(), as a stroke uses it.
struct GuideBrush {
    const Brush& row;
    bool inverts = false; ///< Only affects brushes whose opposite is the same brush, inverted.
    /// If set, the brush is a cone with its apex here, which reaches all the hair that the mesh does not
    /// hide.
    std::optional<vec3> eye;

    bool usesLayer() const { return !std::holds_alternative<FreezesGuides>(row.effect); }
    bool drags() const {
        const auto* moving = std::get_if<MovesPoints>(&row.effect);
        return moving && moving->drags;
    }
};

/// Applies a stroke to the layer at `index` in `paintAndSculpt`, which must equal the groom's own data, apart
/// from new, empty layers on top. Freezing uses no layer. Returns how many guides changed.
std::size_t brushGuides(const GrownGroom& groom, const GuideBrush& brush, const Stroke& stroke,
                        PaintAndSculpt& paintAndSculpt, std::size_t index, const Progress& progress);

} // namespace coif
