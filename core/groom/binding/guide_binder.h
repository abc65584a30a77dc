#pragma once

#include "core/groom/guides/generated_guides.h"

namespace coif {

/// Something that strands are bound to, as far as they can tell. Two with one signature bind them alike.
struct BindTarget {
    uint64_t signature;
    vec3 anchor;
};

/// Finds the three guides that a root follows: the nearest, and the two nearest of those that blend with it.
/// It goes by the unsculpted guides, so combing rebinds nothing.
class GuideBinder {
public:
    /// `earlier` may be null; it only saves work.
    GuideBinder(std::shared_ptr<const GeneratedGuides> generated, const GuideBinder* earlier);

    const GeneratedGuides& generated() const { return *m_generated; }
    std::span<const BindTarget> bindTargets() const { return m_bindTargets; }
    /// The neighbours that a guide blends with.
    std::vector<uint32_t> partnersOf(std::size_t guide) const;

    /// Where a root is when neighbours among things `spacing` apart are looked for: further from what its
    /// hair must not mix with. A strand may `stray` across the automatic parting, or that would be a bare
    /// stripe.
    vec3 anchorOf(const Root& root, float spacing, bool strays) const;

    /// `reach` rises to the distance from the root within which another guide might have changed the answer.
    StrandRecord bind(const Root& root, glsl::ObstacleKernel& obstacles, NearestPoints::Memory& memory,
                      float& reach) const;
    /// Where along the wave a strand starts that has no clump to tell it.
    void setWaveStart(StrandRecord& record, const Root& root) const;

    /// Whether a strand can lie between two guides: they head roughly the same way, and nothing comes
    /// between.
    bool canBlend(uint32_t a, uint32_t b, glsl::ObstacleKernel& obstacles) const;

    /// Whether a parting lies between two roots, or a gap in the skin. Gaps are only looked for by a guide
    /// that has one between itself and a neighbour.
    bool areApart(const Root& a, const Root& b, bool mayGape) const;
    bool isByGap(uint32_t guide) const { return m_neighbourhoods[guide].isByGap; }

private:
    static constexpr std::size_t mostNeighbours = 11;

    struct Neighbourhood {
        std::array<uint32_t, mostNeighbours> indices{};
        uint32_t blending = 0; ///< A bit for each of them.
        bool isByGap = false;
    };
    struct Partner {
        vec3 anchor;
        uint32_t index;
    };

    std::vector<vec3> guideAnchors() const;
    uint32_t leadOf(const Root& root, vec3 anchor, NearestPoints::Memory& memory, float& reach) const;

    std::shared_ptr<const GeneratedGuides> m_generated;
    const GuideStyle& m_style;
    const Partings* m_partings; ///< Null if there are none.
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
