#include "core/groom/evaluate/fibre_lengths.h"

#include "core/base/parallel.h"

namespace coif {
namespace glsl::simd {
namespace {

struct FibreKernel : StrandKernel {
#include "core/groom/kernel/fibre_length.glsl"
};

} // namespace
} // namespace glsl::simd

void keepFibreLengths(Strands& strands, const Chunked<StrandRecord>& records, const Binding& binding,
                      const glsl::simd::StrandKernel& kernel, std::span<const float> restLengths,
                      const Progress& progress) {
    parallelFor(records.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        glsl::simd::FibreKernel local{kernel};
        for (std::size_t i = 0; i < records.chunk(c).size(); ++i) {
            const std::size_t index = records.chunkStart(c) + i;
            const float metres = lengthAlong(strands.strand(index));
            const float restMetres = restLengths[binding.chunkSlots[c] + i];
            if (local.lengthError(metres, restMetres) == 0)
                continue;
            const int segments = int(strands.strand(index).size()) - 1;
            const auto strand = local.prepareStrand(records.chunk(c)[i], binding.chunkSlots[c] + uint32_t(i));
            const auto fit = local.fitFibre(strand, metres, restMetres);
            for (int k = 1; k <= segments; ++k)
                strands.points[strands.offsets[index] + k] = local.fittedPoint(
                    strand, fit, glsl::shareOfLength(float(k) / float(segments), local.shape.rootCrowding));
        }
    });
}

float lengthAlong(std::span<const vec3> points) {
    float metres = 0;
    for (std::size_t k = 1; k < points.size(); ++k)
        metres += glm::distance(points[k - 1], points[k]);
    return metres;
}

} // namespace coif
