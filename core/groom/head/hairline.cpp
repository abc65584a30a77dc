#include "core/groom/head/hairline.h"

#include "core/base/hash.h"

#include <algorithm>

namespace coif::head {
namespace {

/// The width of the bare skin around an ear, on the chart.
constexpr float earMargin = 0.06f;

/// The hairline's control points on the chart, from the middle of the forehead to the middle of the nape. The
/// line passes through the ear, which hairlineDepths() cuts out afterwards.
std::vector<vec2> hairlineCorners(const EarOutline& ear, const HairlineShape& shape) {
    const float front = glm::clamp(ear.front(), 1.4f, 1.8f);
    const float back = glm::clamp(ear.back(), front + 0.2f, 2.2f);
    const float top = glm::clamp(ear.top(), -0.45f, 0.2f);
    const float bottom = glm::clamp(ear.bottom(), -0.95f, top - 0.4f);
    const float sideburn = glm::mix(top, bottom, 0.55f + 0.5f * shape.sideburns);
    const float nape = -1.07f + 0.25f * shape.nape;
    const float raised = 0.25f * shape.height;
    // Recession cuts deep bays at the temples. Its opposite only rounds their corners off.
    const float bay = std::max(shape.recession, 0.0f);
    const float filled = std::max(-shape.recession, 0.0f);
    return {
        {0, 0.5f + raised + 0.12f * bay},
        {0.25f + 0.05f * bay, 0.51f + raised + 0.15f * bay - 0.01f * filled},
        {0.66f + 0.22f * bay - 0.08f * filled,
         0.49f + raised + 0.5f * bay - 0.1f * filled}, // the temple recedes
        {0.88f + 0.14f * bay - 0.06f * filled, 0.28f + 0.5f * raised + 0.2f * bay - 0.07f * filled},
        {0.94f + 0.11f * bay, 0.02f}, // and comes forward again, towards the brow
        {front - 0.33f, top - 0.08f},
        {front - 0.25f, sideburn - 0.03f},
        {front - 0.1f, sideburn - 0.03f},
        {front - 0.06f, top - 0.06f},
        {back, top - 0.06f},
        {back + 0.06f, glm::mix(top, bottom, 0.7f)},
        {back + 0.24f, bottom - 0.1f + 0.12f * shape.nape},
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

/// Smooth noise from -1 to 1, with a random value at each whole coordinate.
float valueNoise(vec3 point) {
    const vec3 cell = glm::floor(glm::clamp(point, -1e9f, 1e9f));
    const vec3 share = glm::smoothstep(vec3(0), vec3(1), point - cell);
    float sum = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const ivec3 step(corner & 1, corner >> 1 & 1, corner >> 2);
        const vec3 weights = glm::mix(1.0f - share, share, vec3(step));
        const uint64_t lattice = Digest(ivec3(cell) + step).value();
        sum += weights.x * weights.y * weights.z * float(Digest(lattice).value() >> 48);
    }
    return sum / 32768 - 1;
}

} // namespace

float edgeWander(vec3 millimetres) {
    // The noise seldom passes 0.6, and its wavelength is two cells.
    return (1.6f * valueNoise(millimetres / 15.0f) + 1.1f * valueNoise(millimetres / 3.5f + 0.5f)) / 0.6f;
}

float hairLoss(const Head& head, vec3 position, float degree) {
    const vec3 place = normalizeOr((position - head.centre) / head.radii, vec3(0));
    const float onTop = glm::smoothstep(0.15f, 0.48f, place.y - 0.4f * place.x * place.x);
    const float crown = 1 - glm::smoothstep(0.2f, 0.75f, glm::distance(place, vec3(0, 0.82f, -0.57f)));
    const float front = glm::smoothstep(0.25f, 0.8f, place.z);
    return onTop * std::min(degree * glm::mix(0.95f * degree, 1.4f, std::max(crown, front)), 1.0f);
}

ChartGrid hairlineDepths(const EarOutline& ear, const HairlineShape& shape) {
    std::vector<vec2> line = rounded(hairlineCorners(ear, shape));
    for (vec2& point : line) {
        const float nearMiddle = std::max(1 - point.x / 0.36f, 0.0f);
        point.y -= 0.2f * shape.peak * nearMiddle * nearMiddle;
    }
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
