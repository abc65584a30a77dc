#include "render/shading/shading.h"

#include "render/frame/strand_runs.h"

namespace coif {
namespace {

ShaderName shaderFor(View view, ShadingModel model) {
    if (view != View::Shaded)
        return "shading/unlit.comp";
    return model == ShadingModel::Stylised ? "shading/stylised.comp" : "shading/physical.comp";
}

} // namespace

void Shading::prepare(Device& device, const DrawnHair& hair) {
    device.fit(m_visible, hair.pointCount / 8);
    device.fit(m_colors, hair.pointCount * sizeof(uint32_t),
               QRhiBuffer::StorageBuffer | QRhiBuffer::VertexBuffer);
}

void Shading::markAllVisible(Recorder& recorder, const DrawnHair& hair) const {
    recorder.fill(*m_visible, hair.pointCount / 32, UINT32_MAX);
}

void Shading::shade(Recorder& recorder, const FrameView& view, const Bindings& shadows,
                    const DrawnHair& hair) const {
    using namespace glsl;
    recorder.sideBySide(hair.grooms, [&](const DrawnGroom& drawn) {
        recorder.dispatchThreads(
            shaderFor(View(view.data.view), drawn.groom.grown().fields.shading),
            shadows + drawn.groom.stackBindings() +
                Bindings{bind::uniforms(frameSlot, view.uniforms), bind::uniforms(groomSlot, drawn.uniforms),
                         bind::read(recordsSlot, drawn.groom.records()),
                         bind::read(drawOrderSlot, drawn.groom.drawOrder()),
                         bind::read(pointsSlot, *hair.points), bind::read(own0Slot, *m_visible),
                         ownPoints<uint32_t>(own1Slot, *m_colors, drawn.draw),
                         bind::read(own2Slot, drawn.groom.rootColors()),
                         bind::read(own3Slot, drawn.groom.fileColors())},
            drawn.points());
    });
}

} // namespace coif
