#pragma once

#include "core/groom/guides/generated_guides.h"

namespace coif {

/// A guide or a clump, reduced to what binding depends on. Two targets with the same signature bind strands
/// in the same way.
struct BindTarget {
    uint64_t signature;
    vec3 anchor;
};

/// Finds the three guides that a strand follows: the nearest, called its lead guide, and the two nearest of
/// those that blend with the lead. It uses the loose, unsculpted guides: DividedBinding allows for the rest.
class GuideBinder {
public:
    /// `earlier` may be null; it only saves work.
    GuideBinder(std::shared_ptr<const GeneratedGuides> generated, const GuideBinder* earlier);

    const GeneratedGuides& generated() const { return *m_generated; }
    std::span<const BindTarget> bindTargets() const { return m_bindTargets; }
    /// The indices of the neighbouring guides that a guide blends with.
    std::vector<uint32_t> blendingNeighboursOf(std::size_t guide) const;

    /// A root's anchor: the point that stands for it in searches among guides or clumps that are `spacing`
    /// apart. It is moved off the skin and away from the automatic parting, so that hair which must not mix
    /// lies further apart. With `jitters`, a strand near that parting may fall on its other side; otherwise
    /// the parting would be a bare stripe.
    vec3 anchorOf(const Root& root, float spacing, bool jitters) const;

    /// The root with its Root::section, which every root below must have.
    Root inSection(Root root) const;

    /// Returns a record that has its guides, but no clump and no map values. `reach` is raised to the
    /// distance from the root within which a change to the guides could change the result.
    StrandRecord bind(const Root& root, glsl::ObstacleKernel& obstacles, NearestPoints::Memory& memory,
                      float& reach) const;
    /// Sets the wave phase of a clump, or of a strand that has no clump to take the phase from.
    void setWaveStart(StrandRecord& record, const Root& root) const;

    /// Whether a strand can be interpolated between two guides: they head roughly the same way, and no
    /// obstacle comes between them.
    bool canBlend(uint32_t a, uint32_t b, glsl::ObstacleKernel& obstacles) const;

    /// Whether a drawn parting or the edge of a section or a fringe lies between two roots or, with
    /// `checksGaps`, a gap in the skin does. That check is slow, so callers ask for it only near a guide that
    /// isNearGap(): one with a gap between itself and a neighbour.
    bool areSeparated(const Root& a, const Root& b, bool checksGaps) const;
    bool isNearGap(uint32_t guide) const { return m_neighbourhoods[guide].isNearGap; }

private:
    static constexpr std::size_t mostNeighbours = 11;

    struct Neighbourhood {
        std::array<uint32_t, mostNeighbours> indices{};
        uint32_t blending = 0; ///< Bit k is set if the guide blends with indices[k].
        bool isNearGap = false;
    };
    struct Partner {
        vec3 anchor;
        uint32_t index;
    };

    std::vector<vec3> guideAnchors() const;
    uint32_t leadGuideOf(const Root& root, vec3 anchor, NearestPoints::Memory& memory, float& reach) const;

    std::shared_ptr<const GeneratedGuides> m_generated;
    const GuideStyle& m_style;
    const Partings* m_partings; ///< Null if there are none.
    const Haircut* m_fringe;    ///< Null if the haircut has no fringe.
    NearestPoints m_search;
    std::vector<Neighbourhood> m_neighbourhoods;
    std::vector<std::vector<Partner>> m_partners;
    std::vector<BindTarget> m_bindTargets;
};

inline uint32_t leadGuide(const StrandRecord& record) {
    return record.guides01 & 0xffffu;
}

inline uvec3 guidesOf(const StrandRecord& record) {
    return {leadGuide(record), record.guides01 >> 16, record.guide2AndClumpSeed & 0xffffu};
}

} // namespace coif
