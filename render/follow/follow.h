#pragma once

#include "render/follow/plan.h"
#include "render/follow/rest_lengths.h"

namespace coif {

/// How well simulated strands keep their rest lengths.
enum class StrandLengths {
    Free,  ///< Nothing has been simulated.
    Close, ///< Within 2%.
    Exact  ///< As in an export.
};

/// Computes the points of the strands that a frame draws, and each point's motion since the previous frame.
class Follow {
public:
    /// Poses the guides and writes the points, unless nothing has changed since the last frame. `revision`
    /// must change whenever a groom or its pose does.
    DrawnHair follow(Recorder& recorder, std::span<const PlannedSection> plan, View view, uint64_t revision,
                     StrandLengths lengths);

    /// Whether the latest follow() rewrote the points.
    bool hasChanged() const { return m_hasChanged; }
    QRhiBuffer* points() const { return m_points.get(); }
    /// Includes the padding after each section.
    std::size_t pointCount() const { return m_pointCount; }
    /// Removes the padding from a copy of the points() buffer.
    std::vector<vec4> withoutPadding(std::span<const vec4> points) const;

private:
    /// Identifies the strands that one section's points were written for.
    struct Run {
        GroomId groom;
        quint64 drawOrder;
        glsl::GroomDraw draw;
    };

    uint32_t strandsKept(const Run& run) const;
    void writeAll(Recorder& recorder, const DrawnHair& hair, View view, StrandLengths lengths);

    Owned<QRhiBuffer> m_points;
    Owned<QRhiBuffer> m_travel;
    std::size_t m_pointCount = 0;
    std::vector<Run> m_runs;
    RestLengths m_restLengths;
    View m_view = View::Shaded;
    uint64_t m_revision = 0;
    StrandLengths m_lengths = StrandLengths::Free;
    bool m_hasChanged = false;
};

} // namespace coif
