#include "render/ribbons/ribbon_rasteriser.h"

namespace coif {
namespace {

constexpr int sampleCount = 4;

/// The points, the colours and the travels are each bound twice, one element apart, as the two ends of an
/// instance.
QRhiVertexInputLayout segmentInputs() {
    constexpr auto perInstance = QRhiVertexInputBinding::PerInstance;
    QRhiVertexInputLayout layout;
    layout.setBindings({{sizeof(vec4), perInstance},
                        {sizeof(vec4), perInstance},
                        {sizeof(uint32_t), perInstance},
                        {sizeof(uint32_t), perInstance},
                        {sizeof(uint32_t), perInstance},
                        {sizeof(uint32_t), perInstance}});
    layout.setAttributes({{0, 0, QRhiVertexInputAttribute::Float4, 0},
                          {1, 1, QRhiVertexInputAttribute::Float4, 0},
                          {2, 2, QRhiVertexInputAttribute::UInt, 0},
                          {3, 3, QRhiVertexInputAttribute::UInt, 0},
                          {4, 4, QRhiVertexInputAttribute::UInt, 0},
                          {5, 5, QRhiVertexInputAttribute::UInt, 0}});
    return layout;
}

} // namespace

void RibbonRasteriser::fitTargets(Device& device, QSize size) {
    if (m_target.target && m_target.target->pixelSize() == size && m_radiance->pixelSize() == size)
        return;
    m_target = {};
    m_sampledRadiance = device.texture(QRhiTexture::RGBA16F, size, QRhiTexture::RenderTarget, sampleCount);
    m_sampledDepth = device.texture(QRhiTexture::RGBA16F, size, QRhiTexture::RenderTarget, sampleCount);
    m_depthBuffer = device.texture(QRhiTexture::D32F, size, QRhiTexture::RenderTarget, sampleCount);
    m_radiance = device.texture(QRhiTexture::RGBA16F, size,
                                QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource);
    m_depth = device.texture(QRhiTexture::RGBA16F, size, QRhiTexture::RenderTarget);

    QRhiColorAttachment radiance(m_sampledRadiance.get());
    radiance.setResolveTexture(m_radiance.get());
    QRhiColorAttachment depth(m_sampledDepth.get());
    depth.setResolveTexture(m_depth.get());
    QRhiTextureRenderTargetDescription description;
    description.setColorAttachments({radiance, depth});
    description.setDepthTexture(m_depthBuffer.get());
    m_target = device.renderTarget(description);
}

HairLayer RibbonRasteriser::draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair,
                                 const Stage& stage, const Shading& shading) {
    fitTargets(recorder.device(), view.size());
    const PipelineSpec spec{.vertex = "ribbons/ribbon.vert",
                            .fragment = "ribbons/ribbon.frag",
                            .inputs = segmentInputs(),
                            .topology = QRhiGraphicsPipeline::TriangleStrip,
                            .depthTest = QRhiGraphicsPipeline::Greater,
                            .colorTargets = 2};
    QRhiSampler* nearest = recorder.device().sampler(Sampling::Nearest);
    QRhiCommandBuffer& commands = recorder.beginDrawing(*m_target.target);
    for (const DrawnGroom& drawn : hair.grooms) {
        recorder.usePipeline(
            spec, {bind::uniforms(glsl::frameSlot, view.uniforms, bind::graphics),
                   bind::uniforms(glsl::groomSlot, drawn.uniforms, bind::graphics),
                   bind::sampled(glsl::own0Slot, stage.depth(), nearest, bind::Binding::FragmentStage)});
        // Offsets, since D3D12 leaves a base instance out of gl_InstanceIndex.
        const quint32 first = drawn.draw.firstPoint;
        const std::array<QRhiCommandBuffer::VertexInput, 6> inputs{
            {{hair.points, first * sizeof(vec4)},
             {hair.points, (first + 1) * sizeof(vec4)},
             {&shading.colors(), first * sizeof(uint32_t)},
             {&shading.colors(), (first + 1) * sizeof(uint32_t)},
             {hair.travel, first * sizeof(uint32_t)},
             {hair.travel, (first + 1) * sizeof(uint32_t)}}};
        commands.setVertexInput(0, int(inputs.size()), inputs.data());
        commands.draw(4, quint32(drawn.points() - 1));
    }
    recorder.endDrawing();
    return {m_radiance.get(), m_depth.get()};
}

} // namespace coif
