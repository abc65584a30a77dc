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

/// The most by which the values between the vertices miss the map where it is painted.
float detailLost(const ValuedMesh& valued, const PaintMap& map,
                 const std::function<float(uint32_t, vec2)>& valueAt);

/// Splits the triangles as the paint does, and their neighbours as far as leaves no vertex in the middle of
/// an edge. The parts become one. Throws an Error past the limit of triangles.
void subdivide(ValuedMesh& valued, const PaintMap& map, const std::function<float(uint32_t, vec2)>& valueAt,
               const Progress& progress);

} // namespace coif
