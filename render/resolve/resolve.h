#pragma once

#include "render/stage/stage.h"

namespace coif {

/// Turns frames into a picture: temporal anti-aliasing while anything moves, a running mean while all rests.
class Resolve {
public:
    /// `sample` is the sample number in a progressive render, where 0 restarts the mean. It is unset for an
    /// interactive frame.
    void draw(Recorder& recorder, const FrameView& view, const Stage& stage, const HairLayer& hair,
              QRhiTexture* meshTravel, std::optional<int> sample);

    /// Makes the next interactive frame start with no anti-aliasing history.
    void forgetHistory() { m_previous.reset(); }
    bool hasHistory() const { return m_previous.has_value(); }

    /// Tone-mapped sRGB with straight alpha; null before the first frame.
    QRhiTexture* picture() const { return m_picture.get(); }

    /// Radiance with premultiplied alpha, in 32-bit floats or, in motion, 16-bit ones.
    QRhiTexture* radiance() const { return m_mean.get(); }

private:
    Owned<QRhiTexture> m_mean;
    Owned<QRhiTexture> m_history;
    Owned<QRhiTexture> m_picture;
    std::optional<glsl::FrameData> m_previous;
};

/// Stretches a picture over a window.
void presentPicture(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture);

} // namespace coif
