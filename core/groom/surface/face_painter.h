#pragma once

#include "core/base/progress.h"
#include "core/model/paint/paint_map.h"
#include "core/model/paint/triangle_shape.h"

#include <optional>

namespace coif {

class Surface;

/// A corner of a piece of a triangle.
struct PaintVertex {
    vec3 position; ///< In the space that the hair grows in.
    vec2 barycentric;
    Paint paint;
};

/// A change to the paint on one triangle.
struct Repaint {
    /// The longest that the edges of a piece may be, in metres; nothing if the change does not reach the
    /// piece.
    std::function<std::optional<float>(const std::array<PaintVertex, 3>& piece)> finest;
    /// The new paint of a vertex.
    std::function<Paint(const PaintVertex& vertex)> paint;
    /// A split is dropped where it changes the paint by no more than this many units of Paint (4096ths).
    int tolerance = 1;
};

/// Halves the longest edges of a triangle's pieces as far as the change needs, paints their vertices, and
/// drops the splits that add nothing. Returns null if the triangle is left with only PaintMap::ground, and
/// the existing item if nothing changed.
SparseArray<PaintedFace>::Item repaintFace(const Surface& surface, const PaintMap& map, uint32_t triangle,
                                           const Repaint& repaint);

/// `map`, with every triangle repainted on all cores. A triangle for which `repaintOf` returns nothing is
/// left as it is.
PaintMap repaintAll(const Surface& surface, const PaintMap& map,
                    const std::function<std::optional<Repaint>(uint32_t triangle)>& repaintOf,
                    const Progress& progress);

} // namespace coif
