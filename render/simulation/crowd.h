#pragma once

#include "render/grooms/gpu_groom.h"
#include "render/simulation/common/jobs.h"

namespace coif {

/// So that many guides cost the grid no more than a few thousand, only every so many are written to it.
uint32_t splatStrideOf(std::size_t guides);

/// Wherever a groom's hair may go, in its own space.
Bounds reachOf(const GpuGroom& groom);

/// The size of a grid in which hair meets hair, but for the parts of its buffer.
struct CrowdShape {
    /// For one groom, in its own space.
    explicit CrowdShape(const GpuGroom& groom);

    /// Takes in a groom that is near, and can share the cells. `toCrowd` is from that groom's space.
    bool admit(const CrowdShape& other, const mat4& toCrowd);
    ivec3 size() const;
    std::size_t nodeCount() const;

    Bounds bounds;
    float cell = 1;
};

/// The grid through which the hair of one groom, or of a few that touch, keeps its volume and drags itself
/// along.
class Crowd {
public:
    /// Starts a tick. The grid is emptied first if it has to change, or if `isStale`.
    void advance(Recorder& recorder, const CrowdShape& shape, bool isStale);

    /// Its first groom clears what the next tick will write.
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
