#pragma once

#include "core/groom/roots/roots.h"
#include "core/groom/surface/surface.h"
#include "core/model/fields/groom_fields.h"

namespace coif {

/// The Haircut fields on one head. Some cuts depend only on where a hair is rooted; the fringe and the
/// hemline depend on where it falls.
class Haircut {
public:
    /// The head must outlive this.
    Haircut(const GroomFields& fields, const Head& head, float length);

    /// The share of `length` that the taper and the round outline leave at a root.
    float shareAt(vec3 root) const;
    /// The way that a round outline picks hair out and, in w, how far.
    vec4 pickedAt(vec3 root) const;

    bool hasFringe() const { return m_fringe > 0; }
    /// How far a point is inside the fringe's section of the scalp, in the head's radii. Negative outside.
    float depthInFringe(vec3 point) const;
    bool isInFringe(const Root& root) const;
    /// The way that the fringe fans out from its apex, not yet laid along the skin.
    vec3 fringeDirectionAt(vec3 point) const;

    /// Whether the length of this root's hair depends on its path.
    bool cutsAtHeight(const Root& root) const { return m_hemline || isInFringe(root); }
    /// The length at which a hair that is `uncut` long and falls along `path` is cut.
    float lengthAlong(const Root& root, std::span<const vec4> path, float uncut) const;

private:
    vec3 onHead(vec3 point) const { return (point - m_head.centre) / m_head.radii; }
    float fringeHeightAt(vec3 point) const;
    float layeredShareAt(vec3 root) const;

    const Head& m_head;
    float m_length;
    float m_fringe;
    float m_fringeLength;
    std::optional<float> m_hemline; ///< Its height.
    float m_layers;
    float m_taper;
    float m_roundness;
    uint32_t m_seed;
};

} // namespace coif
