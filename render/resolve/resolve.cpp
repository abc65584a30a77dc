#include "render/resolve/resolve.h"

namespace coif {
namespace glsl {
#include "render/resolve/types.glsl"
}

namespace {

/// The new frame's weight in temporal anti-aliasing. It is high, since strands are already filtered and
/// blowing hair must not smear.
constexpr float newShareInMotion = 0.35f;

} // namespace

void Resolve::draw(Recorder& recorder, const FrameView& view, const Stage& stage, const HairLayer& hair,
                   QRhiTexture* meshTravel, std::optional<int> sample) {
    using namespace glsl;
    Device& device = recorder.device();
    std::swap(m_mean, m_history);
    const QRhiTexture::Flags flags = QRhiTexture::UsedWithLoadStore | QRhiTexture::UsedAsTransferSource;
    // Half floats are too coarse for depth, or for accumulating hundreds of samples, but enough for
    // interactive frames.
    const bool isHalf = !sample && view.data.view != depthView;
    const QRhiTexture::Format format = isHalf ? QRhiTexture::RGBA16F : QRhiTexture::RGBA32F;
    if (m_mean && m_mean->format() != format)
        m_mean.reset();
    device.fit(m_mean, format, view.size(), flags);
    if (device.fit(m_history, format, view.size(), flags))
        forgetHistory();
    device.fit(m_picture, QRhiTexture::RGBA8, view.size(), flags);

    const FrameData& previous = m_previous ? *m_previous : view.data;
    const ResolveJob job{.worldToPreviousView = previous.worldToView,
                         .previousCentre = previous.centre - previous.jitter,
                         .previousFocal = previous.focal,
                         .newShare = m_previous ? (sample ? 1 / float(*sample + 1) : newShareInMotion) : 1,

                         .reproject = sample ? 0.0f : 1.0f,
                         .hasHair = hair.radiance ? 1.0f : 0.0f,
                         .hasMeshTravel = meshTravel ? 1.0f : 0.0f};
    m_previous = view.data;

    QRhiSampler* nearest = device.sampler(Sampling::Nearest);
    recorder.dispatchPixels(
        isHalf ? "resolve/resolve_half.comp" : "resolve/resolve.comp",
        {bind::uniforms(frameSlot, view.uniforms), bind::uniforms(jobSlot, recorder.uniforms(job)),
         bind::sampled(own0Slot, stage.radiance(), nearest), bind::sampled(own1Slot, stage.depth(), nearest),
         bind::sampled(own2Slot, hair.radiance ? *hair.radiance : stage.radiance(), nearest),
         bind::sampled(own3Slot, hair.depth ? *hair.depth : stage.depth(), nearest),
         bind::sampled(own4Slot, *m_history, nearest), bind::write(own5Slot, *m_mean),
         bind::write(own6Slot, *m_picture),
         bind::sampled(own7Slot, meshTravel ? *meshTravel : stage.radiance(), nearest)},
        view.size());
}

void presentPicture(Recorder& recorder, QRhiRenderTarget& window, QRhiTexture& picture) {
    const Uniforms job = recorder.uniforms(vec4(recorder.device().clipYSign()));
    QRhiCommandBuffer& commands = recorder.beginDrawing(window);
    recorder.usePipeline({.vertex = "resolve/present.vert", .fragment = "resolve/present.frag"},
                         {bind::uniforms(glsl::jobSlot, job, bind::graphics),
                          bind::sampled(glsl::own0Slot, picture, recorder.device().sampler(Sampling::Linear),
                                        bind::Binding::FragmentStage)});
    commands.draw(3);
    recorder.endDrawing();
}

} // namespace coif
