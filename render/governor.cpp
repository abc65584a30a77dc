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

/// Each costs roughly half as much as the one before.
constexpr std::array<Level, 9> levels{{{std::numeric_limits<double>::infinity(), 1},
                                       {4e6, 1},
                                       {2e6, 1},
                                       {1e6, 0.85f},
                                       {5e5, 0.75f},
                                       {2.5e5, 0.62f},
                                       {1.2e5, 0.5f},
                                       {7e4, 0.4f},
                                       {4e4, 0.3f}}};
/// A processor is held to ten frames a second, with time left for the rest of the window, and a GPU to
/// thirty.
constexpr double softwareSlowMs = 90;
constexpr double gpuSlowMs = 35;
constexpr int firstSoftwareLevel = 6;
constexpr int firstCoarseShadowLevel = 5;
/// A refinement sample may cost some frames' time, but a drag that starts during one has to wait for it.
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

Quality Governor::refining(std::size_t points) const {
    return {shareAt(std::max(m_level - progressiveLevelsUp, 0), points), 1,
            m_level >= firstCoarseShadowLevel};
}

void Governor::observe(double milliseconds) {
    // Fast means that twice the work would still not be slow. One odd frame, such as the first after a change
    // of level or one that compiles a shader, changes nothing.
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
