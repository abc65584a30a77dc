#include "core/groom/binding/divided_binding.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/groom/roots/root_number.h"

#include <algorithm>
#include <cstring>

namespace coif {
namespace {

/// Two guides are apart once they have moved this many spacings further from each other than they were.
constexpr float tearingSpacings = 2.5f;

uint32_t pairOf(uint32_t a, uint32_t b) {
    return std::min(a, b) << 16 | std::max(a, b);
}

vec3 pointOfGuide(const Guides& guides, uint32_t guide, float metres) {
    const std::span<const CurvePoint> points = guides.guide(guide);
    const float place = std::min(metres / guides.lengthOf(guide), 1.0f) * float(points.size() - 1);
    const std::size_t first = std::min(std::size_t(place), points.size() - 2);
    return glm::mix(vec3(points[first].position), vec3(points[first + 1].position), place - float(first));
}

uint64_t trimsKeyOf(std::span<const SculptLayer> layers) {
    uint64_t key = 0;
    for (const SculptLayer& layer : layers) {
        if (layer.isActive() && !layer.trims->empty())
            key = Digest(key, layer.trims.serial(), layer.weight).value() | 1;
    }
    return key;
}

void trim(StrandRecord& record, const Root& root, std::span<const SculptLayer> layers) {
    auto length = float(record.sizeScales & 0xffffu);
    for (const SculptLayer& layer : layers)
        length *= layer.isActive() ? glm::mix(1.0f, trimOf(layer, numberOf(root)), layer.weight) : 1;
    record.sizeScales = (record.sizeScales & ~0xffffu) | uint32_t(glm::clamp(length + 0.5f, 1.0f, 65535.0f));
}

} // namespace

float trimOf(const SculptLayer& layer, uint32_t strand) {
    const auto found = std::ranges::lower_bound(*layer.trims, strand, {}, &StrandTrim::strand);
    return found != layer.trims->end() && found->strand == strand ? float(found->factor) / StrandTrim::one
                                                                  : 1;
}

DividedBinding::Link DividedBinding::Links::between(uint32_t lead, uint32_t other) const {
    if (lead == other)
        return Link::AsBound;
    return links[std::size_t(std::ranges::lower_bound(*pairs, pairOf(lead, other)) - pairs->begin())];
}

DividedBinding::Link DividedBinding::linkOf(uint32_t a, uint32_t b) const {
    const Guides& now = *m_guides;
    if (now.kinds[a] == GuideKind::AsBound && now.kinds[b] == GuideKind::AsBound)
        return Link::AsBound;
    const GeneratedGuides& bound = m_base->binder->guides().generated();
    const bool areTied = now.isTied(a) && now.isTied(b);
    const float rootGap = glm::distance(bound.roots[a].position, bound.roots[b].position);
    // Guides are compared at equal distances from their roots, so a cut alone takes none apart.
    constexpr int stations = 5;
    const float shorter = std::min(now.lengthOf(a), now.lengthOf(b));
    const float boundShorter = std::min(bound.guides.lengthOf(a), bound.guides.lengthOf(b));
    for (int station = stations; station > 0; --station) {
        const float metres = shorter * float(station) / stations;
        const float tolerance = std::min(tearingSpacings * bound.style->spacing, 1.25f * metres);
        const float gap = glm::distance(pointOfGuide(now, a, metres), pointOfGuide(now, b, metres));
        if (gap <= tolerance)
            continue;
        const float then = std::min(metres, boundShorter);
        if (gap > tolerance + (areTied ? rootGap
                                       : glm::distance(pointOfGuide(bound.guides, a, then),
                                                       pointOfGuide(bound.guides, b, then))))
            return Link::Apart;
    }
    if (!areTied)
        return Link::AsBound;
    const bool agree =
        now.kinds[a] == GuideKind::Woven || glm::dot(now.guide(a)[0].frame, now.guide(b)[0].frame) >= 0;
    return agree ? Link::FramesAgree : Link::FramesDiffer;
}

DividedBinding::Links DividedBinding::linksOf(std::span<const StrandRecord> records,
                                              std::span<const ClumpChoice> choices, const Links* earlier,
                                              const std::vector<bool>& moved) const {
    Links result = earlier ? *earlier : Links();
    if (!earlier) {
        std::vector<uint32_t> pairs;
        std::array<uint32_t, 256> recent{};
        const auto note = [&](uint32_t lead, uint32_t other) {
            const uint32_t pair = pairOf(lead, other);
            if (lead != other && std::exchange(recent[pair * 0x9e3779b9u >> 24], pair) != pair)
                pairs.push_back(pair);
        };
        const std::size_t levels = records.empty() ? 0 : choices.size() / records.size();
        for (std::size_t i = 0; i < records.size(); ++i) {
            const uvec3 guides = guidesOf(records[i]);
            const auto noteClump = [&](uint32_t clump) {
                if (clump != glsl::noClump)
                    note(guides.x, leadGuide(m_base->clumps[clump]));
            };
            note(guides.x, guides.y);
            note(guides.x, guides.z);
            noteClump(records[i].clump);
            noteClump(records[i].subClump == glsl::noClump ? glsl::noClump
                                                           : records[i].subClump & glsl::subClumpMask);
            for (const ClumpChoice& choice : choices.subspan(i * levels, levels)) {
                noteClump(choice.nearest);
                noteClump(choice.next);
            }
        }
        std::ranges::sort(pairs);
        pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
        result.links.resize(pairs.size());
        result.pairs = Shared(std::move(pairs));
    }
    for (std::size_t i = 0; i < result.links.size(); ++i) {
        const uint32_t a = (*result.pairs)[i] >> 16, b = (*result.pairs)[i] & 0xffffu;
        if (!earlier || moved[a] || moved[b])
            result.links[i] = linkOf(a, b);
    }
    return result;
}

void DividedBinding::dropGuides(StrandRecord& record, vec3 root, const Links& links) const {
    uvec3 guides = guidesOf(record);
    bool hasDropped = false;
    for (int k = 1; k < 3; ++k) {
        const Link link = links.between(guides.x, guides[k]);
        if (link == Link::Apart) {
            guides[k] = guides.x;
            record.weights[k] = 0;
            hasDropped = true;
        } else if (link != Link::AsBound) {
            record.weights[k] = std::copysign(record.weights[k], link == Link::FramesAgree ? 1.0f : -1.0f);
        }
    }
    if (!hasDropped)
        return;
    record.weights.x = std::max(record.weights.x, 1e-6f);
    record.weights /= glm::dot(glm::abs(record.weights), vec3(1));
    record.guides01 = guides.x | guides.y << 16;
    record.guide2AndClumpSeed = guides.z | glsl::clumpSeedOf(record) << 16;
    record.rootOffset = root;
    for (int k = 0; k < 3; ++k)
        record.rootOffset -= std::abs(record.weights[k]) * vec3(m_guides->guide(guides[k])[0].position);
}

void DividedBinding::divideChunk(Binding& binding, std::size_t c, std::span<const SculptLayer> layers,
                                 std::shared_ptr<const std::vector<StrandRecord>>& records) const {
    const Links& links = m_chunks[c];
    records = m_base->strands.shared(c);
    if (m_trimsKey == 0 && std::ranges::all_of(links.links, [](Link link) { return link == Link::AsBound; }))
        return;
    Binding::Chunk& chunk = binding.chunks[c];
    const bool hasTears = std::ranges::count(links.links, Link::Apart) > 0;
    const std::size_t levels = m_base->binder->stackLevelCount();
    std::vector<StrandRecord> own = *records;
    std::vector<ClumpChoice> choices = hasTears ? *chunk.choices : std::vector<ClumpChoice>();
    for (std::size_t i = 0; i < own.size(); ++i) {
        StrandRecord& record = own[i];
        dropGuides(record, m_base->roots.chunk(c)[i].position, links);
        chunk.rootOffsets.add(record.rootOffset);
        if (m_trimsKey != 0)
            trim(record, m_base->roots.chunk(c)[i], layers);
        if (!hasTears)
            continue;
        const auto hasLeft = [&](uint32_t clump) {
            return links.between(leadGuide(record), leadGuide(m_base->clumps[clump])) == Link::Apart;
        };
        // The strand keeps its clumps' random numbers, so that its length, curl and colour do not jump.
        if ((record.clump != glsl::noClump && hasLeft(record.clump)) ||
            (record.subClump != glsl::noClump && hasLeft(record.subClump & glsl::subClumpMask)))
            record.styleScales &= ~0xffu;
        for (ClumpChoice& choice : std::span(choices).subspan(i * levels, levels)) {
            if (choice.nearest == glsl::noClump)
                continue;
            if (hasLeft(choice.next))
                choice.next = choice.nearest;
            if (hasLeft(choice.nearest))
                choice =
                    choice.next == choice.nearest ? ClumpChoice() : ClumpChoice{choice.next, choice.next};
        }
    }
    records = std::make_shared<const std::vector<StrandRecord>>(std::move(own));
    if (hasTears)
        chunk.choices = Shared(std::move(choices));
}

DividedBinding::DividedBinding(std::shared_ptr<const Binding> base, std::shared_ptr<const Guides> guides,
                               std::span<const SculptLayer> layers, const DividedBinding* earlier,
                               const Progress& progress)
    : m_base(std::move(base)), m_guides(std::move(guides)), m_trimsKey(trimsKeyOf(layers)),
      m_binding(m_base) {
    if (m_trimsKey == 0 &&
        std::ranges::all_of(m_guides->kinds, [](GuideKind kind) { return kind == GuideKind::AsBound; }))
        return;
    if (earlier && (earlier->m_chunks.empty() || earlier->m_base->binder != m_base->binder))
        earlier = nullptr;
    std::vector<bool> moved(m_guides->count());
    for (std::size_t i = 0; earlier && i < moved.size(); ++i) {
        const auto bytes = std::as_bytes(m_guides->guide(i));
        moved[i] =
            m_guides->kinds[i] != earlier->m_guides->kinds[i] ||
            std::memcmp(bytes.data(), std::as_bytes(earlier->m_guides->guide(i)).data(), bytes.size()) != 0;
    }

    const std::size_t count = m_base->strands.chunkCount();
    Binding binding = *m_base;
    std::vector<std::shared_ptr<const std::vector<StrandRecord>>> records(count);
    std::vector<std::uint8_t> isReused(count + 1);
    m_chunks.resize(count);
    const auto divideClumps = [&] {
        m_clumps = linksOf(m_base->clumps, {}, earlier ? &earlier->m_clumps : nullptr, moved);
        isReused[count] = earlier && earlier->m_clumps.links == m_clumps.links;
        if (isReused[count])
            binding.clumps = earlier->m_binding->clumps;
        for (std::size_t i = 0; i < binding.clumps.size() && !isReused[count]; ++i)
            dropGuides(binding.clumps[i], m_base->binder->roots()[i].position, m_clumps);
    };
    parallelFor(count + 1, [&](std::size_t task) {
        progress.throwIfCancelled();
        if (task == 0)
            return divideClumps();
        const std::size_t c = task - 1;
        const bool isKnown = earlier && c < earlier->m_chunks.size() &&
                             earlier->m_base->strands.shared(c) == m_base->strands.shared(c);
        m_chunks[c] = linksOf(m_base->strands.chunk(c), *m_base->chunks[c].choices,
                              isKnown ? &earlier->m_chunks[c] : nullptr, moved);
        isReused[c] =
            isKnown && earlier->m_trimsKey == m_trimsKey && earlier->m_chunks[c].links == m_chunks[c].links;
        if (!isReused[c])
            return divideChunk(binding, c, layers, records[c]);
        records[c] = earlier->m_binding->strands.shared(c);
        binding.chunks[c].choices = earlier->m_binding->chunks[c].choices;
        binding.chunks[c].rootOffsets = earlier->m_binding->chunks[c].rootOffsets;
    });
    if (earlier && earlier->m_base == m_base && std::ranges::count(isReused, 0) == 0) {
        m_binding = earlier->m_binding;
        return;
    }
    binding.strands = {};
    for (std::size_t c = 0; c < count; ++c) {
        binding.strands.append(std::move(records[c]));
        binding.rootOffsets.add(binding.chunks[c].rootOffsets);
    }
    m_binding = std::make_shared<const Binding>(std::move(binding));
}

} // namespace coif
