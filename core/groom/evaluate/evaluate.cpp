#include "core/groom/evaluate/evaluate.h"

#include "core/base/parallel.h"
#include "core/groom/evaluate/fibre_lengths.h"
#include "core/groom/evaluate/lanes/strand_writer.h"
#include "core/groom/evaluate/posed_groom.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/grown/shape.h"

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

/// The caller must still set the kernel's `curves`.
StrandKernel kernelOf(const GrownGroom& groom, const PosedGroom& posed) {
    const glsl::ObstacleKernel obstacles = posed.obstacles.kernel();
    return {obstacles.obstacles, obstacles.gridDistances, strandShape(groom),
            groom.geometry->guides->points.data()};
}

/// The guides in their pose, then the clumps' centre lines: what the GPU's follow pass computes first.
std::vector<CurvePoint> curvesOf(const PosedGroom& posed, StrandKernel kernel) {
    const std::vector<StrandRecord>& clumps = posed.clumps;
    const std::size_t guides = posed.roots.size();
    const uint32_t points = kernel.shape.guidePoints;
    std::vector<CurvePoint> curves = posed.guides;
    curves.resize((guides + clumps.size()) * points);
    kernel.curves = curves.data();
    parallelFor(clumps.size(), [&](std::size_t i) {
        for (uint32_t k = 0; k < points; ++k)
            curves[(guides + i) * points + k] = kernel.clumpPoint(clumps[i], k);
    });
    return curves;
}

/// Calls visit(kernel, index, record) for every strand, on all cores.
template <class Visit>
void forEachStrand(const Chunked<StrandRecord>& records, const StrandKernel& kernel, const Progress& progress,
                   const Visit& visit) {
    parallelFor(records.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        StrandKernel local = kernel;
        std::size_t index = records.chunkStart(c);
        for (const StrandRecord& record : records.chunk(c))
            visit(local, index++, record);
    });
}

Strands evaluateGrown(const GrownGroom& groom, const Chunked<StrandRecord>& records, StrandKernel kernel,
                      std::span<const CurvePoint> curves, const Progress& progress) {
    const StrandWriter writer(kernel, curves, groom.fields.segments);
    std::vector<float> widthsMm(groom.fields.segments + 1);
    for (std::size_t k = 0; k < widthsMm.size(); ++k)
        widthsMm[k] = 1e3f * kernel.unpaintedWidth(float(k) / float(groom.fields.segments));
    Strands strands;
    strands.offsets.resize(groom.strandCount() + 1);
    strands.points.resize(groom.pointCount());
    strands.widthsMm.resize(groom.pointCount());

    parallelFor(records.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        std::size_t index = records.chunkStart(c);
        const std::size_t first = index * widthsMm.size(), count = records.chunk(c).size() * widthsMm.size();
        populate(std::span(strands.points).subspan(first, count));
        populate(std::span(strands.widthsMm).subspan(first, count));
        writer.write(records.chunk(c), strands.points.data() + first);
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

Strands evaluateImported(const GrownGroom& groom, const PosedGroom& posed, const StrandKernel& kernel,
                         const Progress& progress) {
    Strands strands = groom.geometry->source->strands;
    const bool keepWidths = usesSourceWidths(groom);
    const bool hasMoved = posed.hasMoved || groom.geometry->guides != groom.geometry->unsculpted;
    strands.widthsMm.resize(strands.points.size());
    forEachStrand(posed.strands, kernel, progress,
                  [&](StrandKernel& local, std::size_t index, const StrandRecord& record) {
                      thread_local std::vector<float> fractions;
                      arcFractions(strands.strand(index), fractions);
                      const vec3 root = strands.strand(index)[0];
                      const uvec3 guides = guidesOf(record);
                      const vec4 turn =
                          local.blendedTurn(record.weights, posed.roots[guides.x].turn,
                                            posed.roots[guides.y].turn, posed.roots[guides.z].turn);
                      for (std::size_t k = 0, i = strands.offsets[index]; k < fractions.size(); ++k, ++i) {
                          if (hasMoved)
                              strands.points[i] =
                                  local.importedPoint(record, root, strands.points[i], fractions[k], turn);
                          if (!keepWidths)
                              strands.widthsMm[i] = 1e3f * local.strandWidth(record, fractions[k]);
                      }
                  });
    return strands;
}

Strands evaluate(const GrownGroom& groom, const ScenePose* pose, const Progress& progress) {
    const PosedGroom posed(groom, pose, progress);
    StrandKernel kernel = kernelOf(groom, posed);
    std::vector<CurvePoint> curves = curvesOf(posed, kernel);
    kernel.curves = curves.data();
    kernel.restGuides = groom.geometry->unsculpted->points.data();
    Strands strands = groom.geometry->source ? evaluateImported(groom, posed, kernel, progress)
                                             : evaluateGrown(groom, posed.strands, kernel, curves, progress);
    if (posed.isSimulated && !groom.geometry->source)
        keepFibreLengths(strands, posed.strands, *groom.geometry->binding, kernel,
                         restLengthsOf(groom, progress), progress);
    if (const mat4& transform = pose ? groom.toWorld : groom.toEntity; transform != mat4(1))
        parallelFor(strands.points.size(),
                    [&](std::size_t i) { strands.points[i] = transformPoint(transform, strands.points[i]); });
    return strands;
}

} // namespace

Strands evaluateAtRest(const GrownGroom& groom, const Progress& progress) {
    return evaluate(groom, nullptr, progress);
}

Strands evaluateInPose(const GrownGroom& groom, const ScenePose& pose, const Progress& progress) {
    return evaluate(groom, &pose, progress);
}

std::vector<float> restLengthsOf(const GrownGroom& groom, const Progress& progress) {
    const PosedGroom posed(groom, nullptr, progress);
    StrandKernel kernel = kernelOf(groom, posed);
    std::vector<CurvePoint> curves = curvesOf(posed, kernel);
    kernel.curves = curves.data();
    const StrandWriter writer(kernel, curves, groom.fields.segments);
    const Binding& binding = *groom.geometry->binding;
    const std::size_t each = std::size_t(groom.fields.segments) + 1;
    std::vector<float> lengths(binding.slotCount);
    parallelFor(binding.strands.chunkCount(), [&](std::size_t c) {
        progress.throwIfCancelled();
        const std::span<const StrandRecord> records = binding.strands.chunk(c);
        BulkVector<vec3> points(records.size() * each);
        writer.write(records, points.data());
        for (std::size_t i = 0; i < records.size(); ++i)
            lengths[binding.chunkSlots[c] + i] = lengthAlong(std::span(points).subspan(i * each, each));
    });
    return lengths;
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
