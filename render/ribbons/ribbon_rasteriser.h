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

private:
    void fitTargets(Device& device, QSize size);

    Owned<QRhiTexture> m_sampledRadiance;
    Owned<QRhiTexture> m_sampledDepth;
    Owned<QRhiTexture> m_depthBuffer;
    Owned<QRhiTexture> m_radiance;
    Owned<QRhiTexture> m_depth;
    RenderTarget m_target;
};

} // namespace coif
