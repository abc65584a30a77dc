#pragma once

#include "core/groom/roots/roots.h"
#include "core/groom/surface/surface.h"
#include "core/model/fields/groom_fields.h"
#include "core/model/scene/drawn_flow.h"

namespace coif {

/// The way that hair lies on the skin, as a field in the space that it grows in: the comb direction, a head's
/// natural flow, and the strokes and whorls that an artist drew.
class SkinFlow {
public:
    static constexpr float naturalTurn = 0.7f;

    struct Place : TrianglePoint {
        vec3 normal{0};
    };
    struct Line {
        std::vector<Place> points;
        float radius = 0;
        Bounds reach;
    };
    struct Spiral {
        Place centre;
        float radius = 0;
        float turn = 0;
    };

    /// A stroke or a whorl that reaches a root, and how strongly.
    struct Influence {
        FlowPart part;
        float weight = 0;
    };
    /// What the drawn flow asks of a hair at one point along it.
    struct Drawn {
        vec3 direction{0}; ///< Already multiplied by `weight`.
        float weight = 0;
    };

    /// `head` may be null. The surface must outlive this.
    SkinFlow(const GroomFields& fields, const Surface& surface, const Head* head, const DrawnFlow& drawn);

    /// In the order of DrawnFlow's lists.
    std::span<const Line> strokes() const { return m_strokes; }
    std::span<const Spiral> whorls() const { return m_whorls; }
    /// The whorl from which a head's hair streams. Nothing without natural flow.
    const std::optional<Spiral>& crown() const { return m_crown; }

    /// What the direction `comb` becomes at a point on or over skin that faces `normal`, without the drawn
    /// flow.
    vec3 combAt(vec3 comb, vec3 point, vec3 normal) const;
    /// `direction`, turned as the crown's whorl turns hair at this point.
    vec3 swirled(vec3 direction, vec3 point, vec3 normal) const;
    /// The way that the top of the head is brushed and, in w, how firmly at this point.
    vec4 topSweepAt(vec3 point) const;

    /// The factor on the slope at which hair leaves the skin here: 1 without natural flow.
    float steepnessAt(vec3 root) const;

    /// The strokes and whorls that turn the hair at a root, in the order in which they apply.
    std::vector<Influence> influencesOn(const Root& root) const;
    /// The drawn flow for a hair that has grown as far as `point`.
    Drawn drawnAt(std::span<const Influence> influences, vec3 point, vec3 normal) const;

private:
    vec3 streamAt(vec3 point, vec3 normal) const;

    const Surface& m_surface;
    const Head* m_head;
    float m_natural;
    float m_swirl; ///< Hair that is combed any other way than down is combed out of the crown's whorl too.
    vec4 m_topSweep;
    std::optional<Spiral> m_crown;
    std::vector<Line> m_strokes;
    std::vector<Spiral> m_whorls;
};

} // namespace coif
