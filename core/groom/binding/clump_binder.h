#pragma once

#include "core/groom/binding/guide_binder.h"

namespace coif {

/// The roots of the centre lines of one level: the clumps, the sub-clumps, or those of a modifier.
struct ClumpRoots {
    std::vector<Root> counted;
    std::vector<Root> extras; ///< Roots in areas that density paint has added since the count was set.
};

/// The two clumps of a modifier that a strand may join. Which it does depends on fields that regrow nothing.
struct ClumpChoice {
    uint32_t nearest = glsl::noClump;
    uint32_t next = glsl::noClump; ///< The same as `nearest` if the strand can join no other.
    float nearness = 0;            ///< The distance to the nearest, divided by that to the next.
};

/// Holds every level of clumps, and chooses the ones that a strand joins.
class ClumpBinder {
public:
    /// Caches queries, since the strands of one chunk ask about the same few guides and clumps again and
    /// again.
    struct QueryCache {
        std::array<std::pair<uint32_t, bool>, 256> blends{}; ///< canBlend(), by pair of guides.
        NearestPoints::Memory clumps;
        NearestPoints::Memory subClumps;
        std::vector<NearestPoints::Memory> stackLevels;
    };

    ClumpBinder(std::shared_ptr<const GuideBinder> guides, const ClumpRoots& clumps,
                const ClumpRoots& subClumps, std::span<const ClumpRoots> stackLevels);

    const GuideBinder& guides() const { return *m_guides; }

    /// These four have one entry for each clump of any level, in the same order. The counted clumps and
    /// sub-clumps come before their extras, so that painting does not renumber them. The stack's come last.
    const std::vector<StrandRecord>& records() const { return m_records; }
    std::span<const Root> roots() const { return m_roots; }
    std::span<const BindTarget> bindTargets() const { return m_bindTargets; }
    /// Hashes that tell each clump from every other, in any binding.
    std::span<const uint64_t> identities() const { return m_identities; }

    /// The indices of the clumps of the `clumps` field, in rising order.
    std::span<const uint32_t> fieldClumps() const { return m_clumps.members; }
    /// The number of clumps and sub-clumps, without the stack's.
    std::size_t fieldClumpCount() const { return m_clumps.members.size() + m_subClumps.members.size(); }
    /// The number of clumps in the fields' levels, and in as many of the stack's as keep that within `most`.
    std::size_t countInWholeLevels(std::size_t most) const;
    std::size_t stackLevelCount() const { return m_stackLevels.size(); }

    /// Sets the clump, the sub-clump and the wave phase of a record that has its guides. `reach` is as for
    /// GuideBinder::bind.
    void join(StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles, QueryCache& cache,
              float& reach) const;
    /// Appends the strand's choice in each of the stack's levels.
    void chooseInStack(const StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles,
                       QueryCache& cache, float& reach, std::vector<ClumpChoice>& choices) const;

private:
    struct Level {
        std::size_t number = 0;
        std::vector<uint32_t> members;
        float spacing = 0;
        std::optional<NearestPoints> search;
    };

    /// Adds no more than brings the clumps of all levels to `most`.
    void add(Level& level, std::span<const Root> roots, std::size_t most);
    /// Where a strand searches for the clumps of a level from.
    vec3 searchAnchor(const Level& level, const Root& root) const;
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
    std::vector<uint64_t> m_identities;
    std::size_t m_countedClumps;
    Level m_clumps{.number = 0};
    Level m_subClumps{.number = 1};
    std::vector<Level> m_stackLevels;
};

} // namespace coif
