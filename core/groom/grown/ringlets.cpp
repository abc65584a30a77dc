#include "core/groom/grown/ringlets.h"

#include "core/base/parallel.h"

namespace coif {
namespace {

/// Neighbouring ringlets nest into each other's turns, so their axes come closer than two radii.
constexpr float axesApartInRadii = 1.9f;

/// Treats each ringlet as a chain of beads, and pushes the beads of different ringlets apart and off the
/// skin.
class RingletPacker {
public:
    RingletPacker(const ClumpBinder& binder, RingletSize size, float reach)
        : m_guides(binder.guides().generated().guides),
          m_obstacles(binder.guides().generated().style->obstacles->kernel()),
          m_apart(axesApartInRadii * size.radius * size.spacing),
          m_each(std::size_t(
                     std::clamp(reach * m_guides.length / (0.7f * m_apart), 3.0f, float(glsl::rampSteps))) +
                 1) {
        for (const uint32_t clump : binder.fieldClumps()) {
            for (std::size_t k = 0; k < m_each; ++k)
                m_beads.push_back(
                    beadOf(binder.records()[clump], reach * float(k) / float(m_each - 1), size));
        }
    }

    void pack() {
        constexpr int searches = 5;
        constexpr int stepsPerSearch = 6;
        for (int search = 0; search < searches; ++search) {
            findNeighbours();
            for (int step = 0; step < stepsPerSearch; ++step) {
                std::vector<vec3> pushed(m_beads.size());
                parallelFor(pushed.size(), [&](std::size_t i) { pushed[i] = pushedOffset(i); });
                // A ringlet is stiff, so each bead takes its neighbours along.
                for (std::size_t i = 0; i < pushed.size(); ++i) {
                    const std::size_t k = i % m_each;
                    if (k > 0)
                        m_beads[i].offset =
                            0.6f * pushed[i] + 0.2f * (pushed[i - 1] + pushed[k + 1 < m_each ? i + 1 : i]);
                }
            }
        }
    }

    /// The offset of the nth ringlet at a share of its length, in its frame: a quadratic B-spline of its
    /// beads.
    vec2 offsetAt(std::size_t nth, float share) const {
        const float place = share * float(m_each - 1);
        const auto k = std::size_t(std::lround(place));
        const auto local = [&](std::size_t index) {
            const Bead& bead = m_beads[nth * m_each + std::min(index, m_each - 1)];
            return vec2(glsl::unrotated(bead.frame, bead.offset));
        };
        const float t = place - float(k) + 0.5f;
        const vec2 before = k > 0 ? local(k - 1) : -local(1);
        return glm::mix(glm::mix(before, local(k), 0.5f + 0.5f * t),
                        glm::mix(local(k), local(k + 1), 0.5f * t), t);
    }

private:
    struct Bead {
        vec3 rest{0};
        vec4 frame{0};
        float radius = 0;
        float mostOffset = 0;
        vec3 offset{0};
        std::array<uint32_t, 12> neighbours{};

        vec3 position() const { return rest + offset; }
    };

    Bead beadOf(const StrandRecord& record, float along, RingletSize size) const {
        const float place = along * float(m_guides.pointsPerGuide - 1);
        const std::size_t index = std::min<std::size_t>(std::size_t(place), m_guides.pointsPerGuide - 2);
        Bead bead;
        vec4 blend(0);
        float metres = 0;
        for (int k = 0; k < 3; ++k) {
            const uint32_t guide = guidesOf(record)[k];
            const std::span<const CurvePoint> ends = m_guides.guide(guide).subspan(index, 2);
            blend += std::abs(record.weights[k]) *
                     glm::mix(ends[0].position, ends[1].position, place - float(index));
            bead.frame += record.weights[k] * glm::mix(ends[0].frame, ends[1].frame, place - float(index));
            metres += std::abs(record.weights[k]) * along * m_guides.lengthOf(guide);
        }
        const float spread = std::min(blend.w, 1.0f);
        bead.rest = vec3(blend) + spread * record.rootOffset;
        bead.radius = 0.5f * m_apart * spread * glm::smoothstep(0.0f, 1.5f, metres * size.frequency);
        bead.mostOffset = 0.42f * metres * spread;
        return bead;
    }

    void findNeighbours() {
        std::vector<vec3> positions(m_beads.size());
        std::ranges::transform(m_beads, positions.begin(), &Bead::position);
        const NearestPoints search(std::move(positions));
        parallelFor(m_beads.size(), [&](std::size_t i) {
            m_beads[i].neighbours.fill(uint32_t(i));
            search.nearest(m_beads[i].position(), m_beads[i].neighbours);
        });
    }

    vec3 pushedOffset(std::size_t i) const {
        const Bead& bead = m_beads[i];
        const vec3 tangent = glsl::rotated(bead.frame, vec3(0, 0, 1));
        vec3 push(0);
        for (const uint32_t other : bead.neighbours) {
            const vec3 apart = bead.position() - m_beads[other].position();
            const float overlap = bead.radius + m_beads[other].radius - glm::length(apart);
            if (overlap > 0 && other / m_each != i / m_each)
                push += 0.45f * overlap * normalizeOr(apart - tangent * glm::dot(apart, tangent), vec3(0));
        }
        vec3 offset = bead.offset + push;
        glsl::ObstacleKernel obstacles = m_obstacles;
        if (const vec4 skin = obstacles.nearestObstacle(bead.rest + offset); skin.w < bead.radius)
            offset += obstacles.obstacleNormal(skin) * (bead.radius - skin.w);
        return offset * std::min(bead.mostOffset / (glm::length(offset) + 1e-12f), 1.0f);
    }

    const Guides& m_guides;
    glsl::ObstacleKernel m_obstacles;
    float m_apart;      ///< The distance that is kept between the axes of two ringlets.
    std::size_t m_each; ///< The beads of one ringlet.
    std::vector<Bead> m_beads;
};

} // namespace

RingletSize::RingletSize(const GroomFields& fields)
    : radius(fields.hasRinglets() && fields.ringletSpacing > 0 ? fields.curlRadius : 0),
      frequency(radius > 0 ? fields.curlFrequency : 0), spacing(radius > 0 ? fields.ringletSpacing : 0) {}

RingletOffsets::RingletOffsets(std::shared_ptr<const ClumpBinder> clumpBinder, RingletSize size)
    : binder(std::move(clumpBinder)) {
    const std::span<const uint32_t> clumps = binder->fieldClumps();
    if (size.radius * size.spacing < 1e-6f || clumps.empty())
        return;
    // A little more than a plain helix covers, since curls open gradually from the root.
    reach = std::min(1.1f / std::hypot(1.0f, 2 * pi * size.frequency * size.radius), 1.0f);
    RingletPacker packer(*binder, size, reach);
    packer.pack();

    constexpr std::size_t keys = glsl::rampSteps + 1;
    curves.resize(2 * keys * (std::size_t(clumps.back()) + 1));
    for (std::size_t i = 0; i < clumps.size(); ++i) {
        for (std::size_t k = 1; k < keys; ++k) {
            const vec2 offset = packer.offsetAt(i, float(k) / glsl::rampSteps) / size.radius;
            curves[2 * keys * clumps[i] + k] = offset.x;
            curves[2 * keys * clumps[i] + keys + k] = offset.y;
        }
    }
}

} // namespace coif
