#pragma once

#include "core/base/progress.h"
#include "core/model/mesh/mesh.h"
#include "core/model/paint/paint_map.h"

namespace coif {

/// A mesh with a map's value at each vertex.
struct ValuedMesh {
    Mesh mesh;
    std::vector<float> values;
};

/// `valueAt` takes a triangle and barycentrics.
ValuedMesh valuesAtVertices(Mesh mesh, const std::function<float(uint32_t, vec2)>& valueAt);

/// The largest difference, where the map is painted, between it and the values interpolated from the
/// vertices.
float detailLost(const ValuedMesh& valued, const PaintMap& map,
                 const std::function<float(uint32_t, vec2)>& valueAt);

/// Splits the triangles as the paint does, and their neighbours as needed to leave no T-junctions. The mesh's
/// parts are merged into one. Throws an Error if the limit on triangles is exceeded.
void subdivide(ValuedMesh& valued, const PaintMap& map, const std::function<float(uint32_t, vec2)>& valueAt,
               const Progress& progress);

} // namespace coif
