#include "core/groom/binding/clump_binder.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"

namespace coif {

ClumpBinder::ClumpBinder(std::shared_ptr<const GuideBinder> guides, const ClumpRoots& clumps,
                         const ClumpRoots& subClumps)
    : m_guides(std::move(guides)), m_countedClumps(clumps.counted.size()) {
    if (m_guides->bindTargets().empty())
        return;
    add(m_clumps, clumps.counted);
    add(m_subClumps, subClumps.counted);
    add(m_clumps, clumps.extras);
    add(m_subClumps, subClumps.extras);
    m_records.resize(m_roots.size());
    m_bindTargets.resize(m_roots.size());
    bindLevel(m_clumps, clumps.counted.size());
    bindLevel(m_subClumps, subClumps.counted.size());
}

void ClumpBinder::add(Level& level, std::span<const Root> roots) {
    for (const Root& root :
         roots.first(std::min<std::size_t>(roots.size(), glsl::subClumpMask - m_roots.size()))) {
        level.members.push_back(uint32_t(m_roots.size()));
        m_roots.push_back(root);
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
        if (style.braid.radius <= 0)
            record.waveStart += 0.05f * style.flow->scale * glsl::unitFloat(root.id);
        record.guide2AndClumpSeed |= (index < m_countedClumps ? index : root.id) << 16;
        const uint32_t lead = leadGuide(record);
        Digest digest(root.identity(), m_guides->generated().signatures[lead], m_guides->isByGap(lead),
                      record.waveStart);
        if (&level == &m_subClumps) {
            Answers answers{};
            record.subClump = index | root.id << glsl::subClumpBits;
            record.clump = choose(m_clumps, record, root, obstacles, answers, reach);
            digest.add(record.clump == glsl::noClump ? 0 : m_bindTargets[record.clump].signature);
        }
        anchors[i] = m_guides->anchorOf(root, level.spacing, false);
        m_bindTargets[index] = {digest.value(), anchors[i]};
    });
    level.search.emplace(std::move(anchors));
}

bool ClumpBinder::accepts(uint32_t clump, const StrandRecord& record, const Root& root,
                          glsl::ObstacleKernel& obstacles, Answers& answers) const {
    const uint32_t own = leadGuide(record);
    const uint32_t other = leadGuide(m_records[clump]);
    if (own != other) {
        const uint32_t pair = own << 16 | other;
        auto& answer = answers.blends[glsl::hashBits(pair) % answers.blends.size()];
        if (answer.first != pair)
            answer = {pair, m_guides->canBlend(own, other, obstacles)};
        if (!answer.second)
            return false;
    }
    return !m_guides->areApart(root, m_roots[clump], m_guides->isByGap(own) || m_guides->isByGap(other));
}

uint32_t ClumpBinder::choose(const Level& level, const StrandRecord& record, const Root& root,
                             glsl::ObstacleKernel& obstacles, Answers& answers, float& reach) const {
    if (!level.search)
        return glsl::noClump;
    // Jitter frays the borders, which would otherwise show as the cells of a Voronoi diagram.
    const vec3 jitter = vec3(glsl::unitFloats(glsl::hashBits(root.id + 5))) - 0.5f;
    const vec3 anchor = m_guides->anchorOf(root, level.spacing, true) + 0.45f * level.spacing * jitter;
    const auto isOpen = [&](uint32_t member) {
        reach = std::max(reach, glm::distance(root.position, anchor) +
                                    glm::distance(anchor, level.search->point(member)));
        return accepts(level.members[member], record, root, obstacles, answers);
    };
    NearestPoints::Memory& memory = &level == &m_clumps ? answers.clumps : answers.subClumps;
    if (const uint32_t nearest = level.search->nearest(anchor, memory); isOpen(nearest))
        return level.members[nearest];
    std::array<uint32_t, 5> found{};
    for (const uint32_t member : level.search->nearest(anchor, found)) {
        if (isOpen(member))
            return level.members[member];
    }
    if (level.members.size() < found.size())
        reach = std::numeric_limits<float>::infinity();
    return glsl::noClump;
}

void ClumpBinder::join(StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles,
                       Answers& answers, float& reach) const {
    // A sub-clump lies within one clump, so its strands go there with it if they can.
    if (const uint32_t sub = choose(m_subClumps, record, root, obstacles, answers, reach);
        sub != glsl::noClump) {
        record.subClump = m_records[sub].subClump;
        const uint32_t parent = m_records[sub].clump;
        if (parent != glsl::noClump && accepts(parent, record, root, obstacles, answers))
            record.clump = parent;
    }
    if (record.clump == glsl::noClump)
        record.clump = choose(m_clumps, record, root, obstacles, answers, reach);
    if (record.clump == glsl::noClump) {
        m_guides->setWaveStart(record, root);
        return;
    }
    record.guide2AndClumpSeed |= glsl::clumpSeedOf(m_records[record.clump]) << 16;
    // A strand that starts above or below its lock is drawn onto it, and has to wave with it.
    if (m_guides->generated().guides.braid.radius <= 0)
        record.waveStart = m_records[record.clump].waveStart;
}

} // namespace coif
