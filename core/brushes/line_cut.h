#pragma once

#include "core/brushes/layer_writer.h"
#include "core/groom/grown/grown_groom.h"

namespace coif {

/// A line drawn on the screen, in the space that the hair grows in.
struct CutLine {
    std::vector<vec3> points;
    vec3 eye{0};
    float feather = 0;    ///< Strands end at random up to this many metres short of the line.
    bool through = false; ///< It also cuts the hair that the mesh hides.
    std::optional<mat4> mirror;
    GuideFilter filter;
};

/// Ends every strand where it first crosses the line, in the layer at `index`. The guides are shortened as
/// far as their strands allow. `regrow` grows the groom with `paintAndSculpt` as it then is. Returns how many
/// strands it cut.
std::size_t cutAlong(const CutLine& line, const GrownGroom& groom, PaintAndSculpt& paintAndSculpt,
                     std::size_t index, const std::function<GrownGroom()>& regrow, const Progress& progress);

} // namespace coif
