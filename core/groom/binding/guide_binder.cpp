#include "core/groom/binding/guide_binder.h"

#include "core/base/hash.h"
#include "core/base/parallel.h"
#include "core/groom/guides/haircut.h"

#include <unordered_map>

namespace coif {

namespace {

/// A strand's wave phase at its root, in metres and never negative. It is set by the height of the strand's
/// `middle`, so strands that hang side by side wave in phase whatever the height of their roots, and clumps
/// nest into each other. The phase drifts slowly around the head.
float waveStartOf(vec3 root, vec3 middle, const Flow& flow) {
    const vec3 p = root / (0.45f * flow.scale) + 1000.0f;
    const vec4 drift = glsl::sinTurns(glm::abs(vec4(p.x + 0.3f * p.z, 0.8f * p.z + 0.4f * p.y, 0, 0)));
    const vec3 origin = flow.head ? flow.head->centre : root;
    return std::max(2 * flow.length + glm::dot(middle - origin, flow.down) +
                        0.04f * flow.scale * (drift.x + drift.y),
                    0.0f);
}

} // namespace

GuideBinder::GuideBinder(std::shared_ptr<const GeneratedGuides> generated, const GuideBinder* earlier)
    : m_generated(std::move(generated)), m_style(*m_generated->style),
      m_partings(m_style.flow && m_style.flow->partings->count() > 0 ? m_style.flow->partings.get()
                                                                     : nullptr),
      m_fringe(m_style.flow && m_style.flow->cut && m_style.flow->cut->hasFringe() ? m_style.flow->cut.get()
                                                                                   : nullptr),
      m_search(guideAnchors()), m_neighbourhoods(m_generated->roots.size()),
      m_partners(m_neighbourhoods.size()), m_bindTargets(m_neighbourhoods.size()) {
    std::unordered_map<uint64_t, const Neighbourhood*> known;
    for (std::size_t i = 0; earlier && &earlier->m_style == &m_style && i < earlier->m_bindTargets.size();
         ++i)
        known.emplace(earlier->m_bindTargets[i].signature, &earlier->m_neighbourhoods[i]);

    const std::vector<Root>& roots = m_generated->roots;
    parallelFor(roots.size(), [&](std::size_t index) {
        const auto i = uint32_t(index);
        Neighbourhood& around = m_neighbourhoods[i];
        const std::span<const uint32_t> found = m_search.nearest(m_search.point(i), around.indices);
        Digest digest(m_generated->signatures[i]);
        for (const uint32_t other : found)
            digest.add(m_generated->signatures[other]);
        m_bindTargets[i] = {digest.value(), m_search.point(i)};

        const auto old = known.find(digest.value());
        glsl::ObstacleKernel obstacles = m_style.obstacles->kernel();
        for (std::size_t k = 0; k < found.size(); ++k) {
            const Root& other = roots[found[k]];
            if (old != known.end()) {
                around.blending = old->second->blending;
                around.isNearGap = old->second->isNearGap;
            } else if (found[k] != i && !areSeparated(roots[i], other, false)) {
                const bool hasGap = areSeparated(roots[i], other, true);
                around.isNearGap |= hasGap;
                around.blending |= uint32_t(!hasGap && canBlend(i, found[k], obstacles)) << k;
            }
            if (around.blending >> k & 1)
                m_partners[i].push_back({m_search.point(found[k]), found[k]});
        }
    });
}

std::vector<vec3> GuideBinder::guideAnchors() const {
    std::vector<vec3> anchors;
    anchors.reserve(m_generated->roots.size());
    for (const Root& root : m_generated->roots)
        anchors.push_back(anchorOf(root, m_style.spacing, false));
    return anchors;
}

std::vector<uint32_t> GuideBinder::blendingNeighboursOf(std::size_t guide) const {
    std::vector<uint32_t> indices;
    for (const Partner& partner : m_partners[guide])
        indices.push_back(partner.index);
    return indices;
}

vec3 GuideBinder::anchorOf(const Root& root, float spacing, bool jitters) const {
    // Moving out along the normal separates roots on the two sides of a thin part, such as an ear or a fin.
    vec3 anchor = root.position + 0.5f * spacing * root.normal;
    const Flow* flow = m_style.flow ? &*m_style.flow : nullptr;
    if (const float parted = flow && !flow->partings->main() ? flow->partingAt(root.position) : 0;
        parted > 0 && !(m_fringe && m_fringe->isInFringe(root))) {
        float across = flow->acrossParting(root.position);
        if (std::abs(across) < Flow::furthestWander)
            across = flow->acrossParting(flow->partedPosition(root, jitters));
        // Even a ruled parting is crossed by the hairs that are rooted in it.
        const float jitter = jitters ? 2 * glsl::unitFloat(glsl::hashBits(root.id + 9)) - 1 : 0;
        anchor.x +=
            std::copysign(2 * spacing * parted, across + 0.045f * (1 - flow->partingSoftness) * jitter);
    }
    return anchor;
}

bool GuideBinder::canBlend(uint32_t first, uint32_t second, glsl::ObstacleKernel& obstacles) const {
    const std::span<const CurvePoint> a = m_generated->guides.guide(first);
    const std::span<const CurvePoint> b = m_generated->guides.guide(second);
    const vec3 rootGap(a[0].position - b[0].position);
    const float step = glm::distance(vec3(a[0].position), vec3(a[1].position));
    for (std::size_t k = a.size() / 8 + 1; k < a.size(); k += a.size() / 8 + 1) {
        const float divergence = glm::distance(vec3(a[k].position - b[k].position), rootGap);
        if (divergence > 1.25f * step * float(k))
            return false;
        // Guides that pass on either side of an obstacle do not blend. This is tested only once they have
        // diverged: on a curved skin even the midpoint of their roots lies inside, which a strand's root
        // offset corrects.
        if (divergence > glm::length(rootGap) &&
            obstacles.nearestObstacle(0.5f * vec3(a[k].position + b[k].position)).w < -0.08f * divergence)
            return false;
    }
    return true;
}

bool GuideBinder::areSeparated(const Root& a, const Root& b, bool checksGaps) const {
    const vec3 up = a.normal + b.normal;
    return a.section != b.section || (m_partings && m_style.flow->arePartedByLine(a, b)) ||
           (m_fringe && m_fringe->isInFringe(a) != m_fringe->isInFringe(b)) ||
           (checksGaps && m_style.surface &&
            !isContinuousSkin(m_style.surface->mesh(), m_style.surface->adjacency(), a.place(), b.place(),
                              up));
}

Root GuideBinder::inSection(Root root) const {
    root.section = m_style.sections ? m_style.sections->at(root) : 0;
    return root;
}

uint32_t GuideBinder::leadGuideOf(const Root& root, vec3 anchor, NearestPoints::Memory& memory,
                                  float& reach) const {
    const auto isOnSameSide = [&](uint32_t guide, bool checksGaps) {
        reach = std::max(reach,
                         glm::distance(root.position, anchor) + glm::distance(anchor, m_search.point(guide)));
        return !areSeparated(root, m_generated->roots[guide], checksGaps);
    };
    const uint32_t nearest = m_search.nearest(anchor, memory);
    if (isOnSameSide(nearest, isNearGap(nearest)))
        return nearest;
    std::array<uint32_t, NearestPoints::mostNeighbours> found{};
    for (const uint32_t guide : m_search.nearest(anchor, found)) {
        if (isOnSameSide(guide, isNearGap(nearest) || isNearGap(guide)))
            return guide;
    }
    if (m_bindTargets.size() < found.size() || m_style.sections)
        reach = std::numeric_limits<float>::infinity();
    // A small section beside a large one may have no guide among the nearest.
    std::optional<uint32_t> own;
    for (uint32_t guide = 0; m_style.sections && guide < m_bindTargets.size(); ++guide) {
        if (m_generated->roots[guide].section == root.section &&
            (!own ||
             glm::distance(anchor, m_search.point(guide)) < glm::distance(anchor, m_search.point(*own))))
            own = guide;
    }
    return own.value_or(nearest);
}

StrandRecord GuideBinder::bind(const Root& root, glsl::ObstacleKernel& obstacles,
                               NearestPoints::Memory& memory, float& reach) const {
    const Guides& guides = m_generated->guides;
    const vec3 anchor = anchorOf(root, m_style.spacing, true);
    const uint32_t lead = leadGuideOf(root, anchor, memory, reach);

    // A sort key: the squared distance in the high 32 bits and the index in the low. Positive floats sort as
    // their bits do.
    const auto keyOf = [&](vec3 other, uint32_t index) {
        return uint64_t(glm::floatBitsToUint(glm::dot(anchor - other, anchor - other))) << 32 | index;
    };
    const uint64_t none = uint64_t(glm::floatBitsToUint(1e30f)) << 32 | lead;
    std::array<uint64_t, 4> nearest{keyOf(m_search.point(lead), lead), none, none, none};
    const bool mayBeApart = m_partings || m_fringe || isNearGap(lead);
    for (const Partner& partner : m_partners[lead]) {
        uint64_t key = keyOf(partner.anchor, partner.index);
        if (mayBeApart &&
            (key > nearest[3] || areSeparated(root, m_generated->roots[partner.index], isNearGap(lead))))
            continue;
        for (std::size_t k = 1; k < nearest.size(); ++k) {
            const uint64_t smaller = std::min(key, nearest[k]);
            key = std::max(key, nearest[k]);
            nearest[k] = smaller;
        }
    }

    // Inverse-distance (Shepard) weights, less that of the fourth guide, so that a guide fades out before it
    // is replaced.
    vec4 closeness;
    for (int k = 0; k < 4; ++k)
        closeness[k] = 1 / (std::sqrt(glm::uintBitsToFloat(uint32_t(nearest[k] >> 32))) +
                            0.15f * m_style.spacing + 1e-9f);
    vec3 weights = glm::max(vec3(closeness) - closeness.w, 0.0f) + vec3(1e-6f * closeness.x, 0, 0);
    weights /= weights.x + weights.y + weights.z;

    StrandRecord record{.rootOffset = root.position,
                        .rootDistance = obstacles.nearestObstacle(root.position).w,
                        .weights = weights,
                        .waveStart = 0,
                        .guides01 = lead | uint32_t(nearest[1]) << 16,
                        .guide2AndClumpSeed = uint32_t(nearest[2]),
                        .clump = glsl::noClump,
                        .seed = root.id,
                        .subClump = glsl::noClump,
                        .sizeScales = glsl::wideScaleOfOne * 0x10001u,
                        .styleScales = glsl::scaleOfOne * 0x1010101u,
                        .lookScales = glsl::scaleOfOne * 0x101u};
    const bool isBraid = guides.braid.radius > 0;
    for (int k = 0; k < 3; ++k) {
        const auto index = uint32_t(nearest[k]);
        const std::span<const CurvePoint> guide = guides.guide(index);

        record.rootOffset -= weights[k] * vec3(guide[0].position);
        record.waveStart += weights[k] * guides.tieMetres[index];
        // The frames of a braid's guides already agree in sign, in the braid itself: see alignTip().
        if (!isBraid && glm::dot(guide[0].frame, guides.guide(lead)[0].frame) < 0)
            record.weights[k] = -weights[k];
    }
    return record;
}

void GuideBinder::setWaveStart(StrandRecord& record, const Root& root) const {
    const Guides& guides = m_generated->guides;
    if (!m_style.flow || guides.braid.radius > 0)
        return;
    vec3 middle(0);
    for (int k = 0; k < 3; ++k)
        middle += std::abs(record.weights[k]) *
                  vec3(guides.guide(guidesOf(record)[k])[guides.pointsPerGuide / 2].position);
    record.waveStart = waveStartOf(root.position, middle, *m_style.flow);
}

} // namespace coif
