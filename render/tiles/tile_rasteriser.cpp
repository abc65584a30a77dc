#include "render/tiles/tile_rasteriser.h"

#include "render/frame/strand_runs.h"
#include "render/tiles/pool_types.h"

#include <algorithm>
#include <cmath>

namespace coif {

using namespace glsl;

namespace {

/// The share of the strands that the occlusion pre-pass draws. A larger share costs more and culls more.
float scoutShareOf(const DrawnHair& hair) {
    return std::clamp(340 / std::sqrt(float(hair.pointCount)), 1.0f / 16, 1.0f / 4);
}

/// The dispatches that make the tiles' lists of an even share of a frame's strands.
class Lists {
public:
    Lists(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
          const Shading& shading, const EntryPool& pool, QRhiBuffer& bins, float share)
        : m_recorder(recorder), m_view(view), m_pool(pool), m_share(share),
          m_runs(recorder, runsOf(hair, share)),
          m_common{bind::uniforms(frameSlot, view.uniforms), bind::write(own0Slot, bins)},
          m_walking{bind::read(pointsSlot, *hair.points), bind::read(own1Slot, stage.tileDepths()),
                    bind::write(own2Slot, shading.visible())},
          m_blending{bind::read(pointsSlot, *hair.points), bind::read(own2Slot, pool.entries()),
                     bind::write(own3Slot, pool.sorted()),
                     bind::sampled(own4Slot, stage.depth(), recorder.device().sampler(Sampling::Nearest))} {}

    void countAndPlace(uint32_t attempt) const {
        const Bindings job = jobOf(attempt, 0);
        if (attempt == fewerStrands)
            m_runs.dispatch(m_recorder, "tiles/recount.comp", job + m_walking,
                            std::size_t(groupsPerRow) * groupSize);
        else
            m_runs.dispatch(m_recorder, "tiles/count.comp", job + m_walking);
        m_recorder.dispatchThreads("tiles/place.comp", job, m_view.tileCount());
    }

    /// Fills the lists and runs a shader that includes tile.glsl, which is timed as `pass`.
    void fillAndBlend(ShaderName shader, const Bindings& bindings, Pass pass) const {
        for (uint32_t round = 0; round < m_pool.rounds(); ++round) {
            const Bindings job = jobOf(allStrands, round);
            m_recorder.beginPass(Pass::Binning);
            m_runs.dispatch(m_recorder, "tiles/fill.comp",
                            job + m_walking + Bindings{bind::write(own3Slot, m_pool.entries())});
            m_recorder.beginPass(pass);
            m_recorder.dispatchPixels(shader, job + m_blending + bindings, m_view.size());
        }
    }

private:
    static std::vector<RunOfStrands> runsOf(const DrawnHair& hair, float share) {
        std::vector<RunOfStrands> runs;
        runs.reserve(hair.grooms.size());
        for (const DrawnGroom& drawn : hair.grooms)
            runs.push_back({drawn.draw, uint32_t(double(share) * drawn.draw.strandsDrawn)});
        return runs;
    }

    Bindings jobOf(uint32_t attempt, uint32_t round) const {
        const BinJob job{uint32_t(m_pool.capacity()), attempt, round, m_pool.rounds(), m_share};
        return m_common + Bindings{bind::uniforms(jobSlot, m_recorder.uniforms(job))};
    }

    Recorder& m_recorder;
    const FrameView& m_view;
    const EntryPool& m_pool;
    float m_share;
    StrandRuns m_runs;
    Bindings m_common;
    Bindings m_walking;
    Bindings m_blending;
};

} // namespace

void TileRasteriser::bin(Recorder& recorder, const FrameView& view, const DrawnHair& hair, const Stage& stage,
                         const Shading& shading) {
    Device& device = recorder.device();
    m_pool.fit(device, hair.pointCount, view.tileCount() * tileSize * tileSize);
    // Only a new buffer needs clearing, since each frame leaves the counts clear for the next.
    if (const std::size_t bytes = sizeof(BinTotals) + sizeof(TileBin) * view.tileCount();
        !m_bins || m_bins->size() < bytes) {
        Owned<QRhiBuffer> bins = device.buffer(bytes);
        recorder.fill(*bins, bytes / sizeof(uint32_t), 0);
        m_bins = std::move(bins);
    }

    if (hair.pointCount >= m_fewestScouted) {
        const Lists scouts(recorder, view, hair, stage, shading, m_pool, *m_bins, scoutShareOf(hair));
        scouts.countAndPlace(scoutStrands);
        scouts.fillAndBlend("tiles/scout.comp", {bind::write(own7Slot, stage.tileDepths())}, Pass::Binning);
    }
    const Lists lists(recorder, view, hair, stage, shading, m_pool, *m_bins, 1);
    lists.countAndPlace(allStrands);
    lists.countAndPlace(fewerStrands);
}

HairLayer TileRasteriser::draw(Recorder& recorder, const FrameView& view, const DrawnHair& hair,
                               const Stage& stage, const Shading& shading) {
    Device& device = recorder.device();
    device.fit(m_radiance, QRhiTexture::RGBA16F, view.size(),
               QRhiTexture::UsedWithLoadStore | QRhiTexture::UsedAsTransferSource);
    device.fit(m_depth, QRhiTexture::RGBA16F, view.size());
    Lists(recorder, view, hair, stage, shading, m_pool, *m_bins, 1)
        .fillAndBlend(view.isProgressive ? "tiles/raster_fine.comp" : "tiles/raster.comp",
                      {bind::read(travelSlot, *hair.travel), bind::read(own1Slot, shading.colors()),
                       bind::write(own5Slot, *m_radiance), bind::write(own6Slot, *m_depth),
                       bind::read(own7Slot, stage.tileDepths())},
                      Pass::Raster);
    m_pool.watch(recorder, *m_bins);
    return {m_radiance.get(), m_depth.get()};
}

} // namespace coif
