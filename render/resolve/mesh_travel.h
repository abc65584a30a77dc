#pragma once

#include "render/stage/stage.h"

#include <map>

namespace coif {

/// Draws how the meshes have moved since the previous frame, for temporal anti-aliasing.
class MeshTravel {
public:
    /// Returns each pixel's way back to its previous place, in world space; or null if no mesh has moved.
    /// Call it once a frame, after the stage has drawn the same meshes.
    QRhiTexture* draw(Recorder& recorder, const FrameView& view, std::span<const DrawnMesh> meshes,
                      const Stage& stage);

private:
    struct Past {
        std::shared_ptr<const Mesh> mesh;
        mat4 toWorld{1};
        std::array<quint64, 2> serial{};
        Owned<QRhiBuffer> vertices; ///< Each one's place in the world, and its way back. Null until it moves.
    };

    std::map<EntityId, Past> m_pasts;
    Owned<QRhiTexture> m_travel;
    RenderTarget m_target;
};

} // namespace coif
