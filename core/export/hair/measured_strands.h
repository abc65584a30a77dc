#pragma once

#include "core/groom/curves/strand_set.h"

namespace coif {

/// Strands that can be read at any distance from their roots.
class MeasuredStrands {
public:
    explicit MeasuredStrands(Strands strands);

    const Strands& strands() const { return m_strands; }
    std::size_t count() const { return m_strands.count(); }
    float length(std::size_t strand) const { return m_metres[m_strands.offsets[strand + 1] - 1]; }
    /// The distance along a strand from its root to each of its points.
    std::span<const float> metres(std::size_t strand) const;
    float medianLength() const { return m_medianLength; }

    /// Interpolates `values`, which has one value for each point of all the strands. Beyond an end of the
    /// strand, that end's value holds.
    template <class Values>
    auto valueAt(const Values& values, std::size_t strand, float metres) const {
        const auto [point, fraction] = placeOf(strand, metres);
        return glm::mix(values[point], values[point + 1], glm::clamp(fraction, 0.0f, 1.0f));
    }

    /// Beyond an end, the strand goes straight on.
    vec3 pointAt(std::size_t strand, float metres) const;

private:
    std::pair<std::size_t, float> placeOf(std::size_t strand, float metres) const;

    Strands m_strands;
    std::vector<float> m_metres;
    float m_medianLength = 0;
};

/// The value that `share` of the values lie below. `values` must not be empty.
float quantile(std::vector<float> values, float share);

} // namespace coif
