#include "core/model/mesh/distance/spread.h"

#include "core/base/parallel.h"

#include <algorithm>
#include <array>
#include <bit>

// Closest points (feet) are swept through a coarse lattice of every second node, which is an eighth of the
// work. Far from the skin, the other nodes interpolate the coarse distances. Near the skin, they take their
// coarse neighbours' feet and look for nearer ones.
namespace coif::distance {
namespace {

constexpr float detailedOutsideCells = 8;
constexpr float detailedInsideCells = 3;
constexpr float sheetThicknessCells = 4;
constexpr float squaredFootSpacing = 0.6f;

/// The nearest foot that has been offered so far for one point.
class Nearest {
public:
    uint32_t foot() const { return uint32_t(m_key); }

    void offer(vec3 point, uint32_t candidate, const Band& band) {
        const float squared = squaredLength(point - band.feet[candidate].point);
        m_key = std::min(m_key, uint64_t(std::bit_cast<uint32_t>(squared)) << 32 | candidate);
    }

private:
    /// The squared distance in the high 32 bits and the foot's index in the low. Positive floats sort as
    /// their bits do, so no branch is needed.
    uint64_t m_key = ~uint64_t(0) << 32;
};

/// Each row takes feet from the rows before it in y and z, and passes them both ways along x.
void sweep(std::span<Nearest> nodes, const Lattice& coarse, int directionY, int directionZ,
           const Band& band) {
    const int last = coarse.size.x - 1;
    for (int k = 1; k < coarse.size.z; ++k) {
        for (int j = 1; j < coarse.size.y; ++j) {
            const int y = directionY > 0 ? j : coarse.size.y - 1 - j,
                      z = directionZ > 0 ? k : coarse.size.z - 1 - k;
            Nearest* row = &nodes[coarse.index({0, y, z})];
            const Nearest* beforeY = &nodes[coarse.index({0, y - directionY, z})];
            const Nearest* beforeZ = &nodes[coarse.index({0, y, z - directionZ})];
            const auto take = [&](int x, Nearest from) {
                row[x].offer(2.0f * vec3(x, y, z), from.foot(), band);
            };
            for (int x = 0; x <= last; ++x) {
                take(x, beforeY[x]);
                take(x, beforeZ[x]);
            }
            for (int x = 1; x <= last; ++x) {
                take(x, row[x - 1]);
                take(last - x, row[last - x + 1]);
            }
        }
    }
}

/// Projects the point onto its foot's tangent plane, and tries the foot of the node nearest to where it
/// lands.
inline void slideFoot(Nearest& nearest, vec3 point, const Band& band, const Lattice& lattice) {
    const Foot& foot = band.feet[nearest.foot()];
    const vec3 landing = point - glm::dot(point - foot.point, foot.normal) * foot.normal;
    // Off the lattice any node will do, as a foot that is no nearer is ignored.
    const auto node = uint32_t(lattice.index(landing + 0.5f));
    const uint32_t candidate = band.footOfNode[node < band.footOfNode.size() ? node : 0];
    nearest.offer(point, candidate == Band::none ? 0 : candidate, band);
}

/// A point's offset from a foot, split into the parts along and across the foot's normal.
struct Offset {
    float height;
    float squaredSideways;

    Offset(vec3 point, const Foot& foot)
        : height(glm::dot(point - foot.point, foot.normal)),
          squaredSideways(std::max(squaredLength(point - foot.point) - height * height, 0.0f)) {}

    /// Feet are about a cell apart, so the plain distance to the nearest one ripples. A sideways offset
    /// within that spacing comes only from the sampling, and is left out. A larger one means that the surface
    /// curves away there, and counts.
    float distance() const {
        const float counted =
            std::min(std::max(2 * (squaredSideways - squaredFootSpacing), 0.0f), squaredSideways);
        return std::sqrt(height * height + counted);
    }

    bool isWithinSheet() const { return height < 0 && height > -sheetThicknessCells && squaredSideways < 1; }
};

struct CoarseNode {
    float distance;
    uint32_t foot;
};

std::vector<CoarseNode> sweepCoarse(const Band& band, const Lattice& lattice, const Lattice& coarse) {
    // Feet travel up z in one copy and down it in the other, so that two threads can work.
    std::array<std::vector<Nearest>, 2> copies;
    copies[0].resize(coarse.count());
    for (uint32_t foot = 0; foot < band.feet.size(); ++foot) {
        const ivec3 cell = 0.5f * band.feet[foot].point;
        for (int corner = 0; corner < 8; ++corner) {
            const ivec3 node = cell + ivec3(corner & 1, corner >> 1 & 1, corner >> 2);
            copies[0][coarse.index(node)].offer(2 * node, foot, band);
        }
    }
    copies[1] = copies[0];
    parallelFor(2, [&](std::size_t copy) {
        for (const int directionY : {1, -1})
            sweep(copies[copy], coarse, directionY, copy == 0 ? 1 : -1, band);
    });

    std::vector<CoarseNode> nodes(coarse.count());
    parallelFor(coarse.size.z, [&](std::size_t z) {
        int node = coarse.index(ivec3(0, 0, z));
        for (int y = 0; y < coarse.size.y; ++y) {
            for (int x = 0; x < coarse.size.x; ++x, ++node) {
                const vec3 point = 2.0f * vec3(x, y, z);
                Nearest nearest = copies[0][node];
                nearest.offer(point, copies[1][node].foot(), band);
                slideFoot(nearest, point, band, lattice);
                nodes[node] = {Offset(point, band.feet[nearest.foot()]).distance(), nearest.foot()};
            }
        }
    });
    return nodes;
}

/// The rows of the coarse lattice around a row of the fine one: one, two or four.
class CoarseRows {
public:
    CoarseRows(std::span<const CoarseNode> nodes, const Lattice& coarse, int y, int z) {
        for (int k = z / 2; k <= (z + 1) / 2; ++k) {
            for (int j = y / 2; j <= (y + 1) / 2; ++j)
                m_rows[m_count++] = &nodes[coarse.index({0, j, k})];
        }
    }

    void interpolate(std::span<float> row) const {
        const float weight = 1.0f / float(m_count);
        for (std::size_t x = 0; x < row.size(); x += 2) {
            float sum = 0;
            for (int i = 0; i < m_count; ++i)
                sum += m_rows[i][x / 2].distance;
            row[x] = weight * sum;
        }
        for (std::size_t x = 1; x < row.size(); x += 2)
            row[x] = 0.5f * (row[x - 1] + row[x + 1]);
    }

    Nearest nearest(int x, vec3 point, const Band& band) const {
        Nearest best;
        for (int i = 0; i < m_count; ++i) {
            best.offer(point, m_rows[i][x / 2].foot, band);
            best.offer(point, m_rows[i][(x + 1) / 2].foot, band);
        }
        return best;
    }

private:
    std::array<const CoarseNode*, 4> m_rows{};
    int m_count = 0;
};

/// Fills rows of the fine lattice. Each step is its own loop, so that the processor can overlap the cache
/// misses of different nodes.
class RowFiller {
public:
    RowFiller(const Band& band, const Lattice& lattice, float cellSize)
        : m_band(band), m_lattice(lattice), m_cellSize(cellSize) {}

    void fill(int y, int z, const CoarseRows& coarse, std::span<const Side> sides, std::span<float> row) {
        const uint32_t* ownFeet = &m_band.footOfNode[m_lattice.index({0, y, z})];
        coarse.interpolate(row);
        m_detailed.clear();
        for (int x = 0; x < int(row.size()); ++x) {
            const bool inside = sides[x] == Side::Inside;
            if (row[x] >= (inside ? detailedInsideCells : detailedOutsideCells)) {
                row[x] *= inside ? -m_cellSize : m_cellSize;
            } else if (ownFeet[x] == Band::none) {
                m_detailed.emplace_back(x, coarse.nearest(x, vec3(x, y, z), m_band));
            } else {
                const Foot& foot = m_band.feet[ownFeet[x]];
                const vec3 point(x, y, z);
                row[x] = scale(sides[x], Offset(point, foot)) * glm::distance(point, foot.point);
            }
        }
        for (auto& [x, nearest] : m_detailed)
            slideFoot(nearest, vec3(x, y, z), m_band, m_lattice);
        for (auto& [x, nearest] : m_detailed) {
            const vec3 point(x, y, z);
            // By a sharp edge or a crease, a foot's plane can lead away from the skin.
            if (row[x] < 2.5f &&
                Offset(point, m_band.feet[nearest.foot()]).squaredSideways > squaredFootSpacing)
                tryNeighbours({x, y, z}, nearest);
            const Offset offset(point, m_band.feet[nearest.foot()]);
            row[x] = scale(sides[x], offset) * offset.distance();
        }
    }

private:
    float scale(Side side, const Offset& offset) const {
        return side == Side::Inside || (side == Side::Unenclosed && offset.isWithinSheet()) ? -m_cellSize
                                                                                            : m_cellSize;
    }

    void tryNeighbours(ivec3 node, Nearest& nearest) const {
        const ivec3 strides = m_lattice.strides();
        for (const int step : {strides.x, -strides.x, strides.y, -strides.y, strides.z, -strides.z}) {
            const uint32_t foot = m_band.footOfNode[m_lattice.index(node) + step];
            nearest.offer(node, foot == Band::none ? 0 : foot, m_band);
        }
    }

    const Band& m_band;
    const Lattice& m_lattice;
    float m_cellSize;
    std::vector<std::pair<int, Nearest>> m_detailed;
};

} // namespace

void spreadDistances(const Band& band, const Lattice& lattice, std::span<const Side> sides, float cellSize,
                     std::span<float> distances) {
    const Lattice coarse{lattice.size / 2 + 1};
    const std::vector<CoarseNode> coarseNodes = sweepCoarse(band, lattice, coarse);
    parallelFor(lattice.size.z, [&](std::size_t slice) {
        RowFiller filler(band, lattice, cellSize);
        for (int y = 0, z = int(slice); y < lattice.size.y; ++y) {
            const int start = lattice.index({0, y, z});
            filler.fill(y, z, CoarseRows(coarseNodes, coarse, y, z), sides.subspan(start, lattice.size.x),
                        distances.subspan(start, lattice.size.x));
        }
    });
}

} // namespace coif::distance
