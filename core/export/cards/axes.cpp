#include "core/export/cards/axes.h"

#include "core/base/parallel.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/surface/nearest_points.h"

#include <algorithm>

namespace coif {
namespace {

/// A strand that loses more of its length than this when it is smoothed is curly.
constexpr float curlyTakeUp = 1.12f;

float lengthOfLine(std::span<const vec3> points) {
    float length = 0;
    for (std::size_t k = 1; k < points.size(); ++k)
        length += glm::distance(points[k - 1], points[k]);
    return length;
}

std::size_t loosePointsOf(const Hair& hair, std::size_t strand) {
    const std::span<const float> metres = hair.strands.metres(strand);
    const std::optional<float> woven = hair.facts[strand].wovenFrom;
    const auto end = woven ? std::ranges::lower_bound(metres, std::max(*woven, 1e-5f)) : metres.end();
    return std::clamp<std::size_t>(end - metres.begin() + 1, 2, metres.size());
}

/// The deviation of a filter that takes out one turn of the groom's curls, or 0 if it has none.
float curlSmoothingOf(const Hair& hair) {
    std::vector<float> deviations, takeUps;
    for (const uint32_t i : evenIndices(hair.strands.count(), 200)) {
        const std::span<const vec3> points = hair.strands.strands().strand(i).first(loosePointsOf(hair, i));
        const std::span<const float> metres = hair.strands.metres(i).first(points.size());
        float turning = 0;
        for (std::size_t k = 2; k < points.size(); ++k)
            turning += glm::distance(normalizeOr(points[k] - points[k - 1], vec3(0)),
                                     normalizeOr(points[k - 1] - points[k - 2], vec3(0)));
        // Hair that bends through less is only draped, or too short to show its curl.
        if (turning < 3 * pi)
            continue;
        deviations.push_back(2.6f * metres.back() / turning);
        takeUps.push_back(metres.back() /
                          (lengthOfLine(smoothedLine(points, metres, deviations.back())) + 1e-12f));
    }
    if (3 * deviations.size() < std::min<std::size_t>(hair.strands.count(), 200))
        return 0;
    const bool isBun =
        std::ranges::any_of(hair.facts, [](const StrandFacts& facts) { return facts.section > 0; }) &&
        quantile(deviations, 0.5f) > 0.03f;
    return !isBun && quantile(std::move(takeUps), 0.5f) > curlyTakeUp ? quantile(std::move(deviations), 0.5f)
                                                                      : 0;
}

} // namespace

std::vector<vec3> smoothedLine(std::span<const vec3> points, std::span<const float> metres, float deviation) {
    std::vector<vec3> line(points.begin(), points.end());
    const auto last = std::ssize(points) - 1;
    const float step = (metres.back() - metres.front()) / float(last);
    if (!(deviation > 0.2f * step && step > 0))
        return line;
    const auto reach = std::min(std::ptrdiff_t(2.5f * deviation / step) + 1, last);
    std::vector<float> weights;
    for (std::ptrdiff_t k = 0; k <= reach; ++k)
        weights.push_back(std::exp(-0.5f * float(k * k) * step * step / (deviation * deviation)));
    // Past an end, the line goes on as its own image through that end.
    const auto at = [&](std::ptrdiff_t k) {
        return k < 0      ? 2.0f * points[0] - points[-k]
               : k > last ? 2.0f * points[last] - points[2 * last - k]
                          : points[k];
    };
    for (std::ptrdiff_t i = 1; i < last; ++i) {
        vec4 sum(0);
        for (std::ptrdiff_t k = -reach; k <= reach; ++k)
            sum += weights[std::abs(k)] * vec4(at(i + k), 1);
        line[i] = vec3(sum) / sum.w;
    }
    return line;
}

Axes::Axes(const Hair& strands, Curls curls) : real(strands), lines(strands) {
    const Strands& from = real.strands.strands();
    const float deviation = curls == Curls::Baked ? curlSmoothingOf(real) : 0;
    hasRinglets = deviation > 0.1f * real.strands.medianLength();
    Strands to;
    for (std::size_t i = 0; i < from.count(); ++i)
        to.offsets.push_back(to.offsets.back() + uint32_t(loosePointsOf(real, i)));
    to.points.resize(to.offsets.back());
    to.widthsMm.resize(to.offsets.back());
    lines.colors.resize(to.offsets.back());
    const NearestPoints roots(real.sampledRoots());
    std::vector<float> radii(from.count()), takeUps(from.count());
    parallelFor(from.count(), [&](std::size_t i) {
        const std::span<const vec3> points = from.strand(i).first(to.strand(i).size());
        const std::span<const float> metres = real.strands.metres(i).first(points.size());
        const std::vector<vec3> line = smoothedLine(points, metres, deviation);
        std::array<uint32_t, 8> room{};
        const std::span<uint32_t> near = roots.nearest(points[0], room);
        takeUps[i] = std::clamp(metres.back() / (lengthOfLine(line) + 1e-12f), 1.0f, 10.0f);
        for (std::size_t k = 0; k < line.size(); ++k) {
            to.points[to.offsets[i] + k] = line[k];
            to.widthsMm[to.offsets[i] + k] = takeUps[i] * from.widthsMm[from.offsets[i] + k];
            vec3& color = lines.colors[to.offsets[i] + k] = vec3(0);
            for (const uint32_t other : near)
                color += real.colors[from.offsets[other] +
                                     k * (from.strand(other).size() - 1) / (from.strand(i).size() - 1)] /
                         float(near.size());
            radii[i] += glm::dot(line[k] - points[k], line[k] - points[k]) / float(line.size());
        }
    });
    lines.strands = MeasuredStrands(std::move(to));
    curlRadius = std::sqrt(quantile(std::move(radii), 0.5f));
    takeUp = quantile(std::move(takeUps), 0.5f);
}

} // namespace coif
