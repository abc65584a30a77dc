#include "core/base/parallel.h"
#include "core/groom/evaluate.h"
#include "core/groom/geometry.h"
#include "core/groom/shape.h"
#include "core/groom/shared/strand_kernel.h"

#include <glm/matrix.hpp>

namespace coif {

Strands evaluateGuides(const GrownGroom& groom, const ScenePose* pose) {
    const Guides& guides = *groom.geometry->guides;
    std::vector<CurvePoint> curves = guides.points;
    if (pose && groom.fields.simulate && pose->grooms.contains(groom.id) &&
        pose->grooms.at(groom.id).size() == curves.size()) {
        glsl::simd::StrandKernel kernel{
            {}, nullptr, strandShape(groom), guides.points.data(), pose->grooms.at(groom.id).data()};
        kernel.curves = curves.data();
        parallelFor(guides.count(), [&](std::size_t i) {
            kernel.poseGuide(uint32_t(i), groom.geometry->guides->restRoot(i));
        });
    }
    Strands strands;
    for (const CurvePoint& point : curves)
        strands.points.push_back(transformPoint(pose ? groom.toWorld : groom.toEntity, vec3(point.position)));
    for (uint32_t i = 1; i <= guides.count(); ++i)
        strands.offsets.push_back(i * guides.pointsPerGuide);
    return strands;
}

} // namespace coif
