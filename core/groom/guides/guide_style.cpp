#include "core/groom/guides/guide_style.h"

namespace coif {

float spacingOf(std::span<const Root> roots, float fallback) {
    std::vector<vec3> positions;
    positions.reserve(roots.size());
    for (const Root& root : roots)
        positions.push_back(root.position);
    const NearestPoints search(positions);
    float sum = 0;
    std::size_t samples = 0;
    for (std::size_t i = 0; i < positions.size(); i += 1 + positions.size() / 64, ++samples) {
        std::array<uint32_t, 4> found{};
        sum += glm::distance(positions[i], positions[search.nearest(positions[i], found).back()]);
    }
    return sum > 0 ? sum / float(samples) : fallback;
}

} // namespace coif
