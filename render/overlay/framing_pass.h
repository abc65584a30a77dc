#pragma once

#include "render/common/camera.h"
#include "render/device/recorder.h"
#include "render/overlay/framing_aids.h"

namespace coif {

/// Lays the reference picture and the capture's frame over a finished picture, at the window's resolution and
/// without restarting a progressive render.
class FramingPass {
public:
    /// Returns a texture of the window's size, or `picture` itself if there is nothing to add.
    QRhiTexture& over(Recorder& recorder, QRhiTexture& picture, QSize window, const Camera& camera,
                      const FramingAids& aids);

private:
    void upload(Recorder& recorder, const QImage& reference);

    Owned<QRhiTexture> m_reference;
    qint64 m_referenceKey = 0;
    Owned<QRhiTexture> m_result;
    RenderTarget m_target;
};

} // namespace coif
