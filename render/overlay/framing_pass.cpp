#include "render/overlay/framing_pass.h"

#include "render/common/shader_types.h"

#include <algorithm>

namespace coif {

namespace glsl {
#include "render/overlay/framing_job.glsl"
}

namespace {

glsl::FramingJob framingJob(vec2 window, const Camera& camera, const FramingAids& aids) {
    glsl::FramingJob job{.windowSize = window, .frameSize = window, .referenceSize = vec2(1)};
    if (const std::optional<float> aspect = aids.captureAspect) {
        job.frameSize = glm::round(std::min(window.y, window.x / *aspect) * vec2(*aspect, 1));
        job.hasFrame = 1;
    }
    if (!aids.reference)
        return job;
    const auto& [picture, centre, height, opacity] = *aids.reference;
    if (const vec3 view = transformPoint(worldToView(camera), centre); view.z > 0) {
        const float pixelsPerMetre = window.y / (camera.slope() * view.z);
        job.referenceCentre = vec2(view) * pixelsPerMetre;
        job.referenceSize =
            height * pixelsPerMetre * vec2(float(picture.width()) / float(picture.height()), 1);
        job.referenceLevel = std::max(std::log2(float(picture.height()) / job.referenceSize.y), 0.0f);
        job.referenceOpacity = opacity;
    }
    return job;
}

} // namespace

void FramingPass::upload(Recorder& recorder, const QImage& reference) {
    if (m_reference && m_referenceKey == reference.cacheKey())
        return;
    m_reference = recorder.device().texture(QRhiTexture::RGBA8, reference.size(),
                                            QRhiTexture::MipMapped | QRhiTexture::UsedWithGenerateMips);
    recorder.updates().uploadTexture(m_reference.get(), reference);
    recorder.updates().generateMips(m_reference.get());
    m_referenceKey = reference.cacheKey();
}

QRhiTexture& FramingPass::over(Recorder& recorder, QRhiTexture& picture, QSize window, const Camera& camera,
                               const FramingAids& aids) {
    if (aids.reference)
        upload(recorder, aids.reference->picture);
    else
        m_reference.reset();
    if (!aids.reference && !aids.captureAspect) {
        m_target = {};
        m_result.reset();
        return picture;
    }
    Device& device = recorder.device();
    if (device.fit(m_result, QRhiTexture::RGBA8, window, QRhiTexture::RenderTarget))
        m_target = device.renderTarget({QRhiColorAttachment(m_result.get())});

    glsl::FramingJob job = framingJob(vec2(window.width(), window.height()), camera, aids);
    job.clipYSign = device.clipYSign();
    const auto sampled = [&](int slot, QRhiTexture& texture, Sampling sampling) {
        return bind::sampled(slot, texture, device.sampler(sampling), bind::Binding::FragmentStage);
    };
    const Bindings bindings{bind::uniforms(glsl::jobSlot, recorder.uniforms(job), bind::graphics),
                            sampled(glsl::own0Slot, picture, Sampling::Linear),
                            m_reference ? sampled(glsl::own1Slot, *m_reference, Sampling::MipmappedRepeat)
                                        : sampled(glsl::own1Slot, picture, Sampling::Linear)};
    QRhiCommandBuffer& commands = recorder.beginDrawing(*m_target.target);
    recorder.usePipeline({.vertex = "overlay/framing.vert", .fragment = "overlay/framing.frag"}, bindings);
    commands.draw(3);
    recorder.endDrawing();
    return *m_result;
}

} // namespace coif
