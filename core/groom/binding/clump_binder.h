#pragma once

#include "core/groom/binding/guide_binder.h"

namespace coif {

/// The roots of the centre lines of one level: the clumps, or the sub-clumps.
struct ClumpRoots {
    std::vector<Root> counted;
    std::vector<Root> extras; ///< Roots in areas that density paint has added since the count was set.
};

/// Holds the clumps and the sub-clumps, and chooses the ones that a strand joins.
class ClumpBinder {
public:
    /// Caches queries, since the strands of one chunk ask about the same few guides and clumps again and
    /// again.
    struct QueryCache {
        std::array<std::pair<uint32_t, bool>, 256> blends{}; ///< canBlend(), by pair of guides.
        NearestPoints::Memory clumps;
        NearestPoints::Memory subClumps;
    };

    ClumpBinder(std::shared_ptr<const GuideBinder> guides, const ClumpRoots& clumps,
                const ClumpRoots& subClumps);

    const GuideBinder& guides() const { return *m_guides; }

    /// These three have one entry for each clump or sub-clump, in the same order. The counted ones of both
    /// levels come before the extras, so that painting does not renumber them.
    const std::vector<StrandRecord>& records() const { return m_records; }
    std::span<const Root> roots() const { return m_roots; }
    std::span<const BindTarget> bindTargets() const { return m_bindTargets; }

    /// Sets the clump, the sub-clump and the wave phase of a record that has its guides. `reach` is as for
    /// GuideBinder::bind.
    void join(StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles, QueryCache& cache,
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
                 glsl::ObstacleKernel& obstacles, QueryCache& cache) const;
    /// The nearest clump of a level that accepts the strand; noClump if none of the nearest few does.
    uint32_t choose(const Level& level, const StrandRecord& record, const Root& root,
                    glsl::ObstacleKernel& obstacles, QueryCache& cache, float& reach) const;

    std::shared_ptr<const GuideBinder> m_guides;
    std::vector<Root> m_roots;
    std::vector<StrandRecord> m_records;
    std::vector<BindTarget> m_bindTargets;
    std::size_t m_countedClumps;
    Level m_clumps;
    Level m_subClumps;
};

} // namespace coif
