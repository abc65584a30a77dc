#include "core/groom/binding/clump_binder.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"

namespace coif {

ClumpBinder::ClumpBinder(std::shared_ptr<const GuideBinder> guides, const ClumpRoots& clumps,
                         const ClumpRoots& subClumps, std::span<const ClumpRoots> stackLevels)
    : m_guides(std::move(guides)), m_countedClumps(clumps.counted.size()), m_stackLevels(stackLevels.size()) {
    if (m_guides->bindTargets().empty())
        return;
    add(m_clumps, clumps.counted, glsl::subClumpMask);
    add(m_subClumps, subClumps.counted, glsl::subClumpMask);
    add(m_clumps, clumps.extras, glsl::subClumpMask);
    add(m_subClumps, subClumps.extras, glsl::subClumpMask);
    for (std::size_t i = 0; i < stackLevels.size(); ++i) {
        m_stackLevels[i].number = 2 + i;
        add(m_stackLevels[i], stackLevels[i].counted, glsl::lineMask);
    }
    for (std::size_t i = 0; i < stackLevels.size(); ++i)
        add(m_stackLevels[i], stackLevels[i].extras, glsl::lineMask);
    m_records.resize(m_roots.size());
    m_bindTargets.resize(m_roots.size());
    bindLevel(m_clumps, clumps.counted.size());
    bindLevel(m_subClumps, subClumps.counted.size());
    for (std::size_t i = 0; i < stackLevels.size(); ++i)
        bindLevel(m_stackLevels[i], stackLevels[i].counted.size());
}

std::size_t ClumpBinder::countInWholeLevels(std::size_t most) const {
    std::size_t count = fieldClumpCount();
    for (const Level& level : m_stackLevels) {
        // The extras of all levels come last, so a level ends where the next begins.
        if (level.members.empty())
            continue;
        if (level.members.front() > most)
            return count;
        count = level.members.front();
    }
    return m_records.size() > most ? count : m_records.size();
}

void ClumpBinder::add(Level& level, std::span<const Root> roots, std::size_t most) {
    for (const Root& root : roots.first(std::min(roots.size(), most - m_roots.size()))) {
        level.members.push_back(uint32_t(m_roots.size()));
        m_roots.push_back(m_guides->inSection(root));
        m_identities.push_back(Digest(root.identity(), level.number).value());
    }
}

void ClumpBinder::bindLevel(Level& level, std::size_t counted) {
    if (level.members.empty())
        return;
    const GuideStyle& style = *m_guides->generated().style;
    level.spacing = style.spacing * std::sqrt(float(style.roots.size()) / float(counted));
    std::vector<vec3> anchors(level.members.size());
    parallelFor(anchors.size(), [&](std::size_t i) {
        const uint32_t index = level.members[i];
        const Root& root = m_roots[index];
        glsl::ObstacleKernel obstacles = style.obstacles->kernel();
        float reach = 0;
        NearestPoints::Memory memory;
        StrandRecord& record = m_records[index] = m_guides->bind(root, obstacles, memory, reach);
        m_guides->setWaveStart(record, root);
        if (style.flow && style.braid.radius <= 0)
            record.waveStart += 0.05f * style.flow->scale * glsl::unitFloat(root.id);
        record.guide2AndClumpSeed |= (index < m_countedClumps ? index : root.id) << 16;
        const uint32_t lead = leadGuide(record);
        Digest digest(m_identities[index], m_guides->generated().signatures[lead], m_guides->isNearGap(lead),
                      record.waveStart);
        if (&level == &m_subClumps) {
            QueryCache cache{};
            record.subClump = index | root.id << glsl::subClumpBits;
            record.clump = choose(m_clumps, record, root, obstacles, cache, reach);
            digest.add(record.clump == glsl::noClump ? 0 : m_bindTargets[record.clump].signature);
        }
        anchors[i] = m_guides->anchorOf(root, level.spacing, false);
        m_bindTargets[index] = {digest.value(), anchors[i]};
    });
    level.search.emplace(std::move(anchors));
}

bool ClumpBinder::accepts(uint32_t clump, const StrandRecord& record, const Root& root,
                          glsl::ObstacleKernel& obstacles, QueryCache& cache) const {
    const uint32_t own = leadGuide(record);
    const uint32_t other = leadGuide(m_records[clump]);
    if (own != other) {
        const uint32_t pair = own << 16 | other;
        auto& answer = cache.blends[glsl::hashBits(pair) % cache.blends.size()];
        if (answer.first != pair)
            answer = {pair, m_guides->canBlend(own, other, obstacles)};
        if (!answer.second)
            return false;
    }
    return !m_guides->areSeparated(root, m_roots[clump],
                                   m_guides->isNearGap(own) || m_guides->isNearGap(other));
}

vec3 ClumpBinder::searchAnchor(const Level& level, const Root& root) const {
    // Jitter frays the borders between clumps, which would otherwise show as the cells of a Voronoi diagram.
    const vec3 jitter = vec3(glsl::unitFloats(glsl::hashBits(root.id + 5))) - 0.5f;
    return m_guides->anchorOf(root, level.spacing, true) + 0.45f * level.spacing * jitter;
}

uint32_t ClumpBinder::choose(const Level& level, const StrandRecord& record, const Root& root,
                             glsl::ObstacleKernel& obstacles, QueryCache& cache, float& reach) const {
    if (!level.search)
        return glsl::noClump;
    const vec3 anchor = searchAnchor(level, root);
    const auto canJoin = [&](uint32_t member) {
        reach = std::max(reach, glm::distance(root.position, anchor) +
                                    glm::distance(anchor, level.search->point(member)));
        return accepts(level.members[member], record, root, obstacles, cache);
    };
    NearestPoints::Memory& memory = &level == &m_clumps ? cache.clumps : cache.subClumps;
    if (const uint32_t nearest = level.search->nearest(anchor, memory); canJoin(nearest))
        return level.members[nearest];
    std::array<uint32_t, 5> found{};
    for (const uint32_t member : level.search->nearest(anchor, found)) {
        if (canJoin(member))
            return level.members[member];
    }
    if (level.members.size() < found.size())
        reach = std::numeric_limits<float>::infinity();
    return glsl::noClump;
}

void ClumpBinder::chooseInStack(const StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles,
                                QueryCache& cache, float& reach, std::vector<ClumpChoice>& choices) const {
    cache.stackLevels.resize(m_stackLevels.size());
    for (std::size_t i = 0; i < m_stackLevels.size(); ++i) {
        const Level& level = m_stackLevels[i];
        ClumpChoice& choice = choices.emplace_back();
        std::array<uint32_t, 5> wider{};
        if (level.members.size() < wider.size())
            reach = std::numeric_limits<float>::infinity();
        if (!level.search)
            continue;
        const vec3 anchor = searchAnchor(level, root);
        const auto consider = [&](std::span<const uint32_t> members) {
            float nearestDistance = 0;
            for (const uint32_t member : members) {
                const float distance = glm::distance(anchor, level.search->point(member));
                reach = std::max(reach, glm::distance(root.position, anchor) + distance);
                if (!accepts(level.members[member], record, root, obstacles, cache))
                    continue;
                choice.next = level.members[member];
                if (choice.nearest != glsl::noClump) {
                    choice.nearness = nearestDistance / (distance + 1e-20f);
                    return;
                }
                choice.nearest = choice.next;
                nearestDistance = distance;
            }
        };
        consider(level.search->nearestTwo(anchor, cache.stackLevels[i]));
        if (choice.nearest == glsl::noClump)
            consider(level.search->nearest(anchor, wider));
    }
}

void ClumpBinder::join(StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles,
                       QueryCache& cache, float& reach) const {
    // A sub-clump lies within one clump, so its strands join that same clump, if it accepts them.
    if (const uint32_t sub = choose(m_subClumps, record, root, obstacles, cache, reach);
        sub != glsl::noClump) {
        record.subClump = m_records[sub].subClump;
        const uint32_t parent = m_records[sub].clump;
        if (parent != glsl::noClump && accepts(parent, record, root, obstacles, cache))
            record.clump = parent;
    }
    if (record.clump == glsl::noClump)
        record.clump = choose(m_clumps, record, root, obstacles, cache, reach);
    if (record.clump == glsl::noClump) {
        m_guides->setWaveStart(record, root);
        return;
    }
    record.guide2AndClumpSeed |= glsl::clumpSeedOf(m_records[record.clump]) << 16;
    // A strand whose root lies above or below its clump's is pulled onto the clump, so it must share the
    // clump's wave phase.
    if (m_guides->generated().guides.braid.radius <= 0)
        record.waveStart = m_records[record.clump].waveStart;
}

} // namespace coif
