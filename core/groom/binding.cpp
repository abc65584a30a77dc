#include "core/groom/binding.h"

#include "core/base/parallel.h"
#include "core/groom/nearest_points.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace coif {
namespace {

/// The typical distance between neighbours among `count` points spread over the area of the guides' roots.
float spacingOf(const Guides& guides, std::size_t count) {
    std::vector<vec3> roots;
    roots.reserve(guides.count());
    for (std::size_t i = 0; i < guides.count(); ++i)
        roots.emplace_back(guides.guide(i)[0].position);
    const NearestPoints search(roots);
    float sum = 0;
    std::size_t samples = 0;
    for (std::size_t i = 0; i < roots.size(); i += 1 + roots.size() / 64, ++samples) {
        std::array<uint32_t, 4> found{};
        sum += glm::distance(roots[i], roots[search.nearest(roots[i], found).back()]);
    }
    return sum / float(samples) * std::sqrt(float(roots.size()) / float(count));
}

/// Moves roots apart where hair must not mix, before neighbours are looked for.
struct Anchors {
    const Flow* flow;
    float spacing;

    /// `stray`, from -1 to 1, lets a few strands cross the parting, which would otherwise be a bare stripe.
    vec3 operator()(vec3 position, vec3 normal, float stray = 0) const {
        // Along the normal, the two sides of an ear or a fin part company.
        vec3 anchor = position + 0.5f * spacing * normal;
        if (const float parted = flow ? flow->partingAt(position) : 0; parted > 0)
            anchor.x += std::copysign(2 * spacing * parted, flow->onHead(position).x + 0.045f * stray);
        return anchor;
    }

    vec3 operator()(const Root& root) const {
        return (*this)(root.position, root.normal, 2 * glsl::unitFloat(glsl::hashBits(root.id + 9)) - 1);
    }
};

/// Whether a strand can lie between two guides: they head roughly the same way, and nothing comes between.
bool canBlend(std::span<const CurvePoint> a, std::span<const CurvePoint> b, glsl::ObstacleKernel& obstacles) {
    const vec3 rootGap(a[0].position - b[0].position);
    const float step = glm::distance(vec3(a[0].position), vec3(a[1].position));
    for (std::size_t k = a.size() / 8 + 1; k < a.size(); k += a.size() / 8 + 1) {
        const float divergence = glm::distance(vec3(a[k].position - b[k].position), rootGap);
        if (divergence > 1.25f * step * float(k))
            return false;
        // The chord between two roots is under a curved skin already, and blending makes up for that.
        if (divergence > glm::length(rootGap) &&
            obstacles.nearestObstacle(0.5f * vec3(a[k].position + b[k].position)).w < -0.08f * divergence)
            return false;
    }
    return true;
}

/// Where along the wave a strand starts, in metres from 0 up. Strands that hang side by side are in step
/// whatever the height of their roots, so that locks nest; the step drifts slowly around the head.
float waveStartOf(vec3 root, vec3 middle, const Flow& flow) {
    const vec3 p = root / (0.45f * flow.scale) + 1000.0f;
    const vec4 drift = glsl::sinTurns(glm::abs(vec4(p.x + 0.3f * p.z, 0.8f * p.z + 0.4f * p.y, 0, 0)));
    const vec3 origin = flow.head ? flow.head->centre : root;
    return std::max(2 * flow.length + glm::dot(middle - origin, flow.down) +
                        0.04f * flow.scale * (drift.x + drift.y),
                    0.0f);
}

class GuideBinder {
public:
    GuideBinder(const Guides& guides, const Obstacles& obstacles, const Flow* flow)
        : m_guides(guides), m_anchors{flow, spacingOf(guides, guides.count())}, m_search(guideAnchors()),
          m_partners(guides.count()) {
        parallelFor(guides.count(), [&](std::size_t i) {
            glsl::ObstacleKernel kernel = obstacles.kernel();
            std::array<uint32_t, 11> found{};
            for (const uint32_t other : m_search.nearest(m_search.point(uint32_t(i)), found)) {
                if (other != i && canBlend(guides.guide(i), guides.guide(other), kernel))
                    m_partners[i].push_back({m_search.point(other), other});
            }
        });
    }

    /// The nearest guide, and the two nearest of those that blend with it.
    StrandRecord bind(const Root& root, glsl::ObstacleKernel& obstacles) const {
        const vec3 anchor = m_anchors(root);
        const uint32_t lead = m_search.nearest(anchor);
        // A distance above an index: distances are positive, so their bits sort as they do.
        const auto keyOf = [&](vec3 other, uint32_t index) {
            return uint64_t(glm::floatBitsToUint(glm::dot(anchor - other, anchor - other))) << 32 | index;
        };
        const uint64_t none = uint64_t(glm::floatBitsToUint(1e30f)) << 32 | lead;
        std::array<uint64_t, 4> nearest{keyOf(m_search.point(lead), lead), none, none, none};
        for (const Partner& partner : m_partners[lead]) {
            uint64_t key = keyOf(partner.anchor, partner.index);
            for (std::size_t k = 1; k < nearest.size(); ++k) {
                const uint64_t smaller = std::min(key, nearest[k]);
                key = std::max(key, nearest[k]);
                nearest[k] = smaller;
            }
        }

        // Shepard's weights, less that of the fourth guide, so that a guide fades out before it is replaced.
        vec4 closeness;
        for (int k = 0; k < 4; ++k)
            closeness[k] = 1 / (std::sqrt(glm::uintBitsToFloat(uint32_t(nearest[k] >> 32))) +
                                0.15f * m_anchors.spacing + 1e-9f);
        vec3 weights = vec3(closeness) - closeness.w + vec3(1e-6f * closeness.x, 0, 0);
        weights /= weights.x + weights.y + weights.z;

        StrandRecord record{root.position,
                            obstacles.nearestObstacle(root.position).w,
                            weights,
                            0,
                            lead | uint32_t(nearest[1]) << 16,
                            uint32_t(nearest[2]),
                            glsl::noClump,
                            root.id,
                            glsl::noClump,
                            glsl::wideScaleOfOne * 0x10001u,
                            glsl::scaleOfOne * 0x1010101u,
                            glsl::scaleOfOne * 0x101u};
        vec3 middle(0);
        for (int k = 0; k < 3; ++k) {
            const std::span<const CurvePoint> guide = m_guides.guide(uint32_t(nearest[k]));
            const CurvePoint& start = guide[0];
            middle += weights[k] * vec3(guide[guide.size() / 2].position);
            record.rootOffset -= weights[k] * vec3(start.position);
            if (glm::dot(start.frame, m_guides.guide(lead)[0].frame) < 0)
                record.weights[k] = -weights[k];
        }
        if (m_anchors.flow)
            record.waveStart = waveStartOf(root.position, middle, *m_anchors.flow);
        return record;
    }

private:
    struct Partner {
        vec3 anchor;
        uint32_t index;
    };

    std::vector<vec3> guideAnchors() const {
        std::vector<vec3> anchors;
        anchors.reserve(m_guides.count());
        for (std::size_t i = 0; i < m_guides.count(); ++i)
            anchors.push_back(m_anchors(vec3(m_guides.guide(i)[0].position), m_guides.rootNormals[i]));
        return anchors;
    }

    const Guides& m_guides;
    Anchors m_anchors;
    NearestPoints m_search;
    std::vector<std::vector<Partner>> m_partners;
};

uint32_t leadGuide(const StrandRecord& record) {
    return record.guides01 & 0xffffu;
}

class ClumpBinder {
public:
    /// Which pairs of guides blend. The strands of one chunk ask about the same few again and again.
    using Answers = std::array<std::pair<uint32_t, bool>, 256>;

    ClumpBinder(std::span<const Root> roots, std::span<const StrandRecord> clumps, const Guides& guides,
                const Flow* flow)
        : m_clumps(clumps), m_guides(guides), m_anchors{flow, spacingOf(guides, roots.size())},
          m_search(clumpAnchors(roots)) {}

    void join(StrandRecord& record, const Root& root, glsl::ObstacleKernel& obstacles,
              Answers& answers) const {
        // Jitter frays the borders, which would otherwise show as the cells of a Voronoi diagram.
        const vec3 jitter = vec3(glsl::unitFloats(glsl::hashBits(root.id + 5))) - 0.5f;
        const vec3 anchor = m_anchors(root) + 0.45f * m_anchors.spacing * jitter;
        const auto tryJoin = [&](uint32_t clump) {
            if (!blends(leadGuide(record), leadGuide(m_clumps[clump]), obstacles, answers))
                return false;
            record.clump = clump;
            record.guide2AndLock |= clump << 16;
            // A strand that starts above or below its lock is drawn onto it, and has to wave with it.
            record.waveStart = m_clumps[clump].waveStart;
            return true;
        };
        if (tryJoin(m_search.nearest(anchor)))
            return;
        std::array<uint32_t, 5> found{};
        for (const uint32_t clump : m_search.nearest(anchor, found)) {
            if (tryJoin(clump))
                return;
        }
    }

private:
    bool blends(uint32_t a, uint32_t b, glsl::ObstacleKernel& obstacles, Answers& answers) const {
        if (a == b)
            return true;
        const uint32_t pair = a << 16 | b;
        auto& answer = answers[glsl::hashBits(pair) % answers.size()];
        if (answer.first != pair)
            answer = {pair, canBlend(m_guides.guide(a), m_guides.guide(b), obstacles)};
        return answer.second;
    }

    std::vector<vec3> clumpAnchors(std::span<const Root> roots) const {
        std::vector<vec3> anchors;
        for (const Root& root : roots)
            anchors.push_back(m_anchors(root.position, root.normal));
        return anchors;
    }

    std::span<const StrandRecord> m_clumps;
    const Guides& m_guides;
    Anchors m_anchors;
    NearestPoints m_search;
};

/// A counting sort by rank.
std::vector<uint32_t> drawOrderOf(const RootSet& roots) {
    constexpr int buckets = 1024;
    const auto forEachRoot = [&](const auto& visit) {
        for (std::size_t c = 0; c < roots.chunkCount(); ++c)
            std::ranges::for_each(roots.chunk(c), visit);
    };
    float highest = std::numeric_limits<float>::min();
    forEachRoot([&](const Root& root) { highest = std::max(highest, root.rank); });
    const auto bucketOf = [&](const Root& root) { return int(root.rank / highest * (buckets - 1)); };

    std::vector<uint32_t> next(buckets + 1);
    forEachRoot([&](const Root& root) { ++next[bucketOf(root) + 1]; });
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<uint32_t> order(roots.size());
    uint32_t index = 0;
    forEachRoot([&](const Root& root) { order[next[bucketOf(root)]++] = index++; });
    return order;
}

} // namespace

Binding bindStrands(const RootSet& roots, std::span<const Root> clumpRoots, const Guides& guides,
                    const Obstacles& obstacles, const Flow* flow, const Progress& progress) {
    Binding binding;
    if (guides.count() == 0)
        return binding;
    const GuideBinder guideBinder(guides, obstacles, flow);

    glsl::ObstacleKernel clumpKernel = obstacles.kernel();
    for (const Root& root : clumpRoots) {
        binding.clumps.push_back(guideBinder.bind(root, clumpKernel));
        binding.clumps.back().waveStart += flow ? 0.05f * flow->scale * glsl::unitFloat(root.id) : 0;
    }
    std::optional<ClumpBinder> clumpBinder;
    if (!clumpRoots.empty())
        clumpBinder.emplace(clumpRoots, binding.clumps, guides, flow);

    std::vector<std::vector<StrandRecord>> chunks(roots.chunkCount());
    parallelFor(chunks.size(), [&](std::size_t c) {
        progress.throwIfCancelled();
        glsl::ObstacleKernel kernel = obstacles.kernel();
        ClumpBinder::Answers answers{};
        chunks[c].reserve(roots.chunk(c).size());
        for (const Root& root : roots.chunk(c)) {
            chunks[c].push_back(guideBinder.bind(root, kernel));
            if (clumpBinder)
                clumpBinder->join(chunks[c].back(), root, kernel, answers);
        }
    });
    for (std::vector<StrandRecord>& chunk : chunks) {
        for (const StrandRecord& record : chunk)
            binding.rootOffsets.add(record.rootOffset);
        binding.chunkSlots.push_back(binding.slotCount);
        binding.slotCount += uint32_t(chunk.size());
        binding.strands.append(std::move(chunk));
    }
    binding.drawOrder = drawOrderOf(roots);
    return binding;
}

} // namespace coif
