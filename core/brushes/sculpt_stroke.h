#pragma once

#include "core/base/progress.h"
#include "core/brushes/brush.h"
#include "core/brushes/layer_writer.h"
#include "core/brushes/stroke.h"
#include "core/groom/grown/grown_groom.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

/// A place on a guide.
struct GuideHold {
    std::size_t guide = 0;
    float share = 0; ///< Of its length, from the root.
};

/// One of sculptBrushes(), as a stroke uses it.
struct GuideBrush {
    const Brush& row;
    bool inverts = false; ///< Only affects brushes whose opposite is the same brush, inverted.
    /// If set, the brush is a cone with its apex here, which reaches all the hair that the mesh does not
    /// hide.
    std::optional<vec3> eye;
    GuideFilter filter;
    /// For a brush that HoldsGuides: what it already holds. Unset, it takes hold at the stroke's start.
    std::optional<GuideHold> hold;

    bool usesLayer() const { return !std::holds_alternative<FreezesGuides>(row.effect); }
    /// Whether it needs more than one point to do anything.
    bool needsTravel() const { return drags() || row.holdsGuides(); }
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
