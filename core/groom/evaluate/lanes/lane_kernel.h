// Evaluates `laneCount` points of a strand at once. Include it straight after lanes.h, under the same rules.

using Starts = simd::StrandKernel::Starts;
using Strand = simd::StrandKernel::Strand;

/// The shaders' functions, with members in place of the buffers that they read.
struct LaneKernel {
    const ObstacleLayout& obstacles;
    const float* gridDistances;
    const StrandShape& shape;
    const float* curveRows;
    const uint* stackWords;
    const float* stackCurves;

    SHARED uint posedLines() const { return lineMask; }
    SHARED Real curveKey(Whole index) const { return Real(gathered(stackCurves, index.lanes)); }
    SHARED float rootW(int start) const {
        return curveRows[8 * std::size_t(start) + 3 * std::size_t(shape.guidePoints)];
    }

    SHARED Real gridAt(Whole i) const { return Real(gathered(gridDistances, i.lanes)); }

    SHARED vec4 gridSquare(Whole i, int row) const {
        const auto [a, b] = gatheredPairs(gridDistances, i.lanes);
        const auto [c, d] = gatheredPairs(gridDistances + row, i.lanes);
        return {Real(a), Real(b), Real(c), Real(d)};
    }

    SHARED vec4 rampKey(Whole index) const {
        const auto [a, b] = gatheredPairs(&shape.ramps[0].x, (index * 4).lanes);
        const auto [c, d] = gatheredPairs(&shape.ramps[0].z, (index * 4).lanes);
        return {Real(a), Real(b), Real(c), Real(d)};
    }

    SHARED vec4 fourRows(const float* rows, Whole index, int after) const {
        const std::size_t row = shape.guidePoints;
        const RowReader read(index.lanes, after);
        return {Real(read(rows)), Real(read(rows + row)), Real(read(rows + 2 * row)),
                Real(read(rows + 3 * row))};
    }
    SHARED vec4 curvePosition(int start, Whole index, int after) const {
        return fourRows(curveRows + 8 * std::size_t(start), index, after);
    }
    SHARED vec4 curveFrame(int start, Whole index, int after) const {
        return fourRows(curveRows + 8 * std::size_t(start) + 4 * std::size_t(shape.guidePoints), index,
                        after);
    }

    // clang-format off
#include "core/groom/kernel/turns.glsl"
#include "core/groom/kernel/distances.glsl"
#include "core/groom/kernel/blend.glsl"
#include "core/groom/kernel/stack_use.glsl"
#include "core/groom/kernel/curl_detail.glsl"
#include "core/groom/kernel/stack_point.glsl"
#include "core/groom/kernel/strand_point.glsl"
    // clang-format on
};

void writeStrands(const StrandJob& job, std::span<const StrandRecord> records, uint slot, glm::vec3* points) {
    simd::StrandKernel kernel = job.kernel;
    LaneKernel lanes{kernel.obstacles, kernel.gridDistances, kernel.shape,
                     job.curveRows,    kernel.stackWords,    kernel.stackCurves};
    const int segments = job.segments;
    const int vectors = (segments + laneCount - 1) / laneCount;

    // Each of the three loops below is a long chain of dependent instructions for one strand. Running each
    // loop over a batch of strands lets the processor overlap the chains.
    constexpr std::size_t mostVectors = std::max(32, 256 / laneCount);
    static_assert(mostVectors * laneCount >= limits::grownSegments);
    std::array<Strand, mostVectors> strands;
    std::array<LaneKernel::UncollidedPoint, mostVectors> loose;
    while (!records.empty()) {
        const std::size_t batch = std::min(mostVectors / std::size_t(vectors), records.size());
        for (std::size_t s = 0; s < batch; ++s)
            strands[s] = kernel.prepareStrand(records[s], slot++);
        for (std::size_t s = 0, i = 0; s < batch; ++s) {
            if (kernel.needsFullPath(strands[s])) {
                for (int k = 0; k < segments; k += laneCount)
                    loose[i++] = lanes.pointOfStrand(strands[s], Real(loaded(job.fractions + k)), true);
            } else {
                for (int k = 0; k < segments; k += laneCount)
                    loose[i++] = lanes.pointOfStrand(strands[s], Real(loaded(job.fractions + k)), false);
            }
        }
        for (std::size_t s = 0, i = 0; s < batch; ++s, points += segments + 1) {
            points[0] = kernel.rootOfStrand(strands[s]);
            for (int k = 0; k < segments; k += laneCount) {
                const vec3 each = lanes.collidedPosition(loose[i++]);
                storePoints(each.x.lanes, each.y.lanes, each.z.lanes, std::min(segments - k, +laneCount),
                            &points[1 + k].x);
            }
        }
        records = records.subspan(batch);
    }
}
