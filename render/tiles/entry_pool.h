#pragma once

#include "render/device/recorder.h"

#include <list>

namespace coif {

/// The memory of the tiles' lists, which follows what finished frames have needed.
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
    /// How many parts of the tiles take turns at it.
    uint32_t rounds() const { return m_rounds; }

    /// As TileRasteriser's.
    bool takeOverflow();
    float drawnShare() const { return m_drawnShare; }
    /// By that frame, in all its rounds.
    std::size_t entriesNeeded() const { return m_demand.entries; }

    /// Keeps it under this many entries, whatever the device allows.
    void limit(std::size_t entries) { m_mostEntries = entries; }
    /// Takes more rounds rather than more than this many entries.
    void prefer(std::size_t entries) { m_preferredEntries = entries; }

private:
    struct Watch {
        uint32_t rounds;
        std::size_t capacity;
        QRhiReadbackResult totals;
    };
    struct Demand {
        std::size_t entries = 0;
        std::size_t peak = 0; ///< In one of so many rounds.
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
