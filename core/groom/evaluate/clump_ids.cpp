#include "core/groom/evaluate/clump_ids.h"

#include "core/groom/binding/binding.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/stack_columns.h"

#include <algorithm>

namespace coif {

std::vector<std::int32_t> clumpIdsOf(const GrownGroom& groom) {
    const Binding& binding = *groom.geometry->binding;
    const StackColumns& columns = *groom.stackColumns;
    const auto first = std::ranges::find_if(
        columns.ofModifiers, [](StackColumns::OfModifier each) { return each.level != glsl::absent; });
    std::vector<std::int32_t> ids;
    for (std::size_t c = 0; c < binding.strands.chunkCount(); ++c) {
        for (uint32_t slot = binding.chunkSlots[c]; const StrandRecord& record : binding.strands.chunk(c)) {
            uint32_t clump = record.clump & glsl::lineMask;
            if (record.clump == glsl::noClump && first != columns.ofModifiers.end())
                clump = columns.words[uint32_t(first->level) + slot] & glsl::lineMask;
            ids.push_back(clump == glsl::lineMask ? 0 : std::int32_t(clump) + 1);
            ++slot;
        }
    }
    return ids;
}

} // namespace coif
