#include "core/groom/roots/roots.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/parallel.h"

#include "core/groom/kernel/glsl.h"
#include "core/model/fields/map_table.h"

#include <algorithm>

namespace coif {
namespace {

using glsl::hashBits;

/// The tile repeats about this often over the surface. Fewer repeats need a longer blue-noise sequence, and
/// more show as a pattern.
constexpr float tilesPerSurface = 128;
/// The most points in a tile. Higher densities lay shifted copies of the tile over it.
constexpr uint32_t largestTile = 1u << 18;
constexpr double mostCandidates = 3e8;

float cross2(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// The least and the greatest x of a triangle between two heights.
vec2 spanBetween(const std::array<vec2, 3>& corners, float bottom, float top) {
    vec2 span(std::numeric_limits<float>::max(), 0);
    for (std::size_t i = 0; i < 3; ++i) {
        const vec2 from = corners[i];
        const vec2 edge = corners[(i + 1) % 3] - from;
        if (std::max(from.y, from.y + edge.y) < bottom || std::min(from.y, from.y + edge.y) > top)
            continue;
        const vec2 along =
            edge.y == 0 ? vec2(0, 1) : glm::clamp((vec2(bottom, top) - from.y) / edge.y, 0.0f, 1.0f);
        const vec2 x = from.x + along * edge.x;
        span = {std::min({span.x, x[0], x[1]}), std::max({span.y, x[0], x[1]})};
    }
    return {std::min(span.x, span.y), span.y};
}

/// Projects the blue-noise tile onto each triangle along the axis that the triangle faces most. The pattern
/// thus runs on from one triangle to the next however small they are, and each can be filled by itself.
class Scatterer {
public:
    Scatterer(const Mask& mask, const PaintMap& paint, const MaskEdges* edges, const BlueNoiseTile& tile,
              float density, uint32_t seed, float mostWeight = 1)
        : m_mask(mask), m_paint(paint), m_edges(edges), m_mesh(mask.surface().mesh()), m_tile(tile),
          m_density(density), m_highestRank(density * mostWeight), m_seed(hashBits(seed)),
          m_tileArea(mask.surface().area() / tilesPerSurface) {}

    /// Adds every root of the triangle whose rank is below the density times its weight.
    void fill(uint32_t index, std::vector<Root>& roots) const {
        const vec3 facing = glm::normalize(areaVector(m_mesh, m_mesh.triangles[index]));
        const vec3 size = glm::abs(facing);
        const int axis = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
        const float rankStep = size[axis] / m_tileArea;
        for (uint32_t layer = 0; float(layer) * largestTile * rankStep < m_highestRank; ++layer) {
            const uint32_t chart = hashBits(m_seed + layer * 6 + axis * 2 + (facing[axis] < 0));
            fillLayer({index, axis, chart, rankStep, float(layer) * largestTile}, roots);
        }
    }

private:
    struct Layer {
        uint32_t triangle;
        int axis;
        uint32_t chart;
        float rankStep;
        float firstRank;
    };

    struct Candidate {
        vec2 barycentric;
        uint32_t tileSeed;
        uint32_t rankInTile;
    };

    vec2 project(const Layer& layer, uint32_t vertex) const {
        const vec3 point = (m_mesh.positions[vertex] - m_mesh.bounds.min) / std::sqrt(m_tileArea);
        return vec2(point[(layer.axis + 1) % 3], point[(layer.axis + 2) % 3]) +
               vec2(glsl::unitFloats(layer.chart));
    }

    /// The points of `count` consecutive cells of one row, which are contiguous in memory.
    std::span<const BlueNoiseTile::Point> cellsOf(ivec2 first, int count) const {
        const std::span<const BlueNoiseTile::Point> last = m_tile.cell(first.x + count - 1, first.y);
        return {m_tile.cell(first.x, first.y).data(), last.data() + last.size()};
    }

    void fillLayer(const Layer& layer, std::vector<Root>& roots) const {
        const uvec3 triangle = m_mesh.triangles[layer.triangle];
        const vec2 a = project(layer, triangle.x);
        const vec2 b = project(layer, triangle.y);
        const vec2 c = project(layer, triangle.z);
        const float inverseArea = 1 / cross2(b - a, c - a);
        const int side = m_tile.cellsPerSide();
        // The corners in units of cells. They are never negative, so truncation rounds down.
        const std::array corners{a * float(side), b * float(side), c * float(side)};
        const auto [low, high] = std::minmax({corners[0].y, corners[1].y, corners[2].y});

        // A branch on whether a point is inside the triangle would often be mispredicted, so the points
        // inside are collected without one.
        std::array<Candidate, 64> inside;
        std::size_t count = 0;
        const auto offerAll = [&] {
            for (const Candidate& candidate : std::span(inside).first(std::exchange(count, 0)))
                offer(layer, candidate, roots);
        };
        for (int y = int(low); y <= int(high); ++y) {
            const ivec2 span(spanBetween(corners, float(y), float(y + 1)));
            for (int x = span[0]; x <= span[1];) {
                const ivec2 tile = ivec2(x, y) / side;
                const int end = std::min(span[1] + 1, (tile.x + 1) * side);
                const uint32_t tileSeed = hashBits(layer.chart + tile.x + tile.y * 7919);
                for (const BlueNoiseTile::Point& point : cellsOf(ivec2(x, y) - tile * side, end - x)) {
                    const vec2 offset = vec2(tile) + point.position - a;
                    const vec2 barycentric = vec2(cross2(offset, c - a), cross2(b - a, offset)) * inverseArea;
                    inside[count] = {barycentric, tileSeed, point.rank};
                    count += int(barycentric.x >= 0) & int(barycentric.y >= 0) &
                             int(barycentric.x + barycentric.y < 1);
                    if (count == inside.size())
                        offerAll();
                }
                x = end;
            }
        }
        offerAll();
    }

    void offer(const Layer& layer, const Candidate& candidate, std::vector<Root>& roots) const {
        const auto& [barycentric, tileSeed, rankInTile] = candidate;
        const uint32_t id = hashBits(tileSeed + rankInTile);
        // The random fraction keeps the copies of one point in different tiles from all appearing at the same
        // density.
        const float rank = (layer.firstRank + float(rankInTile) + glsl::unitFloat(id)) * layer.rankStep;
        if (rank >= m_highestRank)
            return;
        const uvec3 triangle = m_mesh.triangles[layer.triangle];
        float weight = m_mask.weight(m_paint, layer.triangle, barycentric);
        if (rank >= m_density * weight)
            return;
        const vec3 position = interpolate(m_mesh.positions, triangle, barycentric);
        const float edgeDepth = m_edges ? m_edges->depthAt(position) : MaskEdges::deep;
        if (m_edges)
            weight *= MaskEdges::coverAt(edgeDepth);
        if (rank >= m_density * weight)
            return;
        roots.push_back({position,
                         normalizeOr(interpolate(m_mesh.normals, triangle, barycentric), vec3(0, 1, 0)),
                         interpolate(m_mesh.uvs, triangle, barycentric), barycentric, layer.triangle, id,
                         rank / weight, edgeDepth});
    }

    const Mask& m_mask;
    const PaintMap& m_paint;
    const MaskEdges* m_edges;
    const Mesh& m_mesh;
    const BlueNoiseTile& m_tile;
    float m_density;
    float m_highestRank;
    uint32_t m_seed;
    float m_tileArea;
};

} // namespace

uint64_t Root::identity() const {
    return Digest(position, triangle, id).value();
}

Root rootAt(const Surface& surface, const TrianglePoint& place, uint32_t id) {
    const Mesh& mesh = surface.mesh();
    return {place.position,
            surface.normalAt(place.triangle, place.barycentric),
            interpolate(mesh.uvs, mesh.triangles[place.triangle], place.barycentric),
            place.barycentric,
            place.triangle,
            id,
            0};
}

RootField::Order RootField::orderOf(const Root& root) {
    return {uint64_t(glm::floatBitsToUint(root.rank)) << 32 | root.id, root.triangle};
}

BlueNoiseTile RootField::tileFor(float density) const {
    // A face is tilted by at most acos(1 / sqrt(3)) from its axis.
    const float inTile = density * m_patches->mask().surface().area() / tilesPerSurface * std::sqrt(3.0f);
    return BlueNoiseTile(uint32_t(std::min(inTile + 1, float(largestTile))));
}

RootField::RootField(std::shared_ptr<const Patches> patches, int count, uint32_t seed,
                     const Progress& progress)
    : m_patches(std::move(patches)), m_seed(seed) {
    if (count <= 0 || m_patches->weightedArea() <= 0)
        return;
    std::vector<std::vector<Root>> filled(m_patches->countedPatches());
    const std::shared_ptr<const MaskEdges> edges = m_patches->edgesUnder(m_patches->countedPaint());
    std::size_t found = 0;
    while (std::cmp_less(found, count)) {
        m_density = m_tile ? 1.3f * m_density : (1.02f * float(count) + 32) / m_patches->weightedArea();
        if (double(m_density) * m_patches->countedArea() > mostCandidates)
            throw Error(
                Text::tr("The masks leave too small a part of their triangles for this many strands. Widen "
                         "them, or lower strands."));
        m_tile.emplace(tileFor(m_density));
        m_denseTile.emplace();
        parallelFor(filled.size(), [&](std::size_t i) {
            progress.throwIfCancelled();
            filled[i] = fill(i, m_patches->countedPaint(), edges.get());
        });
        found = 0;
        for (const std::vector<Root>& patch : filled)
            found += patch.size();
    }

    // Ranks are spread about evenly, so the few surplus roots can be found by sorting only the highest ranks.
    const std::size_t excess = found - std::size_t(count);
    std::vector<Order> highest;
    for (float share = 2 * float(excess + 8) / float(found); highest.size() <= excess; share *= 2) {
        highest.clear();
        for (const std::vector<Root>& patch : filled) {
            for (const Root& root : patch) {
                if (root.rank >= (1 - share) * m_density)
                    highest.push_back(orderOf(root));
            }
        }
    }
    std::ranges::nth_element(highest, highest.begin() + std::ptrdiff_t(excess), std::greater());
    m_last = highest[excess];
    parallelFor(filled.size(), [&](std::size_t i) {
        std::erase_if(filled[i], [&](const Root& root) { return orderOf(root) > m_last; });
    });
    for (std::vector<Root>& patch : filled)
        m_counted.append(std::move(patch));
}

std::vector<Root> RootField::fill(std::size_t patch, const PaintMap& paint, const MaskEdges* edges) const {
    const Mask& mask = m_patches->mask();
    const Scatterer scatterer(mask, paint, edges, *m_tile, m_density, m_seed);
    const bool isCounted = patch < m_patches->countedPatches();
    std::vector<Root> roots;
    if (isCounted)
        roots.reserve(std::size_t(1.1f * m_density * m_patches->weightedArea()) /
                      m_patches->countedPatches());
    for (const uint32_t triangle : m_patches->triangles(patch)) {
        if (&paint != &m_patches->countedPaint() && !mask.mayCover(paint, triangle))
            continue;
        if (paint.highestOn(triangle) <= Mask::fullDensity) {
            scatterer.fill(triangle, roots);
            continue;
        }
        const BlueNoiseTile& dense = m_denseTile->get([&] { return tileFor(highestDensity * m_density); });
        Scatterer(mask, paint, edges, dense, m_density, m_seed, highestDensity).fill(triangle, roots);
    }
    std::erase_if(roots, [&](const Root& root) { return orderOf(root) > m_last; });
    return roots;
}

std::optional<PaintedRoots> RootField::painted(const PaintMap& paint, const PaintedRoots* earlier,
                                               std::size_t most, const Progress& progress) const {
    if (!m_tile || paint.key() == m_patches->countedPaint().key())
        return PaintedRoots{paint, m_counted};
    const RootSet& old = earlier ? earlier->roots : m_counted;
    const PaintMap& oldPaint = earlier ? earlier->paint : m_patches->countedPaint();
    const auto oldEdges = earlier && earlier->edges ? earlier->edges : m_patches->edgesUnder(oldPaint);
    const auto edges = m_patches->edgesUnder(paint);
    const std::vector<bool> touched =
        edges ? m_patches->touched(*oldEdges, *edges) : m_patches->touched(oldPaint, paint);

    // Estimates the count first. Brows are dense, so their paint spilt over a whole body could ask for more
    // roots than memory holds.
    if (const float area = m_patches->mask().surface().area();
        double(highestDensity * m_density) * area > double(most)) {
        double expected = 0;
        for (std::size_t i = 0; i < touched.size(); ++i)
            expected += touched[i] ? m_density * m_patches->weightedArea(i, paint, 1e4 / area) : 0;
        if (expected > 1.5 * double(most) + 1000)
            return std::nullopt;
    }

    std::vector<std::vector<Root>> filled(touched.size());
    parallelFor(filled.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        if (touched[i])
            filled[i] = fill(i, paint, edges.get());
    });
    const auto isSame = [](const Root& a, const Root& b) {
        return orderOf(a) == orderOf(b) && a.edgeDepth == b.edgeDepth;
    };
    PaintedRoots result{paint, {}, edges};
    for (std::size_t i = 0; i < filled.size(); ++i) {
        if (i < old.chunkCount() && (!touched[i] || std::ranges::equal(filled[i], old.chunk(i), isSame)))
            result.roots.append(old.shared(i));
        else
            result.roots.append(std::move(filled[i]));
    }
    return result.roots.size() > most ? std::nullopt : std::optional(std::move(result));
}

std::vector<Root> RootField::extras(const RootSet& painted) const {
    std::vector<Root> roots;
    std::vector<uint64_t> known;
    for (std::size_t i = 0; i < painted.chunkCount(); ++i) {
        known.clear();
        if (i < m_counted.chunkCount()) {
            if (painted.shared(i) == m_counted.shared(i))
                continue;
            std::ranges::transform(m_counted.chunk(i), std::back_inserter(known), &Root::identity);
            std::ranges::sort(known);
        }
        std::ranges::copy_if(painted.chunk(i), std::back_inserter(roots), [&](const Root& root) {
            return !std::ranges::binary_search(known, root.identity());
        });
    }
    return roots;
}

} // namespace coif
