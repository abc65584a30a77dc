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

private:
    std::vector<ScreenLine> m_lines;
    Owned<QRhiBuffer> m_buffer;
};

} // namespace coif
