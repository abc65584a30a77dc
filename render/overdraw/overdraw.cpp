#include "render/overdraw/overdraw.h"

#include <limits>

namespace coif {

HairLayer Overdraw::draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair,
                         std::span<const DrawnMesh> cards, const Stage& stage) {
    using namespace glsl;
    recorder.beginPass(Pass::Raster);
    Device& device = recorder.device();
    m_pixelCount = std::size_t(view.size().width()) * std::size_t(view.size().height());
    device.fit(m_counts, m_pixelCount * sizeof(uint32_t));
    device.fit(m_nearest, m_pixelCount * sizeof(uint32_t));
    device.fit(m_radiance, QRhiTexture::RGBA16F, view.size(),
               QRhiTexture::UsedWithLoadStore | QRhiTexture::UsedAsTransferSource);
    device.fit(m_depth, QRhiTexture::RGBA16F, view.size());
    recorder.fill(*m_counts, m_pixelCount, 0);
    recorder.fill(*m_nearest, m_pixelCount, std::numeric_limits<uint32_t>::max());

    const Bindings common{bind::uniforms(frameSlot, view.uniforms),
                          bind::sampled(own2Slot, stage.depth(), device.sampler(Sampling::Nearest))};
    for (const DrawnGroom& drawn : hair.grooms) {
        recorder.dispatchThreads(
            "overdraw/count.comp",
            common + Bindings{bind::uniforms(groomSlot, drawn.uniforms), bind::read(pointsSlot, *hair.points),
                              bind::write(own0Slot, *m_counts), bind::write(own1Slot, *m_nearest)},
            drawn.points());
    }
    for (const DrawnMesh& drawn : cards) {
        constexpr uint32_t threadsPerTriangle = 16;
        struct Job {
            mat4 toWorld;
            uvec4 sizes;
        };
        const Job job{drawn.placed.toWorld,
                      {drawn.mesh.triangleCount(), GpuMesh::vertexFloats, threadsPerTriangle, 0}};
        recorder.dispatchThreads("overdraw/count_cards.comp",
                                 common + Bindings{bind::uniforms(jobSlot, recorder.uniforms(job)),
                                                   bind::write(own0Slot, *m_counts),
                                                   bind::write(own1Slot, *m_nearest),
                                                   bind::read(own3Slot, drawn.mesh.vertices()),
                                                   bind::read(own4Slot, drawn.mesh.indices())},
                                 std::size_t(threadsPerTriangle) * drawn.mesh.triangleCount());
    }
    recorder.dispatchPixels("overdraw/paint.comp",
                            common +
                                Bindings{bind::read(own0Slot, *m_counts), bind::read(own1Slot, *m_nearest),
                                         bind::write(own3Slot, *m_radiance), bind::write(own4Slot, *m_depth)},
                            view.size());
    return {m_radiance.get(), m_depth.get()};
}

} // namespace coif
