#pragma once

#include "render/frame/frame_view.h"
#include "render/meshes/gpu_mesh.h"

namespace coif {

/// Draws everything but the hair: the meshes, the floor and the sky, with deferred shading.
class Stage {
public:
    /// `sky` is the picture behind it all, or null.
    void draw(Recorder& recorder, const FrameView& view, const GrownScene& scene, const Bounds& sceneBounds,
              std::span<const DrawnMesh> meshes, const Bindings& shadows, QRhiTexture* sky);

    QRhiTexture& radiance() const { return *m_radiance; }
    QRhiTexture& depth() const { return *m_depth; }
    /// A float a tile: the furthest depth in it.
    QRhiBuffer& tileDepths() const { return *m_tileDepths; }

private:
    void fitTargets(Recorder& recorder, const FrameView& view);
    void drawSurfaces(Recorder& recorder, const FrameView& view, std::span<const DrawnMesh> meshes);

    Owned<QRhiTexture> m_colors;
    Owned<QRhiTexture> m_normals;
    Owned<QRhiTexture> m_depthBuffer;
    RenderTarget m_target;
    Owned<QRhiTexture> m_noTexture;
    Owned<QRhiTexture> m_radiance;
    Owned<QRhiTexture> m_depth;
    Owned<QRhiBuffer> m_tileDepths;
};

} // namespace coif
