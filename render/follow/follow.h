#pragma once

#include "render/follow/plan.h"

#include <map>
#include <memory>

namespace coif {

/// The points of the hair that a frame draws, and how far each has travelled since the frame before.
class Follow {
public:
    /// Poses the guides and writes the points, unless they are as the last frame left them. `revision` must
    /// change whenever a groom or its pose does. Only if it `keepsLengths`, which is slower, do simulated
    /// strands end where those of an export do.
    DrawnHair follow(Recorder& recorder, std::span<const PlannedSection> plan, View view, uint64_t revision,
                     bool keepsLengths);

    /// Whether the latest call wrote them.
    bool hasChanged() const { return m_hasChanged; }
    QRhiBuffer* points() const { return m_points.get(); }
    /// With the padding after each section.
    std::size_t pointCount() const { return m_pointCount; }
    /// Takes what points() holds.
    std::vector<vec4> withoutPadding(std::span<const vec4> points) const;

private:
    /// Which strands some of the points belong to.
    struct Run {
        quint64 drawOrder;
        glsl::GroomDraw draw;
    };

    struct RestLengths {
        std::weak_ptr<const GroomGeometry> geometry;
        glsl::StrandShape shape{};
        Owned<QRhiBuffer> buffer;
    };

    uint32_t strandsKept(const Run& run) const;
    /// Null for a groom whose strands need none.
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
