#include "core/groom/head/hairline.h"

#include <algorithm>

namespace coif::head {
namespace {

/// The width of the bare skin around an ear, on the chart.
constexpr float earMargin = 0.06f;

/// The hairline's control points on the chart, from the middle of the forehead to the middle of the nape. The
/// line passes through the ear, which hairlineDepths() cuts out afterwards.
std::vector<vec2> hairlineCorners(const EarOutline& ear) {
    const float front = glm::clamp(ear.front(), 1.4f, 1.8f);
    const float back = glm::clamp(ear.back(), front + 0.2f, 2.2f);
    const float top = glm::clamp(ear.top(), -0.45f, 0.2f);
    const float bottom = glm::clamp(ear.bottom(), -0.95f, top - 0.4f);
    const float sideburn = glm::mix(top, bottom, 0.55f);
    constexpr float nape = -1.07f;
    return {
        {0, 0.5f},
        {0.25f, 0.51f},
        {0.66f, 0.49f}, // the temple recedes
        {0.88f, 0.28f},
        {0.94f, 0.02f}, // and comes forward again, towards the brow
        {front - 0.33f, top - 0.08f},
        {front - 0.25f, sideburn - 0.03f},
        {front - 0.1f, sideburn - 0.03f},
        {front - 0.06f, top - 0.06f},
        {back, top - 0.06f},
        {back + 0.06f, glm::mix(top, bottom, 0.7f)},
        {back + 0.24f, bottom - 0.1f},
        {glm::mix(back, pi, 0.42f), nape},
        {glm::mix(back, pi, 0.75f), nape - 0.02f},
        {pi, nape - 0.04f},
    };
}

/// Chaikin's corner cutting, which keeps the ends.
std::vector<vec2> rounded(const std::vector<vec2>& corners) {
    std::vector<vec2> line{corners.front()};
    for (size_t i = 1; i < corners.size(); ++i) {
        line.push_back(glm::mix(corners[i - 1], corners[i], 0.25f));
        line.push_back(glm::mix(corners[i - 1], corners[i], 0.75f));
    }
    line.push_back(corners.back());
    return line;
}

vec3 onUnitHead(vec2 place) {
    const float fromAxis = place.y > 0 ? std::cos(place.y) : 1;
    return {fromAxis * std::sin(place.x), place.y > 0 ? std::sin(place.y) : place.y,
            fromAxis * std::cos(place.x)};
}

float distanceTo(const std::vector<vec3>& line, vec3 point) {
    float least = std::numeric_limits<float>::max();
    for (size_t i = 1; i < line.size(); ++i) {
        const vec3 segment = line[i] - line[i - 1];
        const vec3 offset = point - line[i - 1];
        const vec3 apart =
            offset - segment * glm::clamp(glm::dot(offset, segment) / glm::dot(segment, segment), 0.0f, 1.0f);
        least = std::min(least, glm::dot(apart, apart));
    }
    return std::sqrt(least);
}

bool isAbove(const std::vector<vec2>& line, vec2 place) {
    const auto next =
        std::find_if(line.begin() + 1, line.end() - 1, [&](vec2 point) { return point.x > place.x; });
    const vec2 from = *(next - 1);
    return place.y > glm::mix(from.y, next->y, (place.x - from.x) / (next->x - from.x));
}

} // namespace

ChartGrid hairlineDepths(const EarOutline& ear) {
    const std::vector<vec2> line = rounded(hairlineCorners(ear));
    std::vector<vec3> lineOnHead(line.size());
    std::ranges::transform(line, lineOnHead.begin(), onUnitHead);

    ChartGrid depths{{0, chinLevel}, {pi, 0.5f * pi}};
    for (int row = 0; row < ChartGrid::side; ++row) {
        for (int column = 0; column < ChartGrid::side; ++column) {
            const vec2 place = depths.placeOf(column, row);
            const float distance = distanceTo(lineOnHead, onUnitHead(place));
            depths.at(column, row) =
                std::min(isAbove(line, place) ? distance : -distance, ear.distance(place) - earMargin);
        }
    }
    return depths;
}

} // namespace coif::head
