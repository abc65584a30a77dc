#pragma once

#include "render/frame/frame_view.h"
#include "render/grooms/gpu_groom.h"

namespace coif {

/// The colour of each point of the hair, which both rasterisers interpolate.
class Shading {
public:
    /// Makes room for the hair's points.
    void prepare(Device& device, const DrawnHair& hair);

    /// A bit a point, set if the segment that starts there can be seen. Fill it before shade().
    QRhiBuffer& visible() const { return *m_visible; }
    void markAllVisible(Recorder& recorder, const DrawnHair& hair) const;
    /// A packed colour a point.
    QRhiBuffer& colors() const { return *m_colors; }

    void shade(Recorder& recorder, const FrameView& view, const Bindings& shadows,
               const DrawnHair& hair) const;

private:
    Owned<QRhiBuffer> m_visible;
    Owned<QRhiBuffer> m_colors;
};

} // namespace coif
