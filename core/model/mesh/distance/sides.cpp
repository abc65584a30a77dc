#include "core/model/mesh/distance/sides.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>

namespace coif::distance {
namespace {

using std::int64_t;
using std::int8_t;

/// In fixed point the edge tests are exact, so a line through a shared edge crosses one triangle.
constexpr int fractionBits = 12;
constexpr int unit = 1 << fractionBits;

int64_t doubledArea(ivec2 a, ivec2 b, ivec2 c) {
    return int64_t(b.x - a.x) * (c.y - a.y) - int64_t(b.y - a.y) * (c.x - a.x);
}

/// Breaks the tie for a point exactly on an edge by the edge's direction, so that only one of the two
/// triangles that share the edge contains the point.
bool isLeft(int64_t area, ivec2 from, ivec2 to) {
    return area > 0 || (area == 0 && (from.y != to.y ? from.y > to.y : from.x < to.x));
}

/// Adds 1 at the first node after each place where a line along `axis` enters, and -1 where it leaves.
void markCrossings(std::array<ivec3, 3> corners, int axis, ivec3 strides, std::span<int8_t> steps) {
    const int u = (axis + 1) % 3, v = (axis + 2) % 3;
    ivec2 a(corners[0][u], corners[0][v]), b(corners[1][u], corners[1][v]), c(corners[2][u], corners[2][v]);
    const ivec2 low = (glm::min(a, glm::min(b, c)) + (unit - 1)) >> fractionBits;
    const ivec2 high = glm::max(a, glm::max(b, c)) >> fractionBits;
    if (low.x > high.x || low.y > high.y)
        return;
    const int64_t area = doubledArea(a, b, c);
    if (area == 0)
        return;
    if (area < 0) {
        std::swap(b, c);
        std::swap(corners[1], corners[2]);
    }
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const ivec2 line = unit * ivec2(x, y);
            const int64_t wa = doubledArea(b, c, line), wb = doubledArea(c, a, line),
                          wc = doubledArea(a, b, line);
            if ((wa | wb | wc) < 0 || !isLeft(wa, b, c) || !isLeft(wb, c, a) || !isLeft(wc, a, b))
                continue;
            const double depth = (double(wa) * corners[0][axis] + double(wb) * corners[1][axis] +
                                  double(wc) * corners[2][axis]) /
                                 (double(std::abs(area)) * unit);
            steps[x * strides[u] + y * strides[v] + (int(depth) + 1) * strides[axis]] += area < 0 ? 1 : -1;
        }
    }
}

/// For each node, how many more times a line along `axis` has entered than left on its way there.
std::vector<int8_t> windingAlong(int axis, std::span<const ivec3> points, std::span<const uvec3> triangles,
                                 const Lattice& lattice) {
    std::vector<int8_t> winding(lattice.count());
    for (const uvec3 t : triangles)
        markCrossings({points[t.x], points[t.y], points[t.z]}, axis, lattice.strides(), winding);
    const std::size_t stride = lattice.strides()[axis], block = stride * lattice.size[axis];
    for (int8_t *start = winding.data(), *end = start + winding.size(); start != end; start += block) {
        if (stride == 1) {
            std::partial_sum(start, start + block, start);
            continue;
        }
        for (int8_t* layer = start + stride; layer != start + block; layer += stride)
            std::transform(layer, layer + stride, layer - stride, layer, std::plus<int8_t>());
    }
    return winding;
}

/// From the winding at a node and at the far end of its line: 1 for each direction that finds the node
/// inside, and 1 more if both do.
int8_t votes(int8_t here, int8_t atEnd) {
    return int8_t((here > 0) + (here > atEnd) + (here > std::max<int8_t>(atEnd, 0)));
}

} // namespace

std::vector<Side> findSides(const Surface& surface, const Lattice& lattice) {
    std::vector<ivec3> points(surface.points.size());
    for (std::size_t i = 0; i < points.size(); ++i)
        points[i] = surface.points[i] * float(unit);
    std::array<std::vector<int8_t>, 3> winding;
    parallelFor(3, [&](std::size_t axis) {
        winding[axis] = windingAlong(int(axis), points, surface.triangles, lattice);
    });

    std::vector<Side> sides(lattice.count());
    const ivec3 last = lattice.size - 1;
    parallelFor(lattice.size.z, [&](std::size_t slice) {
        for (int y = 0, z = int(slice); y <= last.y; ++y) {
            const int row = lattice.index({0, y, z});
            const int8_t *alongX = &winding[0][row], *alongY = &winding[1][row], *alongZ = &winding[2][row];
            const int8_t endX = alongX[last.x];
            const int8_t* endY = &winding[1][lattice.index({0, last.y, z})];
            const int8_t* endZ = &winding[2][lattice.index({0, y, last.z})];
            Side* out = &sides[row];
            for (int x = 0, count = lattice.size.x; x < count; ++x) {
                // A tilted sheet gets three votes. A bust open below and at both arms gets four.
                const int8_t sum =
                    votes(alongX[x], endX) + votes(alongY[x], endY[x]) + votes(alongZ[x], endZ[x]);
                out[x] = sum >= 4 ? Side::Inside : sum > 0 ? Side::Unenclosed : Side::Outside;
            }
        }
    });
    return sides;
}

} // namespace coif::distance
