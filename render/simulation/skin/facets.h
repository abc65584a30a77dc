#pragma once

#include "core/groom/grown/surroundings.h"
#include "core/model/mesh/distance/distance_grid.h"
#include "render/device/recorder.h"

namespace coif {

/// A body at rest, with the grid that tells its inside from its outside.
struct RestSkin {
    std::shared_ptr<const Mesh> mesh;
    mat3 stretch{1};
    std::shared_ptr<const DistanceGrid> grid;
    Owned<QRhiBuffer> distances;
};

/// A body's triangles, divided into one work item per thread for writing them into distance grids of one cell
/// size. Large triangles are split among threads, small ones are thinned, and buried ones are left out.
struct Facets {
    std::shared_ptr<const RestSkin> skin;
    float cell = 0;
    uint32_t count = 0;
    uint32_t coarseCount = 0; ///< They come first.
    Owned<QRhiBuffer> buffer;
};

/// Makes facets, and shares them for as long as any is in use: a crowd is often one mesh many times over.
class FacetCache {
public:
    /// `known` is the body's own grid at rest, if there is one already. No grid has more than `mostNodes`.
    std::shared_ptr<const Facets> facetsOf(Recorder& recorder, const Body& body, float cell, float mostNodes,
                                           std::shared_ptr<const DistanceGrid> known);

private:
    std::vector<std::weak_ptr<const Facets>> m_made;
};

} // namespace coif
