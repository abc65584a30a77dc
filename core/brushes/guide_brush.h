#pragma once

#include "core/base/progress.h"
#include "core/brushes/stroke.h"
#include "core/groom/grown/grown_groom.h"
#include "core/model/scene/paint_and_sculpt.h"

namespace coif {

enum class BrushKind { Comb, Cut, Grow, Shrink, Smooth, Puff, Clump, Curl, Noise, Add, Delete, Freeze };

/// As commands spell them, indexed by BrushKind.
inline constexpr std::array<const char*, 12> brushNames{
    "comb", "cut", "grow", "shrink", "smooth", "puff", "clump", "curl", "noise", "add", "delete", "freeze"};

struct GuideBrush {
    BrushKind kind = BrushKind::Comb;
    bool inverts = false; ///< Puff flattens, clump spreads, curl turns the other way, and freeze thaws.
    /// With it the brush is a cone from there, which reaches all the hair that the mesh does not hide.
    std::optional<vec3> eye;
};

/// Applies a stroke to the layer at `index` in `paintAndSculpt`, which must be the groom's own but for new,
/// empty layers on top. Freezing uses no layer. Returns how many guides it changed.
std::size_t brushGuides(const GrownGroom& groom, const GuideBrush& brush, const Stroke& stroke,
                        PaintAndSculpt& paintAndSculpt, std::size_t index, const Progress& progress);

} // namespace coif
