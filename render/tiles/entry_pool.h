#pragma once

#include "render/device/recorder.h"

#include <list>

namespace coif {

/// The memory for the tiles' segment lists, sized by what finished frames have needed.
class EntryPool {
public:
    ~EntryPool();

    /// Chooses the capacity and the rounds of the next frame.
    void fit(Device& device, std::size_t points, std::size_t pixels);
    /// Asks for the BinTotals at the start of `bins`, which takeOverflow() then sees.
    void watch(Recorder& recorder, QRhiBuffer& bins);

    QRhiBuffer& entries() const { return *m_entries; }
    QRhiBuffer& sorted() const { return *m_sorted; }
    std::size_t capacity() const { return m_capacity; }
    /// The tiles are drawn in this many rounds, each of which reuses the pool.
    uint32_t rounds() const { return m_rounds; }

    /// See TileRasteriser::takeOverflow() and drawnShare().
    bool takeOverflow();
    float drawnShare() const { return m_drawnShare; }
    /// The entries needed, over all rounds, by the latest frame that takeOverflow() has seen.
    std::size_t entriesNeeded() const { return m_demand.entries; }

    /// Caps the pool at this many entries, whatever the device allows.
    void limit(std::size_t entries) { m_mostEntries = entries; }
    /// Above this many entries, the pool adds rounds rather than growing.
    void prefer(std::size_t entries) { m_preferredEntries = entries; }

private:
    struct Watch {
        uint32_t rounds;
        std::size_t capacity;
        QRhiReadbackResult totals;
    };
    struct Demand {
        std::size_t entries = 0;
        std::size_t peak = 0; ///< The entries of the fullest round.
        uint32_t rounds = 1;
    };

    Owned<QRhiBuffer> m_entries;
    Owned<QRhiBuffer> m_sorted;
    Owned<QRhiTexture> m_totals;
    std::size_t m_capacity = 0;
    uint32_t m_rounds = 1;
    Demand m_demand;
    float m_drawnShare = 1;
    std::size_t m_mostEntries = std::size_t(1) << 27;
    std::optional<std::size_t> m_preferredEntries;
    std::list<Watch> m_watches;
};

} // namespace coif
