#pragma once

#include "render/common/camera.h"
#include "render/device/recorder.h"
#include "render/overlay/handles.h"
#include "render/overlay/map_mesh.h"
#include "render/overlay/overlay_input.h"

namespace coif {

/// Draws the map, the guides, the partings, the brush and the handles over a finished picture. It has its own
/// depth buffer of the skin, at the window's resolution, so it is crisp over a coarse picture and never
/// restarts a progressive render.
class Overlay {
public:
    struct View {
        Camera camera;
        float pixelRatio = 1;
    };

    /// Stretches `picture` over the window, under the overlay of `groom`.
    void present(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture, const View& view,
                 const GrownGroom& groom, const OverlayInput& input);

private:
    struct Vertices {
        Owned<QRhiBuffer> buffer;
        quint32 count = 0;
    };

    /// The inputs that the skin's depth and the marks were last drawn from. Each is redrawn only when its key
    /// changes.
    struct SkinKey {
        std::shared_ptr<const class Surface> surface;
        mat4 toWorld;
        Camera camera;
        QSize size;

        bool operator==(const SkinKey&) const = default;
    };
    struct MarksKey {
        std::shared_ptr<const GroomGeometry> geometry;
        GroomFields fields;
        OverlayInput input;

        bool operator==(const MarksKey&) const = default;
    };

    void fitTargets(Device& device, QSize size);
    void drawSkin(Recorder& recorder, const Bindings& uniforms, const SkinKey& key);
    void uploadMarks(Recorder& recorder, const GrownGroom& groom, const OverlayInput& input);
    void drawMarks(Recorder& recorder, const Bindings& bindings);

    std::optional<SkinKey> m_skinKey;
    std::optional<MarksKey> m_marksKey;
    MapMesh m_mapMesh;

    Owned<QRhiBuffer> m_skinPositions;
    Owned<QRhiBuffer> m_skinTriangles;
    std::vector<Vertices> m_mapChunks;
    Vertices m_guides;
    Bounds m_guideBounds;
    Vertices m_lines;
    Handles m_handles;

    Owned<QRhiTexture> m_skinDepth;
    Owned<QRhiTexture> m_marks; ///< The map and the lines, premultiplied.
    Owned<QRhiTexture> m_guideDepth;
    RenderTarget m_skinTarget;
    RenderTarget m_marksTarget;
};

} // namespace coif
