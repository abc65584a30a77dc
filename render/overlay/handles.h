#pragma once

#include "render/device/recorder.h"
#include "render/overlay/screen_line.h"

#include <vector>

namespace coif {

/// Draws the handles of things that can be dragged over a finished picture, whose refinement goes on.
class Handles {
public:
    /// Stretches `picture` over the window, under `lines`, of which there must be some.
    void present(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture,
                 const std::vector<ScreenLine>& lines, float pixelRatio);

private:
    std::vector<ScreenLine> m_lines;
    Owned<QRhiBuffer> m_buffer;
};

} // namespace coif
