#pragma once

#include "render/common/shader_types.h"
#include "render/device/recorder.h"

#include <span>
#include <vector>

namespace coif {

namespace glsl {
#include "render/common/run_types.glsl"
}

/// Rounded up to whole blocks.
constexpr std::size_t paddedPoints(std::size_t points) {
    return (points + glsl::blockPoints - 1) / glsl::blockPoints * glsl::blockPoints;
}

/// Binds for writing only one section's part of a buffer that has one `Value` per point.
template <class Value>
bind::Binding ownPoints(int slot, QRhiBuffer& buffer, const glsl::GroomDraw& section) {
    return bind::write(slot, buffer, section.firstPoint * sizeof(Value),
                       std::size_t(section.strandsDrawn) * section.strandPoints * sizeof(Value));
}

/// Some of the strands of one section of a frame's hair.
struct RunOfStrands {
    const glsl::GroomDraw& section;
    uint32_t strands;
    uint32_t firstStrand = 0; ///< The range wraps around the section's end.
    uint32_t firstLayer = 0;
    uint32_t layers = 1;
};

/// The strands of many sections, for shaders that read runs.glsl. It lasts for one frame.
class StrandRuns {
public:
    StrandRuns(Recorder& recorder, std::span<const RunOfStrands> runs);

    /// `mostThreads` caps the threads, for a shader that loops over the rest of the work.
    void dispatch(Recorder& recorder, ShaderName shader, const Bindings& bindings,
                  std::size_t mostThreads = SIZE_MAX) const;

private:
    struct Table {
        Uniforms runs;
        std::size_t threads;
    };

    std::vector<Table> m_tables;
};

} // namespace coif
