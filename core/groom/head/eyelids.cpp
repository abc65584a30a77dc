#include "core/groom/head/eyelids.h"

#include <algorithm>

namespace coif::head {
namespace {

/// The part of the average face that is searched, in millimetres.
constexpr int innerX = 14;
constexpr int outerX = 54;
constexpr float topY = 16;
constexpr float stepY = 0.25f;
constexpr std::size_t stepsDown = 132;

/// What the rays meet from the brow down to the cheek, at one distance from the nose.
using Column = std::vector<std::optional<FaceHit>>;

/// The last skin above an open eye, and the first below it.
std::optional<std::array<vec3, 2>> rimsIn(const Column& column, float millimetre) {
    // In a socket with no eyeball, the rays go on to skin that lies much further back.
    const float socket = 6 * millimetre;
    const auto isBeyond = [&](std::size_t i, std::size_t rim) {
        return !column[i] || !column[i]->isSkin || column[i]->position.z < column[rim]->position.z - socket;
    };
    const auto isSkin = [&](std::size_t i) { return column[i] && column[i]->isSkin; };
    if (!isSkin(0) || !isSkin(column.size() - 1))
        return std::nullopt;
    std::size_t upper = 0;
    while (upper + 1 < column.size() && !isBeyond(upper + 1, upper))
        ++upper;
    std::size_t lower = column.size() - 1;
    while (lower > 0 && !isBeyond(lower - 1, lower))
        --lower;
    if (lower < upper + 4)
        return std::nullopt;
    // Lashes grow from the front edge of the rim, a little away from the eye.
    const auto outside = [&](std::size_t i) {
        return isSkin(i) ? column[i]->position : column[upper]->position;
    };
    return std::array{outside(upper - std::min<std::size_t>(upper, 2)),
                      outside(std::min(lower + 3, column.size() - 1))};
}

/// How far the skin at a step lies behind the skin just above and below it.
float grooveAt(const Column& column, std::size_t i) {
    constexpr std::size_t span = 6;
    if (i < span || i + span >= column.size() || !column[i - span] || !column[i] || !column[i + span])
        return 0;
    return 0.5f * (column[i - span]->position.z + column[i + span]->position.z) - column[i]->position.z;
}

/// Follows the groove between closed lids from the middle of the eye to each of its corners.
std::vector<vec3> creaseIn(const std::vector<Column>& columns) {
    const auto deepest = [&](std::size_t column, std::size_t first, std::size_t last) {
        std::size_t best = (first + last) / 2;
        for (std::size_t i = first; i <= last; ++i)
            best = grooveAt(columns[column], i) > grooveAt(columns[column], best) ? i : best;
        return best;
    };
    constexpr std::size_t middle = 33 - innerX;
    constexpr std::size_t halfWidth = 12;
    const auto stepAt = [](float y) { return std::size_t((topY - y) / stepY); };
    std::vector<std::size_t> steps(columns.size());
    steps[middle] = deepest(middle, stepAt(2), stepAt(-11));
    for (std::size_t out = 1; out <= halfWidth; ++out) {
        for (const auto& [column, inner] :
             {std::pair(middle + out, middle + out - 1), {middle - out, middle - out + 1}})
            steps[column] = deepest(column, steps[inner] - 2, std::min(steps[inner] + 2, stepsDown - 1));
    }
    std::vector<vec3> crease;
    for (std::size_t column = middle - halfWidth; column <= middle + halfWidth; ++column) {
        if (const std::optional<FaceHit>& hit = columns[column][steps[column] - 2])
            crease.push_back(hit->position);
    }
    return crease;
}

} // namespace

std::vector<Eyelid> findEyelids(const std::function<std::optional<FaceHit>(vec2 place)>& hitAt,
                                float millimetre) {
    constexpr std::size_t narrowestEye = 10;
    std::vector<Eyelid> lids;
    for (const float side : {-1.0f, 1.0f}) {
        std::vector<Column> columns;
        Eyelid upper{Eyelid::Kind::Upper, side};
        Eyelid lower{Eyelid::Kind::Lower, side};
        for (int x = innerX; x <= outerX; ++x) {
            Column& column = columns.emplace_back(stepsDown);
            for (std::size_t i = 0; i < stepsDown; ++i)
                column[i] = hitAt({side * float(x), topY - stepY * float(i)});
            if (const auto rims = rimsIn(column, millimetre)) {
                upper.points.push_back((*rims)[0]);
                lower.points.push_back((*rims)[1]);
            }
        }
        if (upper.points.size() >= narrowestEye) {
            lids.push_back(std::move(upper));
            lids.push_back(std::move(lower));
        } else if (std::vector<vec3> crease = creaseIn(columns); crease.size() >= narrowestEye) {
            lids.push_back({Eyelid::Kind::Closed, side, std::move(crease)});
        }
    }
    return lids;
}

} // namespace coif::head
