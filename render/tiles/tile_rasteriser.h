#pragma once

#include "render/shading/shading.h"
#include "render/stage/stage.h"
#include "render/tiles/entry_pool.h"

namespace coif {

/// The compute rasteriser: bins segments into tiles, then blends each tile front to back.
class TileRasteriser {
public:
    /// Counts the segments that can be seen, and marks them for shading. It brings the stage's tile depths
    /// forward to where the hair is opaque.
    void bin(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
             const Shading& shading);
    HairLayer draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
                   const Shading& shading);

    /// Whether a finished frame had to thin its strands to fit the pool, which the next one will enlarge.
    /// Such a frame is worth drawing again.
    bool takeOverflow() { return m_pool.takeOverflow(); }

    /// The share of its strands that the frame seen by takeOverflow() drew. If that is below 1 with no
    /// overflow, the pool can grow no more.
    float drawnShare() const { return m_pool.drawnShare(); }

    EntryPool& pool() { return m_pool; }
    /// Sets the fewest points for which the occlusion pre-pass runs. With few points it costs more than it
    /// saves.
    void setOcclusionPrepassThreshold(std::size_t points) { m_fewestScouted = points; }

private:
    EntryPool m_pool;
    Owned<QRhiBuffer> m_bins;
    Owned<QRhiTexture> m_radiance;
    Owned<QRhiTexture> m_depth;
    std::size_t m_fewestScouted = 500'000;
};

} // namespace coif
