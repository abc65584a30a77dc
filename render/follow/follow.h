#pragma once

#include "render/follow/plan.h"

#include <map>
#include <memory>

namespace coif {

/// Writes a groom's posed guides into its curves(). `uniforms` holds its data. Returns the bindings of
/// follow/curves.glsl, but for the curves.
Bindings poseGuides(Recorder& recorder, const GpuGroom& groom, const Uniforms& uniforms);

/// Computes the points of the strands that a frame draws, and each point's motion since the previous frame.
class Follow {
public:
    /// Poses the guides and writes the points, unless nothing has changed since the last frame. `revision`
    /// must change whenever a groom or its pose does. `keepsLengths` is slower, and holds simulated strands
    /// to their rest lengths, as an export does.
    DrawnHair follow(Recorder& recorder, std::span<const PlannedSection> plan, View view, uint64_t revision,
                     bool keepsLengths);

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
        quint64 drawOrder;
        glsl::GroomDraw draw;
    };

    struct RestLengths {
        std::weak_ptr<const StackColumns> columns; ///< These are new with every new geometry too.
        glsl::StrandShape shape{};
        std::vector<float> curves;
        Owned<QRhiBuffer> buffer;
    };

    uint32_t strandsKept(const Run& run) const;
    /// The rest length of each strand. Null for a groom whose strands need no length correction.
    QRhiBuffer* restLengths(Recorder& recorder, const GpuGroom& groom);

    Owned<QRhiBuffer> m_points;
    Owned<QRhiBuffer> m_travel;
    std::size_t m_pointCount = 0;
    std::vector<Run> m_runs;
    std::map<GroomId, RestLengths> m_restLengths;
    View m_view = View::Shaded;
    uint64_t m_revision = 0;
    bool m_keepsLengths = false;
    bool m_hasChanged = false;
};

} // namespace coif
