#include "core/groom/guides/source_guides.h"

#include "core/base/parallel.h"

namespace coif {

namespace {

std::vector<vec4> pathOf(std::span<const vec3> strand, vec3 root) {
    std::vector<vec4> path;
    for (const vec3 point : strand)
        path.emplace_back(point + (root - strand[0]), 1);
    return path;
}

std::span<const vec3> curveOf(const SourceStrands& source, uint32_t index) {
    const auto [curves, own] = source.curveAt(index);
    return curves.strands.strand(own);
}

Root fileRoot(const SourceStrands& source, uint32_t index) {
    return {curveOf(source, index)[0], vec3(0), vec2(0), vec2(0), index, glsl::hashBits(index), 0};
}

} // namespace

std::vector<vec3> rootsOnSkin(const SourceStrands& source, const Surface& surface) {
    std::vector<vec3> roots(source.strands.count());
    parallelFor(roots.size(), [&](std::size_t i) {
        roots[i] = surface.tree().closest(source.strands.strand(i)[0]).value_or(TrianglePoint()).position;
    });
    return roots;
}

void followSource(GuideStyle& style, const std::shared_ptr<const SourceStrands>& source, int requested) {
    const std::size_t strands = source->strands.count(), inFile = source->set->guides.strands.count();
    const bool takesGuides = requested == 0 && inFile > 0;
    const std::size_t firstChoice = takesGuides ? strands : 0, choices = takesGuides ? inFile : strands;
    const int count = takesGuides ? int(std::min<std::size_t>(inFile, Guides::mostGuides))
                                  : guideCountFor(requested, strands);
    const std::shared_ptr<const Surface> surface = style.surface;
    double lengths = 0;
    for (std::size_t i = 0; std::cmp_less(i, count); ++i) {
        // Choose one strand at random from each of `count` equal runs. A fixed stride could alias with a
        // pattern that the file repeats.
        const std::size_t first = i * choices / count;
        const auto chosen =
            uint32_t(firstChoice + first + glsl::hashBits(uint32_t(i)) % ((i + 1) * choices / count - first));
        const Root root = fileRoot(*source, chosen);
        style.roots.push_back(
            surface
                ? rootAt(*surface, surface->tree().closest(root.position).value_or(TrianglePoint()), root.id)
                : root);
        lengths += pathLength(pathOf(curveOf(*source, chosen), root.position));
    }
    style.length = std::max(float(lengths / std::max(count, 1)), 1e-6f);

    // Built on first use, since most imported grooms never search for a strand by position.
    const auto search = std::make_shared<Lazy<NearestPoints>>();
    const auto strandNear = [source, surface, search](vec3 point) {
        return search
            ->get([&] {
                if (surface)
                    return NearestPoints(rootsOnSkin(*source, *surface));
                std::vector<vec3> roots(source->strands.count());
                for (std::size_t i = 0; i < roots.size(); ++i)
                    roots[i] = source->strands.strand(i)[0];
                return NearestPoints(std::move(roots));
            })
            .nearest(point);
    };
    style.shape = [source, surface, strandNear, obstacles = style.obstacles](
                      Guides& guides, std::size_t i, const Root& root, const GuideScales& scales) {
        std::vector<vec4> path =
            pathOf(curveOf(*source, surface ? strandNear(root.position) : root.triangle), root.position);
        const float length = std::max(pathLength(path) * scales.length, 1e-9f);
        const vec3 heading(path[path.size() / 2] - path[0]);
        // The root of a strand that is shown as it is has no normal, so that comes from the distance grid.
        const vec3 outward = surface ? root.normal : vec3(obstacles->kernel().nearestObstacle(root.position));
        guides.setShape(i, path, length, glm::cross(outward, heading));
    };
    if (!surface)
        style.rootNear = [source, strandNear](vec3 point) { return fileRoot(*source, strandNear(point)); };
}

} // namespace coif
