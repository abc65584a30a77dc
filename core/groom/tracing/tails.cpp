#include "core/groom/tracing/tails.h"

#include "core/groom/curves/polyline.h"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace coif {
namespace {

/// These are in the scalp's radii. A tail's lines start within the first of its tie, and are measured at the
/// second along them.
constexpr float tieReach = 0.6f;
constexpr float station = 1.4f;

template <class PointOf>
vec3 meanOf(std::span<HairLine* const> lines, const PointOf& pointOf) {
    vec3 sum(0);
    for (const HairLine* line : lines)
        sum += pointOf(line->points);
    return sum / float(lines.size());
}

/// Takes the largest group of lines that start together out of `lines`.
std::vector<HairLine*> takeBundle(std::vector<HairLine*>& lines, float reach) {
    const auto startsNear = [reach](vec3 point) {
        return [=](const HairLine* line) { return glm::distance(line->points[0], point) < reach; };
    };
    const auto isNear = startsNear(std::ranges::max(lines, {}, [&](const HairLine* line) {
                                       return std::ranges::count_if(lines, startsNear(line->points[0]));
                                   })->points[0]);
    std::vector<HairLine*> bundle;
    std::ranges::copy_if(lines, std::back_inserter(bundle), isNear);
    std::erase_if(lines, isNear);
    return bundle;
}

} // namespace

std::vector<MeshTail> findTails(std::span<HairLine> lines, const TracedScalp& scalp) {
    const auto stationOf = [&](std::span<const vec3> line) {
        return pointAlong(line, station * scalp.radius);
    };
    std::vector<HairLine*> falling;
    for (HairLine& line : lines) {
        if (scalp.distanceTo(line.points[0]) < 0.7f * scalp.radius &&
            scalp.distanceTo(line.points.back()) > scalp.radius)
            falling.push_back(&line);
    }
    const std::size_t all = falling.size();
    std::vector<MeshTail> tails;
    std::vector<std::vector<HairLine*>> bundles;
    while (10 * falling.size() > 3 * all) {
        const std::vector<HairLine*>& bundle =
            bundles.emplace_back(takeBundle(falling, tieReach * scalp.radius));
        const vec3 middle = meanOf(bundle, stationOf);
        const float spread = meanOf(bundle, [&](std::span<const vec3> line) {
                                 return vec3(glm::distance(stationOf(line), middle));
                             }).x;
        if (5 * bundle.size() < all || spread > 0.55f * scalp.radius ||
            scalp.distanceTo(middle) < 0.25f * scalp.radius)
            return {};
        tails.push_back({meanOf(bundle, [](std::span<const vec3> line) { return line[0]; })});
        tails.back().axis = normalizeOr(tails.back().tie - scalp.centre, vec3(0, 0, -1));

        const vec3 further = meanOf(bundle, [&](std::span<const vec3> line) {
            return pointAlong(line, 1.2f * station * scalp.radius);
        });
        const glm::quat unbend(normalizeOr(further - middle, vec3(0, -1, 0)), tails.back().axis);
        for (HairLine* line : bundle)
            line->placeInTail = unbend * (stationOf(line->points) - middle) / (spread + 1e-20f);
    }
    for (std::size_t i = 0; i < bundles.size(); ++i) {
        for (HairLine* line : bundles[i])
            line->tail = i;
    }
    return tails;
}

} // namespace coif
