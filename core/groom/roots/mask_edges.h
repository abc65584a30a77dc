#pragma once

#include "core/groom/roots/mask.h"
#include "core/groom/surface/nearest_points.h"

#include <memory>
#include <optional>
#include <vector>

namespace coif {

/// The lines at which hair ends under a mask and a density map, and how the hair thins out toward them. A
/// hairline, a painted edge and the edge of any other mask are all alike here.
class MaskEdges {
public:
    /// The depth from which an edge has no effect.
    static constexpr float deep = 1.25f;

    /// The mask must have an edge style. `earlier` may be the edges of the same mask under other paint, which
    /// saves time and changes no result.
    MaskEdges(std::shared_ptr<const Mask> mask, PaintMap paint, const MaskEdges* earlier = nullptr);

    const PaintMap& paint() const { return m_paint; }

    /// How far a point of the hair's area is inside the wandering edge, in units of EdgeStyle::softness. It
    /// is at most `deep`, and may be a little below 0.
    float depthAt(vec3 position) const;
    /// The factor on the density at a depth.
    static float coverAt(float depth);

    /// No edge further than this many metres from a point affects depthAt().
    float reach() const { return m_reach; }
    /// The points that lie on only one of two sets of edges.
    std::vector<vec3> differences(const MaskEdges& other) const;

private:
    struct EdgePoint {
        uint32_t triangle;
        std::array<float, 3> position;

        bool operator<(const EdgePoint& other) const {
            return triangle != other.triangle ? triangle < other.triangle : position < other.position;
        }
    };

    std::vector<EdgePoint> traced(std::span<const uint32_t> triangles) const;
    void trace(uint32_t triangle, std::vector<EdgePoint>& points) const;
    void buildSearch();
    bool mayBeNear(vec3 position) const;

    std::shared_ptr<const Mask> m_mask;
    EdgeStyle m_style;
    PaintMap m_paint;
    float m_reach;
    std::vector<EdgePoint> m_points; ///< Sorted.
    std::optional<NearestPoints> m_search;

    /// A coarse grid that marks the cells within reach of an edge, so that most roots need no search.
    Bounds m_gridBounds;
    float m_cell = 1;
    ivec3 m_gridSize{0};
    std::vector<bool> m_isNear;
};

} // namespace coif
