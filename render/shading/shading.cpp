#include "render/shading/shading.h"

namespace coif {

void Shading::prepare(Device& device, const DrawnHair& hair) {
    device.fit(m_visible, hair.pointCount * sizeof(uint32_t));
    device.fit(m_colors, hair.pointCount * sizeof(uint32_t),
               QRhiBuffer::StorageBuffer | QRhiBuffer::VertexBuffer);
}

void Shading::shade(Recorder& recorder, const Uniforms& frame, const Bindings& shadows,
                    const DrawnHair& hair) const {
    using namespace glsl;
    for (const DrawnGroom& drawn : hair.grooms) {
        recorder.dispatchThreads(
            "shading/shade.comp",
            shadows + Bindings{bind::uniforms(frameSlot, frame), bind::uniforms(groomSlot, drawn.uniforms),
                               bind::read(recordsSlot, drawn.groom.records()),
                               bind::read(drawOrderSlot, drawn.groom.drawOrder()),
                               bind::read(pointsSlot, *hair.points), bind::read(own0Slot, *m_visible),
                               bind::write(own1Slot, *m_colors)},
            drawn.points());
    }
}

} // namespace coif
