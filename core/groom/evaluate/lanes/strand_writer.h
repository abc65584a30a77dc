#pragma once

#include "core/groom/curves/strands.h"
#include "core/groom/kernel/strand_kernel.h"

namespace coif {

/// What a kernel needs to write the points of grown strands.
struct StrandJob {
    glsl::simd::StrandKernel kernel;
    int segments = 0;
    /// The u of each point after the root, padded with 1s so that the widest vector can be loaded from any of
    /// them.
    const float* fractions = nullptr;
    /// The kernel's curves, transposed for SIMD lookups. Each curve is eight rows, one for each float of a
    /// CurvePoint, and each row has a value for each of the curve's points.
    const float* curveRows = nullptr;
};

/// Evaluates grown strands on the processor's widest vectors. write() may be called from several threads at
/// once.
class StrandWriter {
public:
    /// The buffers that `kernel` points to must outlive the writer.
    StrandWriter(const glsl::simd::StrandKernel& kernel, std::span<const CurvePoint> curves);
    Q_DISABLE_COPY_MOVE(StrandWriter)

    /// Writes the points of each record, one strand after another. `slot` is that of the first.
    void write(std::span<const StrandRecord> records, uint32_t slot, vec3* points) const {
        m_write(m_job, records, slot, points);
    }

private:
    std::vector<float> m_fractions;
    BulkVector<float> m_curveRows;
    StrandJob m_job;
    void (*m_write)(const StrandJob&, std::span<const StrandRecord>, uint32_t, vec3*) = nullptr;
};

/// Call each of these only on a processor that supports its VectorSet.
void writeStrandsNeon(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                      vec3* points);
void writeStrandsAvx2(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                      vec3* points);
void writeStrandsAvx512(const StrandJob& job, std::span<const StrandRecord> records, uint32_t slot,
                        vec3* points);

} // namespace coif
