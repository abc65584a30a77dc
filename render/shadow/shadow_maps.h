#pragma once

#include "render/grooms/gpu_groom.h"
#include "render/meshes/gpu_mesh.h"
#include "render/shadow/frame_lights.h"

namespace coif {

/// For each direct light and each direction of the sky: the meshes' depth, and the hair's deep opacity map.
class ShadowMaps {
public:
    void drawMeshes(Recorder& recorder, const glsl::LightData& lights, AtlasLayout layout,
                    std::span<const DrawnMesh> meshes);

    /// A widened subset of the drawn strands casts the shadows of all. Each progressive `sample` uses another
    /// subset.
    void drawHair(Recorder& recorder, const Uniforms& lights, AtlasLayout layout, const DrawnHair& hair,
                  const Bounds& covered, std::optional<int> sample);

    /// What lookup.glsl reads.
    Bindings lookupBindings(Device& device, const Uniforms& lights) const;

private:
    Owned<QRhiTexture> m_meshDepth;
    RenderTarget m_meshTarget;
    Owned<QRhiBuffer> m_fronts;
    Owned<QRhiBuffer> m_layers;
    Owned<QRhiTexture> m_frontTexture;
    Owned<QRhiTexture> m_layersTexture;
};

} // namespace coif
