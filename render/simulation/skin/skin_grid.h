#pragma once

#include "render/simulation/common/jobs.h"
#include "render/simulation/common/posed_mesh.h"
#include "render/simulation/skin/facets.h"

namespace coif {

/// A signed distance grid that the GPU rebuilds from meshes as they move, together with the skin's motion. It
/// is exact within two cells of the skin and approximate for five more; beyond that, space counts as empty.
class SkinGrid {
public:
    struct Request {
        std::span<const Body> bodies;
        std::shared_ptr<const DistanceGrid> restGrid; ///< Of the first body alone, if there is one.
        Bounds hair;                                  ///< Wherever hair may reach.
        int level = 0;                                ///< Each level has about a fifth of the nodes.
        bool isTick = false;
        bool hasPast = false; ///< Whether the bodies moved here from where the tick before had them.
    };

    /// Makes room for a request. Returns whether build() has anything to do.
    bool prepare(Recorder& recorder, const Request& request, FacetCache& cache);
    void build(Recorder& recorder, const PosedMeshOf& meshOf);

    bool isBuilt() const { return m_isBuilt; }
    const glsl::SkinLattice& lattice() const { return m_lattice; }
    QRhiBuffer& distances() const { return *m_distances; }
    QRhiBuffer& coarseKeys() const { return *m_coarseKeys; }
    /// Whether the coarse keys hold the latest tick's motion.
    bool moves() const { return m_moves; }

private:
    struct Part {
        std::shared_ptr<const Facets> facets;
        Owned<QRhiBuffer> pastCorners;
        bool hasPast = false;
    };

    void placeLattice(Recorder& recorder, const Request& request);
    uint32_t coarseRoom() const { return m_room / 10; }

    std::vector<Body> m_bodies; ///< As they were built last.
    std::vector<Body> m_tickBodies;
    std::vector<Part> m_parts;
    glsl::SkinLattice m_lattice{};
    Bounds m_hair;
    float m_cell = 0;
    uint32_t m_room = 0; ///< The buffers' capacity in fine nodes.
    bool m_isTick = false;
    bool m_moves = false;
    bool m_isBuilt = false;
    Owned<QRhiBuffer> m_distances;
    Owned<QRhiBuffer> m_fineKeys;
    Owned<QRhiBuffer> m_coarseKeys;
};

} // namespace coif
