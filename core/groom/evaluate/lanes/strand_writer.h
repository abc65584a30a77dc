#pragma once

#include "core/groom/curves/strands.h"
#include "core/groom/kernel/strand_kernel.h"

namespace coif {

/// What a kernel needs to write the points of grown strands.
struct StrandJob {
    glsl::simd::StrandKernel kernel;
    int segments = 0;
    /// The u of each point after the root, and then 1 up to a whole number of the widest vector.
    const float* fractions = nullptr;
    /// The kernel's curves, for vectors to look points up in. Each is a row of its points for each of the
    /// eight floats of a CurvePoint.
    const float* curveRows = nullptr;
};

/// Evaluates grown strands on the processor's widest vectors. Any thread may write with it.
class StrandWriter {
public:
    /// The kernel's buffers must outlive it.
    StrandWriter(const glsl::simd::StrandKernel& kernel, std::span<const CurvePoint> curves, int segments);
    Q_DISABLE_COPY_MOVE(StrandWriter)

    /// The points of each strand in turn.
    void write(std::span<const StrandRecord> records, vec3* points) const { m_write(m_job, records, points); }

private:
    std::vector<float> m_fractions;
    BulkVector<float> m_curveRows;
    StrandJob m_job;
    void (*m_write)(const StrandJob&, std::span<const StrandRecord>, vec3*) = nullptr;
};

/// Each of these runs only on a machine that has its VectorSet.
void writeStrandsAvx2(const StrandJob& job, std::span<const StrandRecord> records, vec3* points);
void writeStrandsAvx512(const StrandJob& job, std::span<const StrandRecord> records, vec3* points);

} // namespace coif
