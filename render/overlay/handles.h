#pragma once

#include "render/device/recorder.h"
#include "render/overlay/screen_line.h"

#include <vector>

namespace coif {

/// Draws drag handles over a finished picture, without restarting its progressive render.
class Handles {
public:
    /// Stretches `picture` over the window and draws `lines` on top. `lines` must not be empty.
    void present(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture,
                 const std::vector<ScreenLine>& lines, float pixelRatio);

    /// For a pass that draws more than the picture: upload() before it begins, and draw() in it.
    void upload(Recorder& recorder, QSize window, const std::vector<ScreenLine>& lines, float pixelRatio);
    void draw(Recorder& recorder, QRhiCommandBuffer& commands) const;

private:
    std::vector<ScreenLine> m_lines;
    Owned<QRhiBuffer> m_buffer;
    Bindings m_uniforms; ///< Of this frame.
};

} // namespace coif
