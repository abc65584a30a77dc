#include "core/groom/evaluate/lanes/strand_writer.h"

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/base/vector_set.h"

#include <algorithm>
#include <array>

namespace coif {
namespace {

using glsl::simd::StrandKernel;

constexpr std::size_t widestVector = 16;

/// Evaluates one point at a time.
void writeStrandsBaseline(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                          vec3* points) {
    StrandKernel kernel = job.kernel;
    // Shape and collision are two short loops, so that the processor can overlap several iterations of each.
    // A single long loop would stall on its own loads.
    std::array<StrandKernel::UncollidedPoint, limits::grownSegments> loose;
    for (const StrandRecord& record : records) {
        const StrandKernel::Strand strand = kernel.prepareStrand(record, slot++);
        if (kernel.needsFullPath(strand)) {
            for (int k = 0; k < job.segments; ++k)
                loose[k] = kernel.pointOfStrand(strand, job.fractions[k], true);
        } else {
            for (int k = 0; k < job.segments; ++k)
                loose[k] = kernel.pointOfStrand(strand, job.fractions[k], false);
        }
        *points++ = kernel.rootOfStrand(strand);
        for (int k = 0; k < job.segments; ++k)
            *points++ = kernel.collidedPosition(loose[k]);
    }
}

/// Transposes the curves into StrandJob::curveRows. Returns the start of the rows within `storage`, aligned
/// to a cache line.
const float* fillRows(BulkVector<float>& storage, std::span<const CurvePoint> curves, std::size_t points) {
    // Padded, because a vector may be loaded from any point of a row and then reads past the row's end.
    const std::size_t floats = 8 * curves.size() + 2 * widestVector;
    storage.resize(floats + widestVector);
    void* start = storage.data();
    std::size_t room = storage.size() * sizeof(float);
    auto* rows =
        static_cast<float*>(std::align(widestVector * sizeof(float), floats * sizeof(float), start, room));
    parallelFor(curves.size() / points, [&](std::size_t curve) {
        float* own = rows + 8 * points * curve;
        for (std::size_t k = 0; k < points; ++k) {
            const CurvePoint& point = curves[curve * points + k];
            for (int axis = 0; axis < 4; ++axis) {
                own[axis * points + k] = point.position[axis];
                own[(4 + axis) * points + k] = point.frame[axis];
            }
        }
    });
    std::fill(rows + 8 * curves.size(), rows + floats, 0.0f);
    return rows;
}

} // namespace

StrandWriter::StrandWriter(const StrandKernel& kernel, std::span<const CurvePoint> curves)
    : m_fractions(kernel.shape.segments + widestVector, 1.0f),
      m_job{kernel, int(kernel.shape.segments), m_fractions.data()}, m_write(writeStrandsBaseline) {
    const int segments = m_job.segments;
    for (int k = 0; k < segments; ++k)
        m_fractions[k] = glsl::shareOfLength(float(k + 1) / float(segments), kernel.shape.rootCrowding);
    const VectorSet set = vectorSet();
    if (set == VectorSet::Baseline)
        return;
    m_job.curveRows = fillRows(m_curveRows, curves, kernel.shape.guidePoints);
#if defined(Q_PROCESSOR_ARM_64)
    m_write = writeStrandsNeon;
#elif defined(Q_PROCESSOR_X86_64)
    // Strands of eight segments or fewer, such as fur, would leave half or more of AVX-512's lanes idle.
    m_write = set == VectorSet::Avx512 && segments > 8 ? writeStrandsAvx512 : writeStrandsAvx2;
#endif
}

} // namespace coif
