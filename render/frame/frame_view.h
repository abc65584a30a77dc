#pragma once

#include "render/common/shader_types.h"
#include "render/device/recorder.h"

namespace coif {

/// The camera and the size of the frame that is being recorded.
struct FrameView {
    glsl::FrameData data;
    Uniforms uniforms;
    bool isProgressive = false; ///< It is a sample of a refinement, and not in motion.

    QSize size() const { return {data.size.x, data.size.y}; }
    std::size_t tileCount() const { return std::size_t(data.tiles.x) * data.tiles.y; }
};

/// What a rasteriser makes: the hair's radiance times its coverage, with that coverage as alpha; and in the
/// red of `depth` its depth, and in green and blue the pixels that it has travelled, each times its coverage.
struct HairLayer {
    QRhiTexture* radiance = nullptr;
    QRhiTexture* depth = nullptr;
};

} // namespace coif
