#pragma once

#include "core/groom/binding/guide_binder.h"

namespace coif {

/// The centres of one level of clumps.
struct ClumpRoots {
    std::vector<Root> counted;
    std::vector<Root> extras; ///< Where paint has added hair since the count was set.
};

/// The clumps and the sub-clumps, and which of them a root joins.
class ClumpBinder {
public:
    /// The strands of one chunk ask about the same few guides and clumps again and again.
    struct Answers {
        std::array<std::pair<uint32_t, bool>, 256> blends{}; ///< Whether a pair of guides does.
        NearestPoints::Memory clumps;
        NearestPoints::Memory subClumps;
    };

    ClumpBinder(std::shared_ptr<const GuideBinder> guides, const ClumpRoots& clumps,
                const ClumpRoots& subClumps);

    const GuideBinder& guides() const { return *m_guides; }

    /// These three are in step: the counted ones of both levels first, so that painting does not renumber
    /// them.
    const std::vector<StrandRecord>& records() const { return m_records; }
    std::span<const Root> roots() const { return m_roots; }
    std::span<const BindTarget> bindTargets() const { return m_bindTargets; }

    /// `reach` is as for GuideBinder::bind.
    void join(StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles, Answers& answers,
              float& reach) const;

private:
    struct Level {
        std::vector<uint32_t> members;
        float spacing = 0;
        std::optional<NearestPoints> search;
    };

    void add(Level& level, std::span<const Root> roots);
    void bindLevel(Level& level, std::size_t counted);
    bool accepts(uint32_t clump, const StrandRecord& record, const Root& root,
                 glsl::ObstacleKernel& obstacles, Answers& answers) const;
    /// noClump if none accepts it.
    uint32_t choose(const Level& level, const StrandRecord& record, const Root& root,
                    glsl::ObstacleKernel& obstacles, Answers& answers, float& reach) const;

    std::shared_ptr<const GuideBinder> m_guides;
    std::vector<Root> m_roots;
    std::vector<StrandRecord> m_records;
    std::vector<BindTarget> m_bindTargets;
    std::size_t m_countedClumps;
    Level m_clumps;
    Level m_subClumps;
};

} // namespace coif
