#include "core/groom/grown/changes.h"

#include <cstring>

namespace coif {

std::vector<Run<CurvePoint>> changedPoints(const Guides& guides, const Guides* old) {
    std::vector<Run<CurvePoint>> runs;
    for (std::size_t i = 0; i < guides.count(); ++i) {
        const std::span<const CurvePoint> guide = guides.guide(i);
        const std::size_t first = i * guide.size();
        if (old && std::memcmp(std::as_bytes(guide).data(), &old->points[first], guide.size_bytes()) == 0)
            continue;
        if (!runs.empty() && runs.back().first + runs.back().values.size() == first)
            runs.back().values = {runs.back().values.data(), runs.back().values.size() + guide.size()};
        else
            runs.push_back({first, guide});
    }
    return runs;
}

std::vector<Run<StrandRecord>> changedRecords(const Binding& binding, const Binding* old) {
    std::vector<Run<StrandRecord>> runs;
    for (std::size_t c = 0; c < binding.strands.chunkCount(); ++c) {
        if (!old || c >= old->strands.chunkCount() || old->strands.shared(c) != binding.strands.shared(c) ||
            old->chunkSlots[c] != binding.chunkSlots[c])
            runs.push_back({binding.chunkSlots[c], binding.strands.chunk(c)});
    }
    return runs;
}

} // namespace coif
