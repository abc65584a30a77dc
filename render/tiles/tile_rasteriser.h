#pragma once

#include "render/shading/shading.h"
#include "render/stage/stage.h"

#include <list>

namespace coif {

/// The compute rasteriser: bins segments into tiles, then blends each tile front to back.
class TileRasteriser {
public:
    ~TileRasteriser();

    /// Also marks the segments that can be seen, for shading.
    void bin(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
             const Shading& shading);
    HairLayer draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
                   const Shading& shading);

    /// Whether a finished frame had to thin its strands to fit the pool, which the next one will enlarge.
    /// Such a frame is worth drawing again.
    bool takeOverflow();

    /// The share of its strands that the frame seen by takeOverflow() drew. If that is below 1 with no
    /// overflow,
    /// the pool can grow no more.
    float drawnShare() const { return m_drawnShare; }

    /// Keeps the pool under this many entries, whatever the device allows.
    void limitPool(std::size_t entries) { m_mostEntries = entries; }

private:
    void fitPool(Device& device, const DrawnHair& hair);
    Bindings binBindings(Recorder& recorder, const FrameView& view, uint32_t attempt) const;

    Owned<QRhiBuffer> m_bins;
    Owned<QRhiBuffer> m_entries;
    Owned<QRhiBuffer> m_sorted;
    Owned<QRhiTexture> m_radiance;
    Owned<QRhiTexture> m_depth;
    std::size_t m_capacity = 0;
    std::size_t m_demand = 0;
    float m_drawnShare = 1;
    std::size_t m_mostEntries = std::size_t(1) << 27;
    std::list<QRhiReadbackResult> m_demandReadbacks;
};

} // namespace coif
