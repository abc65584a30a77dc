#include "core/groom/guides/scalp_sections.h"

#include "core/base/hash.h"
#include "core/groom/curves/polyline.h"
#include "core/groom/guides/haircut.h"
#include "core/groom/surface/parting_line.h"

#include <algorithm>

namespace coif {
namespace {

/// In half widths of the head. A wisp has about thirty hairs.
constexpr float wispRadius = 0.04f;
constexpr float mostWisps = 24;

bool isSectionAmong(const NamedMap& map, std::span<const Tie> ties) {
    return map.isSection || std::ranges::count(ties, map.name, &Tie::section) > 0;
}

/// `count` points that divide the samples into compact cells of about equal size, by Lloyd's algorithm.
std::vector<vec3> middlesOfBoxes(std::span<const Root> samples, std::size_t count) {
    std::vector<vec3> middles;
    std::vector<float> gaps(samples.size(), std::numeric_limits<float>::max());
    while (middles.size() < std::min(count, samples.size())) {
        middles.push_back(samples[std::size_t(std::ranges::max_element(gaps) - gaps.begin())].position);
        for (std::size_t i = 0; i < samples.size(); ++i)
            gaps[i] = std::min(gaps[i], glm::distance(samples[i].position, middles.back()));
    }
    for (int round = 0; round < 12; ++round) {
        const NearestPoints search(middles);
        std::vector<vec4> sums(middles.size(), vec4(0));
        for (const Root& sample : samples)
            sums[search.nearest(sample.position)] += vec4(sample.position, 1);
        for (std::size_t i = 0; i < middles.size(); ++i)
            middles[i] = sums[i].w > 0 ? vec3(sums[i]) / sums[i].w : middles[i];
    }
    return middles;
}

} // namespace

uint64_t ScalpSections::keyOf(std::span<const Tie> ties, std::span<const NamedMap> maps) {
    Digest digest(ties.size());
    bool isDivided = !ties.empty();
    for (const NamedMap& map : maps) {
        if (isSectionAmong(map, ties)) {
            digest.add(qHash(map.name)).add(map.paint.key());
            isDivided = true;
        }
    }
    for (const Tie& tie : ties) {
        digest.add(
            Digest(qHash(tie.section), tie.style, tie.halfUp, tie.divide, tie.wisps, tie.points.size() > 1)
                .value());
        if (std::ranges::count(ties, tie.section, &Tie::section) > 1)
            digest.add(tie.claimed().size()).addAll(std::span(tie.claimed()));
        if (tie.hasRows())
            digest.addAll(std::span(tie.points));
    }
    return isDivided ? digest.value() | 1 : 0;
}

ScalpSections::ScalpSections(std::span<const Tie> ties, std::span<const NamedMap> maps,
                             const Surface& surface, Flow flow, std::span<const Root> samples, float spacing)
    : m_surface(surface), m_flow(std::move(flow)), m_frame(surface) {
    std::ranges::copy_if(maps, std::back_inserter(m_maps),
                         [&](const NamedMap& map) { return isSectionAmong(map, ties); });
    m_parts.resize(1 + m_maps.size());
    for (const Tie& tie : ties) {
        Gathering& gathering = m_ties.emplace_back();
        // A tie whose map is missing gets a number that no root has.
        if (!tie.section.isEmpty())
            gathering.map =
                1 + uint32_t(std::ranges::find(m_maps, tie.section, &NamedMap::name) - m_maps.begin());
        gathering.halfUp = tie.halfUp;
        constexpr vec3 behindHead(0, 0.25f, -1);
        constexpr std::size_t mostClaimed = 16;
        gathering.claim = m_frame.pointsAt(tie.claimed().empty() ? std::vector{behindHead} : tie.claimed());
        if (gathering.claim.size() > mostClaimed)
            gathering.claim = evenlySpaced(gathering.claim, mostClaimed);
    }

    std::vector<std::vector<Root>> gathered(ties.size());
    for (const Root& sample : samples) {
        if (const std::optional<std::size_t> tie = tieAt(sample, paintedPartAt(sample)))
            gathered[*tie].push_back(sample);
    }
    for (std::size_t i = 0; i < ties.size(); ++i)
        divide(ties[i], i, gathered[i]);
    for (std::size_t i = 0; i < ties.size(); ++i)
        addWisps(ties[i], i, gathered[i]);
    // Blue noise whose third nearest neighbour is `spacing` away has about this much skin for each sample.
    for (const Root& sample : samples)
        m_parts[at(sample)].area += 0.9f * spacing * spacing;
}

void ScalpSections::divide(const Tie& tie, std::size_t index, std::span<const Root> samples) {
    Gathering& gathering = m_ties[index];
    gathering.firstPart = uint32_t(m_parts.size());
    Part part{.tie = index, .weave = tie.isWoven() ? uint32_t(index) + 1 : 0};
    if (samples.empty()) {
        m_parts.push_back(part);
    } else if (tie.style == TieStyle::Cornrow && (tie.hasRows() || tie.points.size() < 2)) {
        gathering.rows.emplace(m_surface, samples, lineOverSkin(m_surface, m_frame.pointsAt(tie.points)),
                               tie.divide);
        for (std::size_t row = 0; row < gathering.rows->count(); ++row)
            m_parts.emplace_back(part).row = gathering.rows->line(row);
    } else {
        std::vector<vec3> middles = middlesOfBoxes(samples, std::size_t(tie.divide));
        part.hasOneGuide = tie.hasBoxes() && tie.isWoven();
        for (vec3& middle : middles) {
            part.middle = rootAt(m_surface, m_surface.tree().closest(middle).value_or(TrianglePoint()),
                                 glsl::hashBits(uint32_t(m_parts.size()) + 0x626f78u));
            middle = part.middle->position;
            m_parts.push_back(part);
        }
        if (tie.hasBoxes())
            gathering.boxes.emplace(std::move(middles));
    }
}

void ScalpSections::addWisps(const Tie& tie, std::size_t index, std::span<const Root> samples) {
    if (tie.divide > 1)
        return;
    // Wisps escape from the edge of the hair, in front of the ears and at the nape.
    std::vector<std::pair<float, const Root*>> ranked;
    for (const Root& sample : samples) {
        const vec3 place = m_frame.placeOf(sample.position);
        const bool isAtTemple = std::abs(place.x) > 0.8f && place.z > 0.15f && place.y < 0.25f;
        const float unfit =
            float(!isAtTemple && place.y > -0.85f) + 0.5f * float(sample.edgeDepth >= MaskEdges::deep);
        ranked.emplace_back(
            unfit + (isAtTemple ? 0.25f : 0.45f) * glsl::unitFloat(glsl::hashBits(sample.id + 41)), &sample);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<float, const Root*>::first);
    ranked.resize(std::min(std::size_t(std::lround(mostWisps * tie.wisps)), ranked.size() / 8));
    for (const auto& [rank, root] : ranked) {
        m_ties[index].wisps.push_back(uint32_t(m_parts.size()));
        m_parts.push_back({.tie = index, .isWisp = true, .middle = *root});
    }
}

uint32_t ScalpSections::paintedPartAt(const Root& root) const {
    auto part = uint32_t(m_maps.size());
    while (part > 0 && m_maps[part - 1].valueAt(root.triangle, root.barycentric) < 0.5f)
        --part;
    return part;
}

std::optional<std::size_t> ScalpSections::tieAt(const Root& root, uint32_t painted) const {
    if (m_ties.empty() || (painted == 0 && m_flow.cut && m_flow.cut->isInFringe(root)))
        return std::nullopt;
    // The partings between ties wander a little, as drawn ones do.
    const vec3 position = m_ties.size() > 1 || m_ties[0].halfUp
                              ? glm::mix(root.position, m_flow.partedPosition(root, false), 0.4f)
                              : root.position;
    const vec3 place = m_frame.placeOf(position);
    const bool isAboveTemples = place.y > 0.16f - 0.2f * place.z;
    std::optional<std::size_t> nearest;
    float least = 0;
    for (std::size_t i = 0; i < m_ties.size(); ++i) {
        if (m_ties[i].map != painted || (m_ties[i].halfUp && !isAboveTemples))
            continue;
        if (const float distance = nearestOnLine(m_ties[i].claim, position).distance;
            !nearest || distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

uint32_t ScalpSections::at(const Root& root) const {
    const uint32_t painted = paintedPartAt(root);
    const std::optional<std::size_t> tie = tieAt(root, painted);
    if (!tie)
        return painted;
    const Gathering& gathering = m_ties[*tie];
    for (const uint32_t wisp : gathering.wisps) {
        if (glm::distance(root.position, m_parts[wisp].middle->position) < wispRadius * m_frame.radii.x)
            return wisp;
    }
    return gathering.firstPart + (gathering.rows    ? uint32_t(gathering.rows->rowAt(root.position))
                                  : gathering.boxes ? gathering.boxes->nearest(root.position)
                                                    : 0);
}

} // namespace coif
