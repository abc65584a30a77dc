#include "core/groom/evaluate.h"

#include "core/base/parallel.h"
#include "core/groom/geometry.h"
#include "core/groom/lanes/strand_writer.h"
#include "core/groom/shape.h"

#include <glm/matrix.hpp>

#ifdef Q_OS_LINUX
#include <sys/mman.h>
#endif

namespace coif {
namespace {

using glsl::simd::StrandKernel;

/// Touching fresh memory a small page at a time is a sixth of an evaluation. This is only a hint.
template <class T>
void preferHugePages([[maybe_unused]] BulkVector<T>& values) {
#ifdef Q_OS_LINUX
    constexpr std::size_t hugePage = 2 << 20;
    void* start = values.data();
    std::size_t bytes = values.size() * sizeof(T);
    if (std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes - bytes % hugePage, MADV_HUGEPAGE);
#endif
}

/// The guides in their pose, then the clumps' centre lines: what the GPU's follow pass computes first.
std::vector<CurvePoint> curvesOf(const GrownGroom& groom, StrandKernel kernel) {
    const std::vector<StrandRecord>& clumps = groom.geometry->binding->clumps;
    const std::size_t guides = groom.guideCount();
    const uint32_t points = kernel.shape.guidePoints;
    std::vector<CurvePoint> curves = groom.geometry->guides->points;
    curves.resize((guides + clumps.size()) * points);
    kernel.curves = curves.data();
    if (kernel.motion)
        parallelFor(guides, [&](std::size_t i) {
            kernel.poseGuide(uint32_t(i), groom.geometry->guides->restRoot(i));
        });
    parallelFor(clumps.size(), [&](std::size_t i) {
        for (uint32_t k = 0; k < points; ++k)
            curves[(guides + i) * points + k] = kernel.clumpPoint(clumps[i], k);
    });
    return curves;
}

/// Calls visit(kernel, index, record) for every strand, on all cores.
template <class Visit>
void forEachStrand(const GrownGroom& groom, const StrandKernel& kernel, const Progress& progress,
                   const Visit& visit) {
    const Chunked<StrandRecord>& records = groom.geometry->binding->strands;
    parallelFor(records.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        StrandKernel local = kernel;
        std::size_t index = records.chunkStart(c);
        for (const StrandRecord& record : records.chunk(c))
            visit(local, index++, record);
    });
}

Strands evaluateGrown(const GrownGroom& groom, StrandKernel kernel, std::span<const CurvePoint> curves,
                      const Progress& progress) {
    const StrandWriter writer(kernel, curves, groom.fields.segments);
    std::vector<float> widthsMm(groom.fields.segments + 1);
    for (std::size_t k = 0; k < widthsMm.size(); ++k)
        widthsMm[k] = 1e3f * kernel.unpaintedWidth(float(k) / float(groom.fields.segments));
    Strands strands;
    strands.offsets.resize(groom.strandCount() + 1);
    strands.points.resize(groom.pointCount());
    strands.widthsMm.resize(groom.pointCount());
    preferHugePages(strands.points);
    preferHugePages(strands.widthsMm);

    const Chunked<StrandRecord>& records = groom.geometry->binding->strands;
    parallelFor(records.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        std::size_t index = records.chunkStart(c);
        writer.write(records.chunk(c), strands.points.data() + index * widthsMm.size());
        for (const StrandRecord& record : records.chunk(c)) {
            std::ranges::transform(
                widthsMm, &strands.widthsMm[index * widthsMm.size()],
                [scale = kernel.widthScaleOf(record)](float width) { return scale * width; });
            ++index;
            strands.offsets[index] = uint32_t(index * widthsMm.size());
        }
    });
    return strands;
}

Strands evaluateImported(const GrownGroom& groom, const StrandKernel& kernel, const Progress& progress) {
    Strands strands = groom.geometry->source->strands;
    const bool keepWidths = usesSourceWidths(groom);
    const bool isCombed = groom.geometry->guides != groom.geometry->unsculpted;
    strands.widthsMm.resize(strands.points.size());
    forEachStrand(
        groom, kernel, progress, [&](StrandKernel& local, std::size_t index, const StrandRecord& record) {
            thread_local std::vector<float> fractions;
            arcFractions(strands.strand(index), fractions);
            for (std::size_t k = 0, i = strands.offsets[index]; k < fractions.size(); ++k, ++i) {
                if (local.motion || isCombed)
                    strands.points[i] = local.importedPoint(record, strands.points[i], fractions[k]);
                if (!keepWidths)
                    strands.widthsMm[i] = 1e3f * local.strandWidth(record, fractions[k]);
            }
        });
    return strands;
}

Strands evaluate(const GrownGroom& groom, const GuideMotion* motion, const mat4& transform,
                 const Progress& progress) {
    const glsl::ObstacleKernel obstacles = groom.geometry->obstacles->kernel();
    StrandKernel kernel{obstacles.obstacles, obstacles.gridDistances, strandShape(groom),
                        groom.geometry->guides->points.data(), motion};
    std::vector<CurvePoint> curves = curvesOf(groom, kernel);
    kernel.curves = curves.data();
    kernel.restGuides = groom.geometry->unsculpted->points.data();
    Strands strands = groom.geometry->source ? evaluateImported(groom, kernel, progress)
                                             : evaluateGrown(groom, kernel, curves, progress);
    if (transform != mat4(1))
        parallelFor(strands.points.size(),
                    [&](std::size_t i) { strands.points[i] = transformPoint(transform, strands.points[i]); });
    return strands;
}

} // namespace

Strands evaluateAtRest(const GrownGroom& groom, const Progress& progress) {
    return evaluate(groom, nullptr, groom.toEntity, progress);
}

Strands evaluateInPose(const GrownGroom& groom, const ScenePose& pose, const Progress& progress) {
    const auto found = pose.grooms.find(groom.id);
    const bool moves = groom.fields.simulate && found != pose.grooms.end() &&
                       found->second.size() == groom.geometry->guides->points.size();
    return evaluate(groom, moves ? found->second.data() : nullptr, groom.toWorld, progress);
}

} // namespace coif
