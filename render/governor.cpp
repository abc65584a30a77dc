#include "render/governor.h"

#include <algorithm>
#include <array>
#include <limits>

namespace coif {
namespace {

struct Level {
    double points;
    float resolutionScale;
};

/// Each level costs roughly half as much as the one before.
constexpr std::array<Level, 9> levels{{{std::numeric_limits<double>::infinity(), 1},
                                       {4e6, 1},
                                       {2e6, 1},
                                       {1e6, 0.85f},
                                       {5e5, 0.75f},
                                       {2.5e5, 0.62f},
                                       {1.2e5, 0.5f},
                                       {7e4, 0.4f},
                                       {4e4, 0.3f}}};
/// The frame times that count as slow: about ten frames a second for a software renderer, with time left for
/// the rest of the window, and thirty for a GPU.
constexpr double softwareSlowMs = 90;
constexpr double gpuSlowMs = 35;
constexpr int firstSoftwareLevel = 6;
constexpr int firstCoarseShadowLevel = 5;
/// A progressive sample is this many levels finer than an interactive frame. It cannot be much slower, since
/// a drag that starts during a sample has to wait for it.
constexpr int progressiveLevelsUp = 3;

float shareAt(int level, std::size_t points) {
    return float(std::min(levels[level].points / double(std::max<std::size_t>(points, 1)), 1.0));
}

} // namespace

Governor::Governor(bool isSoftware)
    : m_level(isSoftware ? firstSoftwareLevel : 0), m_slowMs(isSoftware ? softwareSlowMs : gpuSlowMs) {}

Quality Governor::moving(std::size_t points) const {
    return {shareAt(m_level, points), levels[m_level].resolutionScale, m_level >= firstCoarseShadowLevel};
}

Quality Governor::progressiveQuality(std::size_t points) const {
    return {shareAt(std::max(m_level - progressiveLevelsUp, 0), points), 1,
            m_level >= firstCoarseShadowLevel};
}

void Governor::observe(double milliseconds) {
    // A frame counts as fast if twice its work would still not be slow. The level changes only after a
    // streak, so one odd frame, such as the first at a new level or one that compiles a shader, has no
    // effect.
    if (milliseconds > m_slowMs)
        m_streak = std::max(m_streak, 0) + 1;
    else
        m_streak = milliseconds < 0.4 * m_slowMs ? std::min(m_streak, 0) - 1 : 0;
    if (m_streak >= 4 || m_streak <= -12) {
        m_level = std::clamp(m_level + (m_streak > 0 ? 1 : -1), 0, int(levels.size()) - 1);
        m_streak = 0;
    }
}

} // namespace coif
