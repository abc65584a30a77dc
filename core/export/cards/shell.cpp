#include "core/export/cards/shell.h"

#include "core/base/parallel.h"
#include "core/groom/curves/strand_set.h"
#include "core/groom/kernel/kernel.h"

#include <meshoptimizer.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace coif {
namespace {

/// The axis that a direction is nearest to: 0 to 2 for +X, +Y and +Z, and 3 to 5 for their opposites.
uint32_t nearestAxisOf(vec3 direction) {
    const vec3 size = glm::abs(direction);
    const int axis = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
    return uint32_t(direction[axis] < 0 ? axis + 3 : axis);
}

Shell::Chart chartAlong(uint32_t axis) {
    vec3 normal(0);
    normal[int(axis % 3)] = axis < 3 ? 1 : -1;
    const vec3 up = axis % 3 == 1 ? vec3(0, 0, 1) : vec3(0, 1, 0);
    return {.right = glm::cross(up, normal), .up = up};
}

/// Where a point of a strand lies over a shell.
struct Foot {
    vec3 place;
    std::array<uint32_t, 2> charts; ///< Its own, and the one across a nearby seam or else its own again.
    float height;
    float opacity;
};

/// The edges at which a shell's charts meet. Filtering reads a texture beyond a chart's edge, so hair near a
/// seam is painted on both sides of it.
class Seams {
public:
    explicit Seams(const Shell& shell) : m_shell(shell), m_chartsAcross(shell.triangles.size()) {
        std::map<std::pair<uint32_t, uint32_t>, uint32_t> chartOfEdge;
        float area = 0;
        for (std::size_t t = 0; t < shell.triangles.size(); ++t) {
            const uvec3 c = shell.triangles[t];
            area += 0.5f * glm::length(glm::cross(shell.positions[c.y] - shell.positions[c.x],
                                                  shell.positions[c.z] - shell.positions[c.x]));
            for (int k = 0; k < 3; ++k)
                chartOfEdge[{c[k], c[(k + 1) % 3]}] = shell.chartOfTriangle[t];
        }
        for (std::size_t t = 0; t < shell.triangles.size(); ++t) {
            for (int k = 0; k < 3; ++k) {
                const auto across =
                    chartOfEdge.find({shell.triangles[t][(k + 1) % 3], shell.triangles[t][k]});
                m_chartsAcross[t][k] =
                    across == chartOfEdge.end() ? shell.chartOfTriangle[t] : across->second;
            }
        }
        // About five texels of an atlas of the default size.
        m_margin = std::sqrt(area) / 150;
    }

    /// As Foot::charts.
    std::array<uint32_t, 2> chartsAt(const TrianglePoint& place) const {
        const uint32_t own = m_shell.chartOfTriangle[place.triangle];
        const uvec3 corners = m_shell.triangles[place.triangle];
        for (int k = 0; k < 3; ++k) {
            const vec3 from = m_shell.positions[corners[k]],
                       edge = m_shell.positions[corners[(k + 1) % 3]] - from;
            if (const uint32_t across = m_chartsAcross[place.triangle][k];
                across != own &&
                glm::length(glm::cross(edge, place.position - from)) < m_margin * glm::length(edge))
                return {own, across};
        }
        return {own, own};
    }

private:
    const Shell& m_shell;
    std::vector<uvec3> m_chartsAcross; ///< For each triangle, beyond the edge that starts at each corner.
    float m_margin = 0;
};

} // namespace

void Shell::simplifyTo(std::size_t count) {
    if (triangles.size() > count) {
        std::vector<uvec3> fewer(triangles.size());
        std::size_t kept =
            meshopt_simplify(&fewer[0].x, &triangles[0].x, 3 * triangles.size(), &positions[0].x,
                             positions.size(), sizeof(vec3), 3 * count, 1.0f) /
            3;
        // Many small pieces cannot be simplified without merging or dropping some.
        if (kept > count)
            kept = meshopt_simplifySloppy(&fewer[0].x, &triangles[0].x, 3 * triangles.size(), &positions[0].x,
                                          positions.size(), sizeof(vec3), 3 * count, 1.0f, nullptr) /
                   3;
        fewer.resize(kept);
        triangles = std::move(fewer);
    }
    std::map<uint32_t, uint32_t> numbers;
    std::vector<vec3> used;
    for (uvec3& corners : triangles) {
        for (int k = 0; k < 3; ++k) {
            const auto [entry, isNew] = numbers.try_emplace(corners[k], uint32_t(used.size()));
            if (isNew)
                used.push_back(positions[corners[k]]);
            corners[k] = entry->second;
        }
    }
    positions = std::move(used);
}

void Shell::findNormals() {
    normals.assign(positions.size(), vec3(0));
    for (const uvec3 t : triangles) {
        for (int k = 0; k < 3; ++k)
            normals[t[k]] += glm::cross(positions[t.y] - positions[t.x], positions[t.z] - positions[t.x]);
    }
    for (vec3& normal : normals)
        normal = normalizeOr(1e6f * normal, {0, 1, 0});
}

void Shell::unwrap() {
    // Each vertex has six copies, one for each axis, and a triangle joins those of its own axis.
    std::vector<uint32_t> parents(6 * positions.size()), firstCopies;
    std::iota(parents.begin(), parents.end(), 0);
    const auto rootOf = [&](uint32_t copy) {
        while (parents[copy] != copy)
            copy = parents[copy] = parents[parents[copy]];
        return copy;
    };
    for (const uvec3 t : triangles) {
        const vec3 own = normalizeOr(
            1e6f * glm::cross(positions[t.y] - positions[t.x], positions[t.z] - positions[t.x]), vec3(0));
        const uint32_t axis = nearestAxisOf(2.0f * own + normals[t.x] + normals[t.y] + normals[t.z]);
        firstCopies.push_back(6 * t.x + axis);
        for (const uint32_t corner : {t.y, t.z})
            parents[rootOf(6 * corner + axis)] = rootOf(firstCopies.back());
    }
    std::map<uint32_t, uint32_t> numbers;
    std::vector<Bounds> extents;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const auto [entry, isNew] = numbers.try_emplace(rootOf(firstCopies[i]), uint32_t(charts.size()));
        if (isNew) {
            charts.push_back(chartAlong(firstCopies[i] % 6));
            extents.emplace_back();
        }
        const Chart& chart = charts[chartOfTriangle.emplace_back(entry->second)];
        for (int k = 0; k < 3; ++k)
            extents[entry->second].add(vec3(glm::dot(positions[triangles[i][k]], chart.right),
                                            glm::dot(positions[triangles[i][k]], chart.up), 0));
    }
    for (std::size_t i = 0; i < charts.size(); ++i) {
        charts[i].low = extents[i].min;
        charts[i].size = glm::max(vec2(extents[i].size()), 1e-7f);
    }
    marks.resize(charts.size());
}

void Shell::paint(const Hair& hair, const Painting& painting, const Progress& progress) {
    const Strands& strands = hair.strands.strands();
    const auto pointsOf = [&](std::size_t strand) {
        const std::span<const float> metres = hair.strands.metres(strand);
        return std::min<std::size_t>(std::ranges::upper_bound(metres, painting.longest) - metres.begin() + 1,
                                     metres.size());
    };
    std::size_t points = 0;
    for (std::size_t i = 0; i < strands.count(); ++i)
        points += pointsOf(i);
    const std::vector<uint32_t> chosen =
        evenIndices(strands.count(), 1 + strands.count() * painting.mostPoints / points);
    const TriangleTree tree(positions, triangles);
    const Seams seams(*this);
    std::vector<std::vector<std::optional<Foot>>> feet(chosen.size());
    parallelFor(chosen.size(), [&](std::size_t i) {
        progress.throwIfCancelled();
        for (const vec3 point : strands.strand(chosen[i]).first(pointsOf(chosen[i]))) {
            std::optional<Foot>& foot = feet[i].emplace_back();
            if (const std::optional<TrianglePoint> place = tree.closest(point, painting.reach))
                foot = {place->position, seams.chartsAt(*place),
                        glm::dot(point - place->position,
                                 interpolate(normals, triangles[place->triangle], place->barycentric)),
                        painting.opacityAt ? painting.opacityAt(*place) : 1};
        }
    });

    const float widening =
        1e-3f * hair.density * hair.standsFor * float(strands.count()) / float(chosen.size());
    for (std::size_t i = 0; i < chosen.size(); ++i) {
        const std::span<const float> metres = hair.strands.metres(chosen[i]);
        const float light =
            glm::mix(0.55f, 1.0f, glm::smoothstep(0.3f, 1.0f, metres.back() / (painting.tuftLength + 1e-9f)));
        for (std::size_t k = 1, at = strands.offsets[chosen[i]]; k < feet[i].size(); ++k) {
            const std::optional<Foot>&from = feet[i][k - 1], &to = feet[i][k];
            const float length = metres[k] - metres[k - 1];
            // The nearest place jumps where a strand passes from one part of the shell to another.
            if (!from || !to || from->opacity + to->opacity <= 0 ||
                glm::distance(from->place, to->place) > 2 * length)
                continue;
            const auto knotOf = [&](const Foot& foot, std::size_t point) {
                return Canvas::Knot{.depth = 0.5f + 0.5f * foot.height / painting.reach,
                                    .fromRoot = metres[point] / metres.back(),
                                    .color = light * hair.colors[at + point]};
            };
            // Hair that stands up hides more from the side than it does from above.
            const float seen = std::max(glm::distance(from->place, to->place), 0.6f * length);
            // Hair that is well above a cap is on cards too.
            const float own = kind == HairMesh::Kind::Cap
                                  ? 1 - 0.55f * glm::smoothstep(0.08f, 0.3f, to->height / painting.reach)
                                  : 1;
            const Mark mark{{from->place, to->place},
                            {knotOf(*from, k - 1), knotOf(*to, k)},
                            own * widening * seen * 0.5f *
                                (strands.widthsMm[at + k - 1] + strands.widthsMm[at + k]),
                            glsl::unitFloat(glsl::hashBits(chosen[i])),
                            0.5f * (from->opacity + to->opacity)};
            const std::array near{from->charts[0], to->charts[0], from->charts[1], to->charts[1]};
            for (auto chart = near.begin(); chart != near.end(); ++chart) {
                if (std::find(near.begin(), chart, *chart) == chart)
                    marks[*chart].push_back(mark);
            }
        }
    }
}

void Shell::draw(std::size_t chart, Canvas& canvas, int gutter) const {
    const vec2 inner(canvas.size() - 2 * gutter);
    const vec2 texelMetres = charts[chart].size / inner;
    const float texelArea = texelMetres.x * texelMetres.y;
    // Wide strokes are blotchy, so they are thinned as far as leaves the chart hidden.
    double cover = 1e-20;
    for (const Mark& mark : marks[chart])
        cover += mark.area / (charts[chart].size.x * charts[chart].size.y);
    const auto thinning = float(std::min(4 / cover, 1.0));
    for (Mark mark : marks[chart]) {
        for (const int end : {0, 1}) {
            const vec2 share = charts[chart].shareOf(mark.places[end]);
            mark.knots[end].place = float(gutter) + inner * vec2(share.x, 1 - share.y);
        }
        const float area = mark.area / texelArea;
        // A strand that points straight out is a dot.
        const vec2 way = mark.knots[1].place - mark.knots[0].place;
        const float length = std::max(glm::length(way), std::min(std::sqrt(area), 3.0f));
        mark.knots[1].place = mark.knots[0].place + length * vec2(normalizeOr(vec3(way, 0), {0, 1, 0}));
        const float width = area / (length + 1e-20f);
        canvas.draw(mark.knots[0], mark.knots[1], std::min({width, std::max(thinning * width, 2.0f), 24.0f}),
                    mark.id, mark.opacity);
    }
}

} // namespace coif
