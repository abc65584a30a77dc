#include "core/groom/evaluate/fibre_lengths.h"

#include "core/base/parallel.h"
#include "core/groom/kernel/strand_kernel.h"

namespace coif {
namespace glsl::simd {
namespace {

struct FibreKernel {
    ObstacleLayout obstacles;
    const float* gridDistances;
    glm::vec3* points;

    vec3 pointAt(uint i) const { return points[i]; }
    void movePoint(uint i, vec3 to) const { points[i] = to; }

#include "core/groom/kernel/obstacles.glsl"
// It calls the above.
#include "core/groom/kernel/fibre_length.glsl"
};

} // namespace
} // namespace glsl::simd

void keepFibreLengths(Strands& strands, const Strands& rest, const Obstacles& obstacles,
                      const Progress& progress) {
    glsl::simd::FibreKernel kernel{obstacles.kernel().obstacles, obstacles.kernel().gridDistances,
                                   strands.points.data()};
    parallelFor(strands.count(), [&](std::size_t i) {
        progress.throwIfCancelled();
        const std::span<const vec3> points = rest.strand(i);
        float metres = 0;
        for (std::size_t k = 1; k < points.size(); ++k)
            metres += glm::distance(points[k - 1], points[k]);
        kernel.keepLength(strands.offsets[i], uint32_t(points.size()), metres, fibreLengthTolerance);
    });
}

} // namespace coif
