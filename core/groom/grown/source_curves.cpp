#include "core/groom/grown/source_curves.h"

#include "core/base/parallel.h"

namespace coif {

std::vector<CurvePoint> restCurvesOfSource(const GroomGeometry& geometry) {
    const std::span<const Root> centres = geometry.binding->binder->roots();
    Guides lines(centres.size(), int(geometry.unsculpted->pointsPerGuide) - 1);
    lines.length = geometry.unsculpted->length;
    parallelFor(centres.size(), [&](std::size_t i) {
        std::vector<vec4> path;
        for (const vec3 point : geometry.source->strands.strand(centres[i].triangle))
            path.emplace_back(point, 1);
        lines.setShape(i, path, std::max(pathLength(path), 1e-9f), vec3(1, 0, 0));
        float& atRoot = lines.guide(i)[0].position.w;
        atRoot = glsl::lengthRatioOfGuide(atRoot) * glsl::clumpRatioUnit;
    });
    std::vector<CurvePoint> curves = geometry.unsculpted->points;
    curves.insert(curves.end(), lines.points.begin(), lines.points.end());
    return curves;
}

} // namespace coif
