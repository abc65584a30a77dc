#include "render/detail/sections.h"

#include "core/groom/binding/binding.h"

#include <array>

namespace coif {
namespace {

/// Each level-of-detail limit is either unpainted or one of three levels.
constexpr uint32_t boundValues = 4;
constexpr uint32_t kinds = boundValues * boundValues;

uint8_t kindOf(const StrandRecord& record) {
    return uint8_t((record.lookScales >> 16) % boundValues +
                   (record.lookScales >> 24) % boundValues * boundValues);
}

std::optional<DetailLevel> levelOf(uint32_t bound) {
    return bound == 0 ? std::nullopt : std::optional(DetailLevel(bound - 1));
}

} // namespace

SectionedOrder sectionsOf(const Binding& binding) {
    std::vector<uint8_t> slotKinds(binding.slotCount);
    std::array<uint32_t, kinds> counts{};
    for (std::size_t c = 0; c < binding.strands.chunkCount(); ++c) {
        uint32_t slot = binding.chunkSlots[c];
        for (const StrandRecord& record : binding.strands.chunk(c))
            slotKinds[slot++] = kindOf(record);
    }
    for (const uint32_t slot : binding.drawOrder)
        ++counts[slotKinds[slot]];

    SectionedOrder result{binding.drawOrder, {}};
    std::array<uint32_t, kinds> next{};
    uint32_t first = 0;
    for (uint32_t kind = 0; kind < kinds; ++kind) {
        next[kind] = first;
        if (counts[kind] > 0)
            result.sections.push_back(
                {first, counts[kind], levelOf(kind % boundValues), levelOf(kind / boundValues)});
        first += counts[kind];
    }
    if (result.sections.size() > 1) {
        for (const uint32_t slot : binding.drawOrder)
            result.order[next[slotKinds[slot]]++] = slot;
    }
    return result;
}

} // namespace coif
