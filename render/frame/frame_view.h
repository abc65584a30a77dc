#pragma once

#include "render/common/shader_types.h"
#include "render/device/recorder.h"

namespace coif {

/// The camera and the size of the frame that is being recorded.
struct FrameView {
    glsl::FrameData data;
    Uniforms uniforms;
    bool isProgressive = false; ///< A progressive sample, not an interactive frame.

    QSize size() const { return {data.size.x, data.size.y}; }
    std::size_t tileCount() const { return std::size_t(data.tiles.x) * data.tiles.y; }
};

/// A rasteriser's output, premultiplied by the hair's coverage. `radiance` has that coverage as alpha.
/// `depth` has the depth in red, and the motion vector in pixels in green and blue.
struct HairLayer {
    QRhiTexture* radiance = nullptr;
    QRhiTexture* depth = nullptr;
};

} // namespace coif
