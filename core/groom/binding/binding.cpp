#include "core/groom/binding/binding.h"

#include "core/base/parallel.h"
#include "core/groom/binding/strand_maps.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <unordered_map>
#include <unordered_set>

namespace coif {

namespace {

using Records = std::vector<StrandRecord>;

/// Adds to `anchors` the anchor of every bind target that is in only one of the two lists.
void addDifferences(std::span<const BindTarget> a, std::span<const BindTarget> b,
                    std::vector<vec3>& anchors) {
    // Skip the common prefix: most targets keep their index and their signature.
    const auto [inA, inB] = std::ranges::mismatch(a, b, {}, &BindTarget::signature, &BindTarget::signature);
    for (const auto& [own, other] : {std::pair(std::span(inA, a.end()), std::span(inB, b.end())),
                                     std::pair(std::span(inB, b.end()), std::span(inA, a.end()))}) {
        std::unordered_set<uint64_t> known;
        for (const BindTarget& bindTarget : other)
            known.insert(bindTarget.signature);
        for (const BindTarget& bindTarget : own) {
            if (!known.contains(bindTarget.signature))
                anchors.push_back(bindTarget.anchor);
        }
    }
}

/// Maps the indices that guides, or clumps, had in the earlier binding to their indices now.
class Renumbering {
public:
    template <class Items, class Identity = std::identity>
    Renumbering(const Items& old, const Items& now, Identity identity = {})
        : m_firstMoved(uint32_t(std::ranges::mismatch(old, now, {}, identity, identity).in1 - old.begin())) {
        std::unordered_map<uint64_t, uint32_t> indices;
        for (uint32_t i = m_firstMoved; i < now.size(); ++i)
            indices.emplace(std::invoke(identity, now[i]), i);
        for (std::size_t i = m_firstMoved; i < old.size(); ++i)
            m_moved.push_back(indices[std::invoke(identity, old[i])]);
    }

    bool keeps(uint32_t highest) const { return highest < m_firstMoved || m_moved.empty(); }
    uint32_t operator()(uint32_t old) const { return old < m_firstMoved ? old : m_moved[old - m_firstMoved]; }

private:
    uint32_t m_firstMoved;
    std::vector<uint32_t> m_moved;
};

/// Finds the chunks of an earlier binding that are still valid for the next one.
class ReusableBinding {
public:
    ReusableBinding(const Binding& earlier, const Binding& next, const Patches* patches)
        : m_earlier(earlier), m_next(next), m_isRepainted(next.roots.chunkCount()),
          m_guides(earlier.binder->guides().generated().roots, next.binder->guides().generated().roots,
                   &Root::identity),
          m_clumps(earlier.binder->identities(), next.binder->identities()) {
        addDifferences(earlier.binder->guides().bindTargets(), next.binder->guides().bindTargets(),
                       m_changedGuides);
        addDifferences(earlier.binder->bindTargets(), next.binder->bindTargets(), m_changedClumps);
        for (const MapKind kind : strandMapKinds) {
            const auto i = std::size_t(kind);
            if (!patches || earlier.maps[i].key() == next.maps[i].key())
                continue;
            const std::vector<bool> touched = patches->touched(earlier.maps[i], next.maps[i]);
            for (std::size_t c = 0; c < m_isRepainted.size(); ++c)
                m_isRepainted[c] = m_isRepainted[c] || touched[c];
        }
    }

    /// The earlier records of chunk c, renumbered if need be; null if the chunk must be bound again.
    std::shared_ptr<const Records> records(std::size_t c) const {
        if (c >= m_earlier.chunks.size() || m_earlier.roots.shared(c) != m_next.roots.shared(c) ||
            m_isRepainted[c])
            return nullptr;
        const Binding::Chunk& chunk = m_earlier.chunks[c];
        const auto isAffected = [&](const std::vector<vec3>& changes, float reach) {
            return std::ranges::any_of(changes, [&](vec3 anchor) {
                // The chunk's bounds are only a first test: its patch may be in several pieces that lie far
                // apart.
                return chunk.roots.expanded(1.001f * reach).contains(anchor) &&
                       std::ranges::any_of(m_next.roots.chunk(c), [&](const Root& root) {
                           return glm::dot(root.position - anchor, root.position - anchor) <=
                                  1.002f * reach * reach;
                       });
            });
        };
        if (isAffected(m_changedGuides, chunk.guideReach) || isAffected(m_changedClumps, chunk.clumpReach))
            return nullptr;
        if (m_guides.keeps(chunk.highestGuide) && m_clumps.keeps(chunk.highestClump))
            return m_earlier.strands.shared(c);
        Records records = m_earlier.strands.chunk(c);
        std::ranges::for_each(records, [this](StrandRecord& record) { renumber(record); });
        return std::make_shared<const Records>(std::move(records));
    }

    /// Brings the choices of a chunk that is reused to the clumps' present indices.
    void renumber(Shared<std::vector<ClumpChoice>>& choices) const {
        if (choices->empty() || m_clumps.keeps(glsl::noClump))
            return;
        std::vector<ClumpChoice> renumbered = *choices;
        for (ClumpChoice& choice : renumbered) {
            if (choice.nearest != glsl::noClump)
                choice = {m_clumps(choice.nearest), m_clumps(choice.next), choice.nearness};
        }
        choices = Shared(std::move(renumbered));
    }

private:
    void renumber(StrandRecord& record) const {
        const uvec3 guides = guidesOf(record);
        record.guides01 = m_guides(guides.x) | m_guides(guides.y) << 16;
        record.guide2AndClumpSeed = m_guides(guides.z) | glsl::clumpSeedOf(record) << 16;
        if (record.clump != glsl::noClump)
            record.clump = m_clumps(record.clump);
        if (record.subClump != glsl::noClump)
            record.subClump =
                m_clumps(record.subClump & glsl::subClumpMask) | (record.subClump & ~glsl::subClumpMask);
    }

    const Binding& m_earlier;
    const Binding& m_next;
    std::vector<bool> m_isRepainted;
    Renumbering m_guides;
    Renumbering m_clumps;
    std::vector<vec3> m_changedGuides;
    std::vector<vec3> m_changedClumps;
};

Records bindChunk(std::span<const Root> roots, const ClumpBinder& binder, const StrandMaps& maps,
                  Binding::Chunk& chunk) {
    glsl::ObstacleKernel obstacles = binder.guides().generated().style->obstacles->kernel();
    ClumpBinder::QueryCache cache{};
    NearestPoints::Memory nearGuides;
    Records records;
    records.reserve(roots.size());
    std::vector<float> ranks;
    ranks.reserve(roots.size());
    std::vector<ClumpChoice> choices;
    choices.reserve(roots.size() * binder.stackLevelCount());
    const ScalpSections* sections = binder.guides().generated().style->sections.get();
    for (const Root& scattered : roots) {
        const Root root = binder.guides().inSection(scattered);
        StrandRecord& record =
            records.emplace_back(binder.guides().bind(root, obstacles, nearGuides, chunk.guideReach));
        binder.join(record, root, obstacles, cache, chunk.clumpReach);
        binder.chooseInStack(record, root, obstacles, cache, chunk.clumpReach, choices);
        maps.apply(record, root);
        if (sections)
            record.lookScales |=
                sections->parts()[binder.guides().generated().roots[leadGuide(record)].section].weave
                << glsl::weaveShift;
        chunk.roots.add(root.position);
        chunk.highestRank = std::max(chunk.highestRank, ranks.emplace_back(root.rank));
        chunk.rootOffsets.add(record.rootOffset);
        chunk.highestScales = glm::max(chunk.highestScales, glsl::scalesOf(record.styleScales));
    }
    chunk.ranks = Shared(std::move(ranks));
    chunk.choices = Shared(std::move(choices));
    return records;
}

void noteHighest(const Records& records, Binding::Chunk& chunk) {
    chunk.highestGuide = chunk.highestClump = 0;
    for (const StrandRecord& record : records) {
        const uvec3 guides = guidesOf(record);
        chunk.highestGuide = std::max({chunk.highestGuide, guides.x, guides.y, guides.z});
        chunk.highestClump =
            std::max({chunk.highestClump, record.clump == glsl::noClump ? 0 : record.clump,
                      record.subClump == glsl::noClump ? 0 : record.subClump & glsl::subClumpMask});
    }
}

/// Gives each chunk its range of slots in the GPU's buffer of records.
void placeChunks(Binding& binding, const Binding* earlier) {
    // The chunks are packed again from slot 0 once too much of the buffer is slots that moved chunks left
    // behind.
    const bool keepsPlaces = earlier && earlier->slotCount <= binding.strands.size() * 3 / 2 + 16384;
    binding.slotCount = keepsPlaces ? earlier->slotCount : 0;
    for (std::size_t c = 0; c < binding.chunks.size(); ++c) {
        const auto size = uint32_t(binding.strands.chunk(c).size());
        if (keepsPlaces && c < earlier->chunks.size() && size <= earlier->chunks[c].slotCapacity) {
            binding.chunkSlots.push_back(earlier->chunkSlots[c]);
            binding.chunks[c].slotCapacity = earlier->chunks[c].slotCapacity;
        } else {
            binding.chunks[c].slotCapacity = keepsPlaces ? size + size / 2 : size;
            binding.chunkSlots.push_back(
                std::exchange(binding.slotCount, binding.slotCount + binding.chunks[c].slotCapacity));
        }
    }
}

/// The strands' slots, in order of their roots' ranks, by a counting sort.
std::vector<uint32_t> drawOrderOf(const Binding& binding) {
    constexpr int buckets = 1024;
    float highest = std::numeric_limits<float>::min();
    for (const Binding::Chunk& chunk : binding.chunks)
        highest = std::max(highest, chunk.highestRank);
    const auto bucketOf = [scale = (buckets - 1.0) / highest](float rank) { return int(rank * scale); };
    std::array<uint32_t, buckets + 1> next{};
    for (const Binding::Chunk& chunk : binding.chunks) {
        for (const float rank : *chunk.ranks)
            ++next[bucketOf(rank) + 1];
    }
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<uint32_t> order(binding.strands.size());
    for (std::size_t c = 0; c < binding.chunks.size(); ++c) {
        uint32_t slot = binding.chunkSlots[c];
        for (const float rank : *binding.chunks[c].ranks)
            order[next[bucketOf(rank)]++] = slot++;
    }
    return order;
}

} // namespace

Binding bindStrands(const RootSet& roots, std::shared_ptr<const ClumpBinder> binder, const Patches* patches,
                    const PaintAndSculpt& paintAndSculpt, const Binding* earlier, const Progress& progress) {
    Binding binding{.clumps = binder->records(),
                    .chunks = std::vector<Binding::Chunk>(roots.chunkCount()),
                    .roots = roots,
                    .binder = std::move(binder)};
    if (patches)
        binding.maps = paintAndSculpt.maps;
    const StrandMaps maps(binding.maps, binding.binder->guides().generated(),
                          patches ? &patches->mask() : nullptr);
    std::optional<ReusableBinding> reusable;
    if (earlier)
        reusable.emplace(*earlier, binding, patches);

    std::vector<std::shared_ptr<const Records>> records(roots.chunkCount());
    parallelFor(records.size(), [&](std::size_t c) {
        progress.throwIfCancelled();
        records[c] = reusable ? reusable->records(c) : nullptr;
        if (records[c]) {
            binding.chunks[c] = earlier->chunks[c];
            reusable->renumber(binding.chunks[c].choices);
            if (records[c] == earlier->strands.shared(c))
                return;
        } else {
            records[c] = std::make_shared<const Records>(
                bindChunk(roots.chunk(c), *binding.binder, maps, binding.chunks[c]));
        }
        noteHighest(*records[c], binding.chunks[c]);
    });
    for (std::size_t c = 0; c < records.size(); ++c) {
        binding.rootOffsets.add(binding.chunks[c].rootOffsets);
        binding.highestScales = glm::max(binding.highestScales, binding.chunks[c].highestScales);
        binding.strands.append(std::move(records[c]));
    }
    placeChunks(binding, patches ? earlier : nullptr);
    binding.drawOrder = drawOrderOf(binding);
    return binding;
}

} // namespace coif
