#include "core/export/cards/fur_colors.h"

#include "core/groom/curves/strand_set.h"

namespace coif {

FurColors::FurColors(std::span<const Hair* const> grooms) {
    constexpr std::size_t samplesOfEach = 8000;
    constexpr int steps = 8;
    std::vector<vec3> middles;
    for (const Hair* hair : grooms) {
        const MeasuredStrands& strands = hair->strands;
        const std::vector<uint32_t> chosen = evenIndices(strands.count(), samplesOfEach);
        const float standsFor = hair->standsFor * float(strands.count()) / float(chosen.size());
        for (const uint32_t strand : chosen) {
            vec4& sum = m_colors.emplace_back(0);
            for (int step = 0; step < steps; ++step) {
                // Hair that is further from its root lies on top.
                const float metres = strands.length(strand) * (float(step) + 0.5f) / steps;
                sum += metres * strands.length(strand) * standsFor * hair->density *
                       strands.valueAt(strands.strands().widthsMm, strand, metres) *
                       vec4(strands.valueAt(hair->colors, strand, metres), 1);
            }
            middles.push_back(strands.pointAt(strand, 0.5f * strands.length(strand)));
        }
    }
    m_middles.emplace(std::move(middles));
}

void FurColors::blendIn(CardClump& tuft) const {
    vec4 sum(0);
    for (const CardClump::Station& station : tuft.stations) {
        std::array<uint32_t, NearestPoints::mostNeighbours> room{};
        for (const uint32_t i : m_middles->nearest(station.centre, room))
            sum += m_colors[i];
    }
    for (CardClump::Station& station : tuft.stations)
        station.color = sum.w > 0 ? vec3(sum) / sum.w : station.color;
}

} // namespace coif
