#include "core/export/hair/measured_strands.h"

#include <algorithm>

namespace coif {

MeasuredStrands::MeasuredStrands(Strands strands)
    : m_strands(std::move(strands)), m_metres(m_strands.points.size()) {
    std::vector<float> lengths(count());
    for (std::size_t i = 0; i < count(); ++i) {
        for (std::size_t k = m_strands.offsets[i] + 1; k < m_strands.offsets[i + 1]; ++k)
            m_metres[k] = m_metres[k - 1] + glm::distance(m_strands.points[k - 1], m_strands.points[k]);
        lengths[i] = length(i);
    }
    if (!lengths.empty())
        m_medianLength = quantile(std::move(lengths), 0.5f);
}

std::span<const float> MeasuredStrands::metres(std::size_t strand) const {
    return std::span(m_metres).subspan(m_strands.offsets[strand], m_strands.strand(strand).size());
}

std::pair<std::size_t, float> MeasuredStrands::placeOf(std::size_t strand, float metres) const {
    const auto after = std::upper_bound(m_metres.begin() + m_strands.offsets[strand] + 1,
                                        m_metres.begin() + m_strands.offsets[strand + 1] - 1, metres);
    const float step = after[0] - after[-1];
    return {std::size_t(after - m_metres.begin()) - 1, step > 1e-7f ? (metres - after[-1]) / step : 0};
}

vec3 MeasuredStrands::pointAt(std::size_t strand, float metres) const {
    const auto [point, fraction] = placeOf(strand, metres);
    return m_strands.points[point] + fraction * (m_strands.points[point + 1] - m_strands.points[point]);
}

float quantile(std::vector<float> values, float share) {
    const auto place = values.begin() + std::lround(share * float(values.size() - 1));
    std::nth_element(values.begin(), place, values.end());
    return *place;
}

} // namespace coif
