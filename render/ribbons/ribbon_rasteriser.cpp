#include "render/ribbons/ribbon_rasteriser.h"

#include <algorithm>
#include <array>
#include <limits>

namespace coif {
namespace {

constexpr int sampleCount = 4;

/// The points, colours and motion vectors are each bound twice, one element apart, so that an instance reads
/// both ends of its segment.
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

/// Consecutive strands of one groom, which one call draws.
struct Ribbons {
    const DrawnGroom* groom;
    uint32_t firstStrand;
    uint32_t strandCount;
    Uniforms job;
};
using RibbonPart = std::vector<Ribbons>;

/// Splits the hair into parts of at most `mostPoints` points. There is always a first part, though it may be
/// empty.
std::vector<RibbonPart> partsOf(Recorder& recorder, const DrawnHair& hair, std::size_t mostPoints) {
    std::vector<RibbonPart> parts(1);
    std::size_t room = mostPoints;
    for (const DrawnGroom& drawn : hair.grooms) {
        const std::size_t strandPoints = drawn.draw.strandPoints;
        for (uint32_t first = 0; first < drawn.draw.strandsDrawn;) {
            if (room < strandPoints) {
                parts.emplace_back();
                room = std::max(mostPoints, strandPoints);
            }
            const auto count =
                uint32_t(std::min<std::size_t>(drawn.draw.strandsDrawn - first, room / strandPoints));
            parts.back().push_back({&drawn, first, count, recorder.uniforms(uvec4(first, 0, 0, 0))});
            first += count;
            room -= count * strandPoints;
        }
    }
    return parts;
}

void drawRibbons(QRhiCommandBuffer& commands, const Ribbons& ribbons, const DrawnHair& hair,
                 QRhiBuffer& colors) {
    const glsl::GroomDraw& draw = ribbons.groom->draw;
    // Offsets, since D3D12 leaves a base instance out of gl_InstanceIndex.
    const quint32 first = draw.firstPoint + ribbons.firstStrand * draw.strandPoints;
    const std::array<QRhiCommandBuffer::VertexInput, 6> inputs{
        {{hair.points, first * sizeof(vec4)},
         {hair.points, (first + 1) * sizeof(vec4)},
         {&colors, first * sizeof(uint32_t)},
         {&colors, (first + 1) * sizeof(uint32_t)},
         {hair.travel, first * sizeof(uint32_t)},
         {hair.travel, (first + 1) * sizeof(uint32_t)}}};
    commands.setVertexInput(0, int(inputs.size()), inputs.data());
    commands.draw(4, ribbons.strandCount * draw.strandPoints - 1);
}

} // namespace

void RibbonRasteriser::fitTargets(Device& device, QSize size) {
    if (m_target.target && m_target.target->pixelSize() == size && m_radiance->pixelSize() == size)
        return;
    m_target = {};
    m_clearing = {};
    m_adding = {};
    m_sampledRadiance = device.texture(QRhiTexture::RGBA16F, size, QRhiTexture::RenderTarget, sampleCount);
    m_sampledDepth = device.texture(QRhiTexture::RGBA16F, size, QRhiTexture::RenderTarget, sampleCount);
    m_depthBuffer = device.texture(QRhiTexture::D32F, size, QRhiTexture::RenderTarget, sampleCount);
    m_radiance = device.texture(QRhiTexture::RGBA16F, size,
                                QRhiTexture::RenderTarget | QRhiTexture::UsedAsTransferSource);
    m_depth = device.texture(QRhiTexture::RGBA16F, size, QRhiTexture::RenderTarget);

    QRhiColorAttachment radiance(m_sampledRadiance.get());
    QRhiColorAttachment depth(m_sampledDepth.get());
    QRhiTextureRenderTargetDescription description;
    description.setColorAttachments({radiance, depth});
    description.setDepthTexture(m_depthBuffer.get());
    m_clearing = device.renderTarget(description);

    radiance.setResolveTexture(m_radiance.get());
    depth.setResolveTexture(m_depth.get());
    description.setColorAttachments({radiance, depth});
    m_adding = device.renderTarget(description, QRhiTextureRenderTarget::PreserveColorContents |
                                                    QRhiTextureRenderTarget::PreserveDepthStencilContents);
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
    const std::vector<RibbonPart> parts =
        partsOf(recorder, hair,
                recorder.canRunInParts() ? m_mostPointsInPart : std::numeric_limits<std::size_t>::max());
    const bool isSplit = parts.size() > 1;
    if (isSplit) {
        recorder.beginDrawing(*m_clearing.target);
        recorder.endDrawing();
    }
    for (const RibbonPart& part : parts) {
        if (isSplit)
            recorder.runSoFar();
        QRhiCommandBuffer& commands = recorder.beginDrawing(isSplit ? *m_adding.target : *m_target.target);
        for (const Ribbons& ribbons : part) {
            recorder.usePipeline(
                spec, {bind::uniforms(glsl::frameSlot, view.uniforms, bind::graphics),
                       bind::uniforms(glsl::jobSlot, ribbons.job, bind::Binding::VertexStage),
                       bind::uniforms(glsl::groomSlot, ribbons.groom->uniforms, bind::graphics),
                       bind::sampled(glsl::own0Slot, stage.depth(), nearest, bind::Binding::FragmentStage)});
            drawRibbons(commands, ribbons, hair, shading.colors());
        }
        recorder.endDrawing();
    }
    return {m_radiance.get(), m_depth.get()};
}

} // namespace coif
