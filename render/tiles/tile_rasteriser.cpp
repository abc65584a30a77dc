#include "render/tiles/tile_rasteriser.h"

#include <QtEndian>

namespace coif {

namespace glsl {
#include "render/tiles/pool.glsl"
}

using namespace glsl;

namespace {

// The Bins buffer of bins.glsl.
constexpr std::size_t totalWords = 2;
constexpr std::size_t wordsPerTile = 4;

} // namespace

TileRasteriser::~TileRasteriser() {
    // QRhi writes to a readback's result when its frame ends, so none may be left waiting.
    if (m_bins && !m_demandReadbacks.empty())
        m_bins->rhi()->finish();
}

bool TileRasteriser::takeOverflow() {
    bool overflowed = false;
    m_drawnShare = 1;
    for (; !m_demandReadbacks.empty() && !m_demandReadbacks.front().data.isEmpty();
         m_demandReadbacks.pop_front()) {
        m_demand = qFromUnaligned<uint32_t>(m_demandReadbacks.front().data.constData());
        m_drawnShare = shareThatFits(uint32_t(m_demand), uint32_t(m_capacity));
        overflowed |= m_demand > m_capacity && m_capacity < m_mostEntries;
    }
    return overflowed;
}

void TileRasteriser::fitPool(Device& device, const DrawnHair& hair) {
    m_mostEntries = std::min(m_mostEntries, device.largestBufferBytes() / sizeof(uvec2));
    // It grows well before it is full, so that moving closer seldom overflows it.
    if (m_capacity >= std::min(std::max(m_demand * 9 / 8, hair.pointCount), m_mostEntries))
        return;
    const std::size_t capacity =
        std::min(std::max(m_demand * 3 / 2, 2 * hair.pointCount + (1 << 18)), m_mostEntries);
    m_capacity = 0;
    device.fit(m_entries, capacity * sizeof(uvec2));
    device.fit(m_sorted, capacity * sizeof(uint32_t));
    m_capacity = capacity;
}

Bindings TileRasteriser::binBindings(Recorder& recorder, const FrameView& view, uint32_t attempt) const {
    return {bind::uniforms(frameSlot, view.uniforms),
            bind::uniforms(jobSlot, recorder.uniforms(uvec4(m_capacity, attempt, 0, 0))),
            bind::write(own0Slot, *m_bins)};
}

void TileRasteriser::bin(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
                         const Shading& shading) {
    fitPool(recorder.device(), hair);
    const std::size_t words = totalWords + wordsPerTile * view.tileCount();
    recorder.device().fit(m_bins, words * sizeof(uint32_t));
    recorder.fill(*m_bins, words, 0);

    const auto walk = [&](ShaderName shader, const Bindings& bindings, std::size_t mostThreads) {
        for (const DrawnGroom& drawn : hair.grooms) {
            recorder.dispatchThreads(shader,
                                     bindings + Bindings{bind::uniforms(groomSlot, drawn.uniforms),
                                                         bind::read(pointsSlot, *hair.points),
                                                         bind::read(own1Slot, stage.tileDepths()),
                                                         bind::write(own2Slot, shading.visible())},
                                     std::min(drawn.points(), mostThreads));
        }
    };
    for (const uint32_t attempt : {0u, 1u}) {
        const Bindings bindings = binBindings(recorder, view, attempt);
        walk("tiles/count.comp", bindings,
             attempt == 0 ? hair.pointCount : std::size_t(groupsPerRow) * groupSize);
        recorder.dispatchThreads("tiles/place.comp", bindings, view.tileCount());
    }
    walk("tiles/fill.comp", binBindings(recorder, view, 0) << bind::write(own3Slot, *m_entries),
         hair.pointCount);
    recorder.updates().readBackBuffer(m_bins.get(), 0, sizeof(uint32_t), &m_demandReadbacks.emplace_back());
}

HairLayer TileRasteriser::draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair,
                               const Stage& stage, const Shading& shading) {
    Device& device = recorder.device();
    device.fit(m_radiance, QRhiTexture::RGBA16F, view.size(),
               QRhiTexture::UsedWithLoadStore | QRhiTexture::UsedAsTransferSource);
    device.fit(m_depth, QRhiTexture::RGBA16F, view.size());
    recorder.dispatchPixels(
        "tiles/raster.comp",
        binBindings(recorder, view, 0) +
            Bindings{bind::read(pointsSlot, *hair.points), bind::read(travelSlot, *hair.travel),
                     bind::read(own1Slot, shading.colors()), bind::read(own2Slot, *m_entries),
                     bind::write(own3Slot, *m_sorted),
                     bind::sampled(own4Slot, stage.depth(), device.sampler(Sampling::Nearest)),
                     bind::write(own5Slot, *m_radiance), bind::write(own6Slot, *m_depth)},
        view.size());
    return {m_radiance.get(), m_depth.get()};
}

} // namespace coif
