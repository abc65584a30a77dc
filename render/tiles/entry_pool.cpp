#include "render/tiles/entry_pool.h"

#include "render/common/shader_types.h"
#include "render/tiles/pool_types.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <numeric>

namespace coif {

namespace {

/// Enough for a close-up of a head in one round: 88 MB at 1920 x 1080.
std::size_t preferredEntriesFor(std::size_t pixels) {
    return std::max<std::size_t>(pixels, 1 << 21) * 7 / 2;
}

} // namespace

EntryPool::~EntryPool() {
    // QRhi writes to a readback's result when its frame ends, so none may be left waiting.
    if (m_entries && !m_watches.empty())
        m_entries->rhi()->finish();
}

void EntryPool::fit(Device& device, std::size_t points, std::size_t pixels) {
    m_mostEntries = std::min(m_mostEntries, device.largestBufferBytes() / sizeof(uvec2));
    const std::size_t preferred = m_preferredEntries.value_or(preferredEntriesFor(pixels));
    const auto roundsWith = [&](double headroom) {
        return uint32_t(std::clamp(std::ceil(headroom * double(m_demand.entries) / double(preferred)), 1.0,
                                   double(glsl::mostRounds)));
    };
    m_rounds = std::clamp(m_rounds, roundsWith(1.125), roundsWith(1.25));
    const std::size_t expected = m_rounds == m_demand.rounds ? m_demand.peak : m_demand.entries / m_rounds;

    // The pool grows well before it is full, so that moving the camera closer seldom overflows it.
    const std::size_t least = std::max(std::min(std::max(expected * 9 / 8, points), preferred), expected);
    if (m_capacity >= std::min(least, m_mostEntries))
        return;
    const std::size_t roomy = std::min(std::max(expected * 3 / 2, 2 * points + (1 << 18)), preferred);
    const std::size_t capacity = std::min(std::max(roomy, expected * 9 / 8), m_mostEntries);
    m_capacity = 0;
    device.fit(m_entries, capacity * sizeof(uvec2));
    device.fit(m_sorted, capacity * sizeof(uint32_t));
    m_capacity = capacity;
}

void EntryPool::watch(Recorder& recorder, QRhiBuffer& bins) {
    // Read the totals back through a texture, which QRhi copies at this point of the frame. On Metal, QRhi
    // reads a buffer back from the buffer itself, at a time when another frame may be counting in it.
    using namespace glsl;
    static_assert(sizeof(BinTotals) == binTotalsWords * sizeof(uint32_t));
    recorder.device().fit(m_totals, QRhiTexture::R32UI, {int(binTotalsWords), 1},
                          QRhiTexture::UsedWithLoadStore | QRhiTexture::UsedAsTransferSource);
    recorder.dispatchThreads("tiles/copy_totals.comp",
                             {bind::read(own0Slot, bins), bind::write(own1Slot, *m_totals)}, binTotalsWords);
    m_watches.push_back({m_rounds, m_capacity});
    recorder.updates().readBackTexture(m_totals.get(), &m_watches.back().totals);
}

bool EntryPool::takeOverflow() {
    using namespace glsl;
    bool overflowed = false;
    m_drawnShare = 1;
    for (; !m_watches.empty() && !m_watches.front().totals.data.isEmpty(); m_watches.pop_front()) {
        const Watch& watch = m_watches.front();
        BinTotals totals;
        std::memcpy(&totals, watch.totals.data.constData(), sizeof totals);
        const auto ofRounds =
            std::span(totals.ofRounds).subspan(std::size_t(allStrands) * mostRounds, mostRounds);
        m_demand = {std::accumulate(ofRounds.begin(), ofRounds.end(), std::size_t(0)),
                    totals.peaks[allStrands], watch.rounds};
        m_drawnShare = shareThatFits(totals.peaks[allStrands], uint32_t(watch.capacity));
        overflowed |= m_demand.peak > watch.capacity && watch.capacity < m_mostEntries;
    }
    return overflowed;
}

} // namespace coif
