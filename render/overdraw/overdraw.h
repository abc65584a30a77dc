#pragma once

#include "render/grooms/gpu_groom.h"
#include "render/stage/stage.h"

namespace coif {

/// Counts the strands and the cards over each pixel, and shows them as a heat map in place of the hair. The
/// count is what a rasteriser is given, before it skips what opaque hair hides.
class Overdraw {
public:
    HairLayer draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair,
                   std::span<const DrawnMesh> cards, const Stage& stage);

    /// A word a pixel, row by row. Null before the first frame.
    QRhiBuffer* counts() const { return m_counts.get(); }
    std::size_t pixelCount() const { return m_pixelCount; }

private:
    Owned<QRhiBuffer> m_counts;
    Owned<QRhiBuffer> m_nearest;
    Owned<QRhiTexture> m_radiance;
    Owned<QRhiTexture> m_depth;
    std::size_t m_pixelCount = 0;
};

} // namespace coif
