#include "core/groom/evaluate/evaluate.h"

#include "core/base/parallel.h"
#include "core/groom/evaluate/fibre_lengths.h"
#include "core/groom/evaluate/imported_strands.h"
#include "core/groom/evaluate/lanes/strand_writer.h"
#include "core/groom/evaluate/posed_groom.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"
#include "core/groom/grown/stack.h"

#include <glm/matrix.hpp>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace coif {
namespace {

using glsl::simd::StrandKernel;

/// Asks the system to map the pages of `values` at once, since faulting them in one at a time takes 1.5 times
/// as long. This is only a hint, which Linux before 5.14 ignores.
template <class T>
void populate([[maybe_unused]] std::span<T> values) {
#ifdef Q_OS_LINUX
    constexpr std::size_t page = 4096;
    constexpr int populateWrite = 23; // MADV_POPULATE_WRITE, which older C libraries do not name.
    void* start = values.data();
    std::size_t bytes = values.size_bytes();
    if (std::align(page, page, start, bytes))
        madvise(start, bytes - bytes % page, populateWrite);
#endif
}

/// The strand kernel for a groom in one pose, with the buffers that it reads.
class PosedKernel {
public:
    PosedKernel(const GrownGroom& groom, const PosedGroom& posed)
        : m_stackCurves(stackCurvesOf(groom)),
          m_curves((posed.roots.size() + posed.clumps.size()) * groom.geometry->guides->pointsPerGuide),
          m_kernel{.obstacles = posed.obstacles.kernel().obstacles,
                   .gridDistances = posed.obstacles.kernel().gridDistances,
                   .shape = strandShape(groom),
                   .motion = posed.motion,
                   .curves = m_curves.data(),
                   .stackWords = groom.stackColumns->words.data(),
                   .stackCurves = m_stackCurves.data()} {
        std::ranges::copy(posed.guides, m_curves.begin());
    }
    Q_DISABLE_COPY_MOVE(PosedKernel)

    const StrandKernel& kernel() const { return m_kernel; }

    /// Computes the centre lines of the clumps of grown strands, as the GPU's follow pass does first, and
    /// returns a writer of those strands.
    StrandWriter writerFor(const PosedGroom& posed) {
        const uint32_t points = m_kernel.shape.guidePoints;
        parallelFor(posed.clumps.size(), [&](std::size_t i) {
            for (uint32_t k = 0; k < points; ++k)
                m_curves[(posed.roots.size() + i) * points + k] =
                    m_kernel.clumpPoint(posed.clumps[i], uint32_t(i), k);
        });
        return {m_kernel, m_curves};
    }

private:
    std::vector<float> m_stackCurves;
    std::vector<CurvePoint> m_curves; ///< The guides in their pose, then the clumps' centre lines.
    StrandKernel m_kernel;
};

/// Writes the widths of grown strands, in millimetres.
class WidthWriter {
public:
    explicit WidthWriter(const StrandKernel& kernel) : m_kernel(kernel) {
        for (uint32_t k = 0; k <= kernel.shape.segments; ++k) {
            m_shares.push_back(
                glsl::shareOfLength(float(k) / float(kernel.shape.segments), kernel.shape.rootCrowding));
            m_unpaintedMm.push_back(1e3f * m_kernel.unpaintedWidth(m_shares.back()));
        }
    }

    void write(const StrandRecord& record, uint32_t slot, float* widthsMm) {
        const glsl::StackSubject subject = m_kernel.subjectOf(record, slot);
        const StrandKernel::StackSummary summary = m_kernel.summaryOf(subject);
        const bool variesAlong = m_kernel.widthVariesAlong(summary);
        const float scale = m_kernel.widthScaleOf(record) * (variesAlong ? 1 : summary.widthFactor);
        std::ranges::transform(m_unpaintedMm, widthsMm, [scale](float width) { return scale * width; });
        for (std::size_t k = 0; variesAlong && k < m_shares.size(); ++k)
            widthsMm[k] *= m_kernel.stackWidthFactor(subject, summary, m_shares[k]);
    }

private:
    StrandKernel m_kernel;
    std::vector<float> m_shares;
    std::vector<float> m_unpaintedMm;
};

Strands evaluateGrown(const GrownGroom& groom, const PosedGroom& posed, PosedKernel& kernel,
                      const Progress& progress) {
    const StrandWriter writer = kernel.writerFor(posed);
    const Binding& binding = *groom.geometry->binding;
    const Chunked<StrandRecord>& records = posed.strands;
    const std::size_t each = std::size_t(groom.fields.segments) + 1;
    Strands strands;
    strands.offsets.resize(groom.strandCount() + 1);
    strands.points.resize(groom.pointCount());
    strands.widthsMm.resize(groom.pointCount());

    parallelFor(records.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        std::size_t index = records.chunkStart(c);
        const std::size_t first = index * each, count = records.chunk(c).size() * each;
        populate(std::span(strands.points).subspan(first, count));
        populate(std::span(strands.widthsMm).subspan(first, count));
        uint32_t slot = binding.chunkSlots[c];
        writer.write(records.chunk(c), slot, strands.points.data() + first);
        WidthWriter widths(kernel.kernel());
        for (const StrandRecord& record : records.chunk(c)) {
            widths.write(record, slot++, &strands.widthsMm[index * each]);
            ++index;
            strands.offsets[index] = uint32_t(index * each);
        }
    });
    return strands;
}

Strands evaluateInGroomSpace(const GrownGroom& groom, const ScenePose* pose, const Progress& progress) {
    const PosedGroom posed(groom, pose, progress);
    PosedKernel kernel(groom, posed);
    Strands strands = groom.geometry->source ? evaluateImported(groom, posed, kernel.kernel(), progress)
                                             : evaluateGrown(groom, posed, kernel, progress);
    if (posed.motion)
        keepFibreLengths(strands, evaluateInGroomSpace(groom, nullptr, progress), posed.obstacles, progress);
    return strands;
}

/// As transformPoint() for each, with the same rounding.
void transformAll(std::span<vec3> points, const mat4& transform) {
    constexpr std::size_t run = 4096;
    parallelFor((points.size() + run - 1) / run, [&](std::size_t r) {
        using Column = glsl::simd::vec4;
        const Column x = transform[0], y = transform[1], z = transform[2], w = transform[3];
        for (vec3& point : points.subspan(r * run, std::min(run, points.size() - r * run)))
            point = glsl::simd::vec3((x * point.x + y * point.y) + (z * point.z + w));
    });
}

Strands evaluate(const GrownGroom& groom, const ScenePose* pose, const Progress& progress) {
    Strands strands = evaluateInGroomSpace(groom, pose, progress);
    if (const mat4& transform = pose ? groom.toWorld : groom.toEntity; transform != mat4(1))
        transformAll(strands.points, transform);
    return strands;
}

} // namespace

Strands evaluateAtRest(const GrownGroom& groom, const Progress& progress) {
    return evaluate(groom, nullptr, progress);
}

Strands evaluateInPose(const GrownGroom& groom, const ScenePose& pose, const Progress& progress) {
    return evaluate(groom, &pose, progress);
}

Strands evaluateGuides(const GrownGroom& groom, const ScenePose* pose) {
    const Guides& guides = *groom.geometry->guides;
    Strands strands;
    for (const CurvePoint& point : posedGuides(groom, pose))
        strands.points.push_back(transformPoint(pose ? groom.toWorld : groom.toEntity, vec3(point.position)));
    for (uint32_t i = 1; i <= guides.count(); ++i)
        strands.offsets.push_back(i * guides.pointsPerGuide);
    return strands;
}

} // namespace coif
