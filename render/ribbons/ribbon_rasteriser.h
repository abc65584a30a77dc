#pragma once

#include "render/shading/shading.h"
#include "render/stage/stage.h"

namespace coif {

/// The plain way to draw strands, as the reference and the fallback: a strip a segment, into a 4×
/// multisampled target. It culls nothing, so every point must have been shaded.
class RibbonRasteriser {
public:
    HairLayer draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
                   const Shading& shading);

    /// A frame with no window goes to the GPU in parts of at most this many points, or one strand.
    void limitParts(std::size_t points) { m_mostPointsInPart = points; }

private:
    void fitTargets(Device& device, QSize size);

    Owned<QRhiTexture> m_sampledRadiance;
    Owned<QRhiTexture> m_sampledDepth;
    Owned<QRhiTexture> m_depthBuffer;
    Owned<QRhiTexture> m_radiance;
    Owned<QRhiTexture> m_depth;
    /// Three render targets over the textures above. A frame drawn in one part uses m_target, which clears
    /// and resolves and does not store the samples. A frame in several parts clears with m_clearing, and each
    /// part draws with m_adding, which keeps the samples and resolves them.
    RenderTarget m_target;
    RenderTarget m_clearing;
    RenderTarget m_adding;
    std::size_t m_mostPointsInPart = std::size_t(1) << 22;
};

} // namespace coif
