#include "render/frame/strand_runs.h"

#include <algorithm>
#include <array>

namespace coif {

StrandRuns::StrandRuns(Recorder& recorder, std::span<const RunOfStrands> runs) {
    using namespace glsl;
    // Threads are numbered in 32 bits.
    constexpr uint32_t mostGroups = (1u << 31) / groupSize;
    while (!runs.empty()) {
        std::array<StrandRun, mostRuns> table;
        table.fill({.firstGroup = UINT32_MAX});
        uint32_t groups = 0;
        std::size_t count = 0;
        for (; !runs.empty() && count + 1 < table.size() && groups < mostGroups; runs = runs.subspan(1)) {
            const auto& [section, strands, firstStrand, firstLayer, layers] = runs.front();
            const auto layerGroups =
                uint32_t(paddedPoints(std::size_t(strands) * section.strandPoints) / groupSize);
            if (layerGroups * layers == 0)
                continue;
            table[count++] = {
                groups,  layerGroups, firstLayer,          section.strandPoints, section.firstPoint,
                strands, firstStrand, section.strandsDrawn};
            groups += layerGroups * layers;
        }
        table[count] = {.firstGroup = groups, .layerGroups = 1, .strandPoints = 1};
        m_tables.push_back({recorder.uniforms(table), std::size_t(groups) * groupSize});
    }
}

void StrandRuns::dispatch(Recorder& recorder, ShaderName shader, const Bindings& bindings,
                          std::size_t mostThreads) const {
    for (const auto& [runs, threads] : m_tables)
        recorder.dispatchThreads(shader, bindings + Bindings{bind::uniforms(glsl::groomSlot, runs)},
                                 std::min(threads, mostThreads));
}

} // namespace coif
