#pragma once

#include <QStringList>

#include <array>
#include <cstdint>
#include <vector>

namespace coif {

/// The bones of a character that carry the roots of some strands.
struct StrandBones {
    struct Weight {
        std::int32_t bone = 0; ///< An index into `names`.
        float weight = 0;
    };
    /// Sorted by weight, largest first. The weights add up to 1.
    using Weights = std::array<Weight, 4>;

    QStringList names;
    std::vector<Weights> weights; ///< One per strand. Empty if the strands are on no skeleton.
};

} // namespace coif
