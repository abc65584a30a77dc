#pragma once

#include "core/base/progress.h"
#include "core/groom/surface/nearest_points.h"
#include "core/model/mesh/mesh.h"

namespace coif {

/// The skin that a mesh of hair grows from.
struct TracedScalp {
    vec3 centre{0};
    float radius = 1; ///< Half the width of the head, or a like size.
    const NearestPoints& roots;

    float distanceTo(vec3 point) const { return glm::distance(point, roots.point(roots.nearest(point))); }
};

/// A line that lies in a mesh of hair, and runs the way that the hair does.
struct HairLine {
    std::vector<vec3> points;
    bool hangs = false; ///< Hardly any of it lies on the scalp, as in a ponytail.
};

/// Lines that cover the mesh evenly. On a card or a tube they follow its UVs, or with no UVs its long axis.
/// On a cap or a shell they run from the crown or, if the mesh has a ponytail, toward its tie.
std::vector<HairLine> hairLinesOf(const Mesh& hair, const TracedScalp& scalp, const Progress& progress);

} // namespace coif
