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
    std::optional<std::size_t> tail; ///< The one that it hangs in.
    /// Its offset from the middle of that tail, were the tail to stand out along its axis. The mean is 1
    /// long.
    vec3 placeInTail{0};
};

/// A ponytail of the mesh.
struct MeshTail {
    vec3 tie{0};
    vec3 axis{0}; ///< From the middle of the head toward the tie.
};

struct HairLines {
    std::vector<HairLine> lines;
    std::vector<MeshTail> tails;

    /// There must be a tail.
    std::size_t tailNearest(vec3 point) const;
};

/// Lines that cover the mesh evenly. On a card or a tube they follow its UVs, or with no UVs its long axis.
/// On a cap or a shell they run from the crown or, if the mesh has ponytails, toward the nearest tie.
HairLines hairLinesOf(const Mesh& hair, const TracedScalp& scalp, const Progress& progress);

} // namespace coif
