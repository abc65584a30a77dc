#pragma once

#include <QStringList>

#include <array>
#include <cstdint>
#include <vector>

namespace coif {

/// The bones of a character that carry the roots of some strands.
struct StrandBones {
    struct Weight {
        std::int32_t bone = 0; ///< Among the names.
        float weight = 0;
    };
    /// The heaviest first. They add up to 1.
    using Weights = std::array<Weight, 4>;

    QStringList names;
    std::vector<Weights> weights; ///< One a strand. Empty if the strands are on no skeleton.
};

} // namespace coif
