#pragma once

#include "core/groom/guides/flow.h"
#include "core/groom/guides/skin_flow.h"

namespace coif {

/// The ways that the flow, the partings and the haircut send one loose guide, at any point along it.
class Combing {
public:
    /// The root and the flow must outlive this.
    Combing(const Root& root, const Flow& flow);

    /// 1 if the guide falls to the +X side of a head's main parting, and otherwise -1.
    float side() const { return m_side; }
    bool isFringe() const { return m_isFringe; }
    /// How far the guide arches out of a parting, from 0 to 1.
    float arch() const { return m_arch; }
    /// Four random numbers from 0 to 1, of this guide alone.
    vec4 random() const { return m_random; }
    /// Four from -1 to 1, which guides within a few centimetres of each other share. 0 without natural flow.
    vec4 clumpRandom() const { return m_clumpRandom; }

    /// The way that the guide heads over `point`, before gravity. `share` is how far it has turned from
    /// standing straight up.
    vec3 leaningAt(vec3 point, float share) const;
    /// The normal of the skin that the guide has grown over. On a head it turns as the cranium's does.
    vec3 normalBelow(vec3 point) const;
    /// How closely the guide still follows the turns of the flow, this far from its root.
    float followingAt(float metres) const;
    /// Gravity, bent by whatever holds the hair in its style.
    vec3 pullAt(vec3 point) const;

private:
    void applyAutomaticParting();
    void applyDrawnParting(std::size_t line);
    void archNear(float distance, float strength);
    vec3 combedDirection(vec3 point, vec3 normal) const;
    float sweptAt(vec3 point) const;
    vec3 sweepAt(vec3 point) const;
    vec4 topSweepAt(vec3 point) const;
    vec3 pullOnHead(vec3 point) const;

    const Root& m_root;
    const Flow& m_flow;
    vec4 m_random;
    vec4 m_clumpRandom{0};
    std::vector<SkinFlow::Influence> m_influences;
    float m_drawn; ///< How firmly strokes and whorls hold the root.
    bool m_isFringe;
    vec4 m_picked{0}; ///< See Haircut::pickedAt().
    float m_topSweep; ///< How firmly the top sweep holds the root.
    float m_side = 1;
    float m_swept = 1;  ///< How far the main parting sweeps this guide off the face.
    float m_parted = 0; ///< How far any other parting turns this guide toward m_away.
    vec3 m_away{0};
    float m_arch = 0;
    float m_covering = 0; ///< How far the guide falls forward, to cover a drawn parting behind a fringe.
    float m_blend = 0;    ///< How far it lies over, from 0 to 1.
};

} // namespace coif
