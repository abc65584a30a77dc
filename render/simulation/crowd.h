#pragma once

#include "render/grooms/gpu_groom.h"
#include "render/simulation/common/jobs.h"

namespace coif {

/// Only every nth guide is written to the self-collision grid, so that no more than a few thousand are.
/// Returns n.
uint32_t splatStrideOf(std::size_t guides);

/// The bounds of everywhere that a groom's hair can reach, in the groom's space.
Bounds reachOf(const GpuGroom& groom);

/// The bounds and cell size of a self-collision grid.
struct SelfCollisionBounds {
    /// For one groom, in its own space.
    explicit SelfCollisionBounds(const GpuGroom& groom);

    /// Extends the grid to another groom, if that is near and can use the same cells, and says whether it
    /// did. `toCrowd` is the transform from that groom's space.
    bool admit(const SelfCollisionBounds& other, const mat4& toCrowd);
    ivec3 size() const;
    std::size_t nodeCount() const;

    Bounds bounds;
    float cell = 1;
};

/// The self-collision grid of one groom, or of a few that touch. It preserves the hair's volume and gives
/// friction between strands.
class Crowd {
public:
    /// Starts a tick. The grid is emptied first if it has to change, or if `isStale`.
    void advance(Recorder& recorder, const SelfCollisionBounds& shape, bool isStale);

    /// The grid's first groom, with `isFirst`, also clears the nodes that the next tick will write.
    glsl::CrowdLayout layout(bool isFirst) const;
    QRhiBuffer& buffer() const { return *m_buffer; }

private:
    uint32_t nodeCount() const { return uint32_t(m_size.x * m_size.y * m_size.z); }

    ivec3 m_size{0};
    float m_cell = 0;
    uint32_t m_turn = 0;
    Owned<QRhiBuffer> m_buffer;
};

} // namespace coif
