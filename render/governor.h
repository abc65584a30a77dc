#pragma once

#include <cstddef>

namespace coif {

struct Quality {
    float strandShare = 1;
    float resolutionScale = 1;
    bool coarseShadows = false;
};

/// Trades detail for speed on a device that cannot draw everything at an interactive rate.
class Governor {
public:
    explicit Governor(bool isSoftware);

    /// The quality for interactive frames, and for progressive samples, of a scene with this many points.
    Quality moving(std::size_t points) const;
    Quality progressiveQuality(std::size_t points) const;

    /// Reports what a frame in motion cost.
    void observe(double milliseconds);

private:
    int m_level;
    double m_slowMs;
    int m_streak = 0; ///< Consecutive slow frames if positive, fast ones if negative.
};

} // namespace coif
