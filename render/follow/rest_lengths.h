#pragma once

#include "render/grooms/gpu_groom.h"

#include <map>

namespace coif {

/// The lengths that drawn strands have at rest, measured on the GPU after each change of their shape.
class RestLengths {
public:
    /// A float for each strand of the section, in the draw order. Those that are drawn are up to date.
    /// Measuring overwrites the groom's curves().
    QRhiBuffer& of(Recorder& recorder, const DrawnGroom& drawn);
    /// Frees what belongs to grooms that have been regrown or deleted.
    void forgetStale();

private:
    struct Section {
        std::weak_ptr<const StackColumns> columns; ///< These are new with every new geometry too.
        glsl::StrandShape shape{};
        std::vector<float> curves;
        uint32_t strandPoints = 0;
        uint32_t measured = 0;
        Owned<QRhiBuffer> lengths;
    };

    void measure(Recorder& recorder, const DrawnGroom& drawn, Section& section, uint32_t count);

    std::map<std::pair<GroomId, uint32_t>, Section> m_sections;
    Owned<QRhiBuffer> m_points;
    Owned<QRhiBuffer> m_travel;
    Owned<QRhiBuffer> m_noMotion;
};

} // namespace coif
