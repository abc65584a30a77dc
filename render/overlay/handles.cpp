#include "render/overlay/handles.h"

#include "render/common/shader_types.h"

#include <cstddef>

namespace coif {

void Handles::upload(Recorder& recorder, QSize window, const std::vector<ScreenLine>& lines,
                     float pixelRatio) {
    if (lines != m_lines) {
        m_buffer = recorder.bufferOf(lines, QRhiBuffer::VertexBuffer);
        m_lines = lines;
    }
    const vec4 job(recorder.device().clipYSign(), pixelRatio, window.width(), window.height());
    m_uniforms = {bind::uniforms(glsl::jobSlot, recorder.uniforms(job), bind::graphics)};
}

void Handles::draw(Recorder& recorder, QRhiCommandBuffer& commands) const {
    if (m_lines.empty())
        return;
    using Attribute = QRhiVertexInputAttribute;
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(ScreenLine), QRhiVertexInputBinding::PerInstance}});
    layout.setAttributes({{0, 0, Attribute::Float4, offsetof(ScreenLine, start)},
                          {0, 1, Attribute::Float, offsetof(ScreenLine, width)},
                          {0, 2, Attribute::UNormByte4, offsetof(ScreenLine, color)}});
    recorder.usePipeline({.vertex = "overlay/handle.vert",
                          .fragment = "overlay/handle.frag",
                          .inputs = layout,
                          .topology = QRhiGraphicsPipeline::TriangleStrip,
                          .blends = true},
                         m_uniforms);
    const QRhiCommandBuffer::VertexInput input(m_buffer.get(), 0);
    commands.setVertexInput(0, 1, &input);
    commands.draw(4, quint32(m_lines.size()));
}

void Handles::present(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture,
                      const std::vector<ScreenLine>& lines, float pixelRatio) {
    upload(recorder, window.pixelSize(), lines, pixelRatio);
    QRhiCommandBuffer& commands = recorder.beginDrawing(window);
    recorder.usePipeline({.vertex = "resolve/present.vert", .fragment = "resolve/present.frag"},
                         m_uniforms + Bindings{bind::sampled(glsl::own0Slot, picture,
                                                             recorder.device().sampler(Sampling::Linear),
                                                             bind::Binding::FragmentStage)});
    commands.draw(3);
    draw(recorder, commands);
    recorder.endDrawing();
}

} // namespace coif
