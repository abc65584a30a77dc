#include "render/simulation/leaders.h"

#include "core/groom/grown/geometry.h"
#include "render/detail/detail.h"

#include <algorithm>
#include <map>

namespace coif {
namespace {

/// With fewer leaders than about this, hair would move as a few boards, and little would be saved.
constexpr std::size_t fewestLeaders = 32;

/// The guide nearest to the middle of each cube.
std::vector<uint32_t> spreadGuides(const Guides& guides, float side) {
    std::map<std::array<float, 3>, std::pair<float, uint32_t>> nearest;
    for (uint32_t i = 0; i < guides.count(); ++i) {
        const vec3 place = vec3(guides.guide(i)[0].position) / side;
        const vec3 cube = glm::floor(place);
        const std::pair candidate(glm::length(place - cube - 0.5f), i);
        auto& best = nearest.try_emplace({cube.x, cube.y, cube.z}, candidate).first->second;
        best = std::min(best, candidate);
    }
    std::vector<uint32_t> chosen;
    chosen.reserve(nearest.size());
    for (const auto& [cube, best] : nearest)
        chosen.push_back(best.second);
    return chosen;
}

/// How much two guides differ at the root, middle and tip. Guides that start together but diverge do not move
/// alike.
float guideDissimilarity(const Guides& guides, uint32_t a, uint32_t b) {
    float sum = 1e-6f;
    for (const uint32_t point : {0u, guides.pointsPerGuide / 2, guides.pointsPerGuide - 1})
        sum += glm::distance(vec3(guides.guide(a)[point].position), vec3(guides.guide(b)[point].position));
    return sum;
}

glsl::RodLink linkOf(const Guides& guides, uint32_t guide, std::span<const uint32_t> leaders,
                     const NearestPoints& search) {
    std::array<uint32_t, 8> buffer{};
    const std::span<uint32_t> found = search.nearest(vec3(guides.guide(guide)[0].position), buffer);
    std::ranges::sort(found, {},
                      [&](uint32_t each) { return guideDissimilarity(guides, guide, leaders[each]); });
    glsl::RodLink link{.guide = guide};
    for (int k = 0; k < 3; ++k) {
        link.leaders[k] = leaders[found[std::min(std::size_t(k), found.size() - 1)]];
        link.weights[k] = std::pow(guideDissimilarity(guides, guide, link.leaders[k]), -2.0f);
    }
    link.weights /= link.weights.x + link.weights.y + link.weights.z;
    return link;
}

} // namespace

Leaders leadersOf(const GroomGeometry& geometry, int level) {
    const Guides& guides = *geometry.unsculpted;
    // A surface passes through about one and a half cubes for each face's worth of its area.
    const float side = 1.15f * std::max(geometry.generated->style->spacing, 1e-6f) * float(1 << level);
    const std::vector<uint32_t> chosen = spreadGuides(guides, side);
    Leaders leaders{.count = uint32_t(chosen.size())};
    std::vector<bool> leads(guides.count());
    std::vector<vec3> roots;
    for (const uint32_t guide : chosen) {
        leaders.links.push_back({.guide = guide});
        leads[guide] = true;
        roots.emplace_back(guides.guide(guide)[0].position);
    }
    const NearestPoints search(std::move(roots));
    for (uint32_t guide = 0; guide < guides.count(); ++guide) {
        if (!leads[guide])
            leaders.links.push_back(linkOf(guides, guide, chosen, search));
    }
    return leaders;
}

int simulationLevel(const GpuGroom& groom, const std::optional<Viewpoint>& viewpoint, int present) {
    if (!viewpoint)
        return 0;
    const GrownGroom& grown = groom.grown();
    const vec3 centre = transformPoint(grown.toWorld, groom.bounds().centre());
    const float pixelsPerMetre =
        viewpoint->focalPixels / std::max(glm::distance(centre, viewpoint->eye), 1e-3f);
    const Appearance appearance{grown.strandCount(), grown.guideCount(), groom.size() * pixelsPerMetre,
                                groom.meanWidth() * pixelsPerMetre};
    const auto finestAs = [&](const Appearance& seen) {
        float finest = 1;
        for (const DetailSection& section : groom.sections())
            finest = std::min(finest, chooseDetail(grown.fields, section, seen, false).coarseness);
        return finest;
    };
    const float coarseness = finestAs(appearance);
    // The simulation coarsens sooner than the drawing, but never past the coarsest level that the groom may
    // be drawn at.
    const auto allowed = int(std::lround(2 * finestAs({grown.strandCount(), grown.guideCount(), 0, 0})));

    constexpr std::array<float, 2> takenAt{0.12f, 0.3f};
    constexpr float keptFor = 0.1f;
    int level = 0;
    for (const float threshold : takenAt) {
        if (level == allowed || coarseness < threshold - (present > level ? keptFor : 0) ||
            grown.guideCount() >> (2 * level + 2) < fewestLeaders)
            break;
        ++level;
    }
    return level;
}

} // namespace coif
