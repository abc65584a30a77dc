#pragma once

#include "core/base/progress.h"
#include "core/brushes/sight.h"
#include "core/brushes/stroke.h"
#include "core/model/paint/paint_map.h"

#include <functional>

/// Paint that is laid over a whole area at once, and not along the skin under a brush.
namespace coif {

struct PaintArea {
    /// How much of the paint a point takes, from 0 to 1.
    std::function<float(vec3 point)> coverage;
    /// As Repaint::finest, for a piece that lies within a sphere.
    std::function<std::optional<float>(vec3 centre, float radius)> finest;
    /// If set, only the triangles that can be seen from here are painted.
    std::optional<Sight> onlySeenBy;
};

/// All that appears inside a polygon, on the side that faces the eye or, with `through`, on every side.
PaintArea lassoArea(const Surface& surface, const Sight& sight, std::span<const vec3> corners, bool through);
/// Full up to the plane through `from`, and fading to nothing at the plane through `to`.
PaintArea gradientArea(vec3 from, vec3 to);
/// A hard line of this width.
PaintArea lineArea(std::vector<vec3> line, float width);
/// What the new part of a stroke adds, on all the skin that lies under it as the eye sees it. The stroke must
/// outlive the area.
PaintArea strokeThrough(const Stroke& stroke, vec3 eye, bool speckles);

/// `paint` is (value times opacity, opacity).
PaintMap paintedOver(const PaintMap& map, const Surface& surface, const PaintArea& area, vec2 paint,
                     float strength, const Progress& progress);

} // namespace coif
