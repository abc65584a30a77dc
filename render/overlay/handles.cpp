#include "render/overlay/handles.h"

#include "render/common/shader_types.h"

#include <cstddef>

namespace coif {

void Handles::present(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture,
                      const std::vector<ScreenLine>& lines, float pixelRatio) {
    if (lines != m_lines) {
        m_buffer = recorder.bufferOf(lines, QRhiBuffer::VertexBuffer);
        m_lines = lines;
    }
    Device& device = recorder.device();
    const QSize size = window.pixelSize();
    const Uniforms job = recorder.uniforms(vec4(device.clipYSign(), pixelRatio, size.width(), size.height()));
    const Bindings uniforms{bind::uniforms(glsl::jobSlot, job, bind::graphics)};

    using Attribute = QRhiVertexInputAttribute;
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(ScreenLine), QRhiVertexInputBinding::PerInstance}});
    layout.setAttributes({{0, 0, Attribute::Float4, offsetof(ScreenLine, start)},
                          {0, 1, Attribute::Float, offsetof(ScreenLine, width)},
                          {0, 2, Attribute::UNormByte4, offsetof(ScreenLine, color)}});

    QRhiCommandBuffer& commands = recorder.beginDrawing(window);
    recorder.usePipeline({.vertex = "resolve/present.vert", .fragment = "resolve/present.frag"},
                         uniforms +
                             Bindings{bind::sampled(glsl::own0Slot, picture, device.sampler(Sampling::Linear),
                                                    bind::Binding::FragmentStage)});
    commands.draw(3);
    recorder.usePipeline({.vertex = "overlay/handle.vert",
                          .fragment = "overlay/handle.frag",
                          .inputs = layout,
                          .topology = QRhiGraphicsPipeline::TriangleStrip,
                          .blends = true},
                         uniforms);
    const QRhiCommandBuffer::VertexInput input(m_buffer.get(), 0);
    commands.setVertexInput(0, 1, &input);
    commands.draw(4, quint32(lines.size()));
    recorder.endDrawing();
}

} // namespace coif
