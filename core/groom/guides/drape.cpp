#include "core/groom/guides/drape.h"

#include <algorithm>

namespace coif {
namespace {

/// Traces one guide, a step at a time.
class Draper {
public:
    Draper(const Root& root, Flow flow, glsl::ObstacleKernel& obstacles, int steps)
        : m_root(root), m_flow(std::move(flow)), m_obstacles(obstacles),
          m_random(glsl::unitFloats(glsl::hashBits(root.id + 17))),
          m_side(m_flow.head && root.position.x < m_flow.head->centre.x ? -1.0f : 1.0f),
          m_length(m_flow.lengthAt(root.position)), m_step(m_length / float(steps)),
          m_gridError(std::min(obstacles.nearestObstacle(root.position).w, 0.0f)),
          // Hair that gravity will lay flat turns within a few millimetres; fur arcs over a third of its
          // length.
          m_turnLength(std::min(m_flow.scale, m_length) *
                       glm::mix(0.35f, 0.02f, glm::smoothstep(0.3f, 0.8f, m_flow.gravity))),
          m_droop(std::min(m_flow.droopRate() * m_step, 0.9f)), m_tip{obstacles, root.position, root.normal},
          m_leaning(root.normal), m_path{vec4(root.position, 1)} {
        for (std::size_t i = 0; i < m_flow.partings->count(); ++i)
            applyParting(m_flow.partings->bearing(i, root.position), i == m_flow.partings->main());
        m_combed = combedDirection();
    }

    /// The parts of one step, which drape() calls in turn. Steps count from 1.
    void updatePull() { m_pull = pull(); }
    void probeBelow() {
        if (m_flow.head && aboveChin() < 0.6f)
            m_below = m_obstacles.nearestObstacle(m_tip.position + 0.4f * m_flow.head->radii.x * m_flow.down);
        else
            m_below.w = m_obstacles.farAway;
    }
    void turn(int i) {
        const float metres = m_step * float(i);
        const vec3 before = m_leaning;
        if (m_step * float(i - 1) < m_turnLength || i == 1) {
            const float turned =
                std::max(m_flow.combBlend, 0.75f * m_parted) * std::min(metres / m_turnLength, 1.0f);
            m_leaning = normalizeOr(glm::mix(m_root.normal, m_combed, turned), m_root.normal);
        }
        const vec3 bend = m_leaning - before + steeredOffShoulder(m_pull) * m_droop;
        m_tip.direction = normalizeOr(m_tip.direction + bend, m_tip.direction);
        m_clearance = clearance(metres) + m_gridError * std::max(1 - metres / m_length, 0.0f);
    }
    void advance() { m_tip.advance(m_step, m_clearance); }

    void keepPoint() { m_path.emplace_back(m_tip.position, 1); }

    void finish(Guides& guides, std::size_t index) {
        bridgeHollows(m_path);
        const vec3 heading = vec3(m_path[(guides.pointsPerGuide - 1) / 4]) - m_root.position;
        guides.setShape(index, m_path, m_length, glm::cross(m_root.normal, heading));
    }

private:
    /// The direction in which the guide lies along the skin at its root. It is shorter than 1 where the comb
    /// direction meets the skin head on, so that hair stands up around a crown and does not swirl.
    vec3 combedDirection() const {
        vec3 comb = m_flow.comb + 0.16f * (vec3(m_random) - 0.5f) * glm::length(m_flow.comb);
        comb = glm::mix(comb, sweep(m_root.position), m_swept * m_flow.partingAt(m_root.position));
        comb = glm::mix(comb, m_away, m_parted);
        const vec3 along = comb - m_root.normal * glm::dot(comb, m_root.normal);
        return along / std::max(glm::length(along), 0.2f);
    }

    void applyParting(const Partings::Bearing& parting, bool isMain) {
        if (isMain) {
            // Far from the parting, the side of the line that a root is on is unreliable, so the side of the
            // head is kept.
            if (parting.distance < 1.3f * m_flow.head->radii.x)
                m_side = parting.away.x < 0 ? -1.0f : 1.0f;
            return;
        }
        const float alongside = 1 - glm::smoothstep(0.0f, 0.25f * m_flow.partingReach, parting.overshoot);
        // On a head, hair that a parting turns forward is a fringe, which must fall over the brow and not be
        // swept aside.
        const float forward = m_flow.head ? alongside * glm::smoothstep(0.1f, 0.4f, parting.away.z) : 0;
        const float strength =
            alongside *
            (1 - glm::smoothstep(0.3f, 1.0f, parting.distance / m_flow.partingReach / (1 + forward)));
        m_swept = std::min(m_swept, 1 - forward * strength);
        if (strength > m_parted) {
            m_parted = strength;
            m_away = parting.away;
        }
    }

    /// A fibre is too stiff to follow the skin into a hollow, such as the one above an ear. This straightens
    /// the path wherever that moves it away from the skin.
    void bridgeHollows(std::vector<vec4>& path) const {
        std::vector<vec4> obstacles;
        obstacles.reserve(path.size());
        for (const vec4 point : path)
            obstacles.push_back(m_obstacles.nearestObstacle(vec3(point)));
        for (std::size_t round = 0; round < path.size() * path.size() / 64; ++round) {
            for (std::size_t i = 2; i + 1 < path.size(); ++i) {
                const vec4 straightening = 0.5f * (path[i - 1] + path[i + 1]) - path[i];
                if (obstacles[i].w < m_obstacles.farAway &&
                    glm::dot(vec3(straightening), vec3(obstacles[i])) > 0)
                    path[i] += 0.5f * straightening;
            }
        }
    }

    /// The direction in which the main parting sweeps hair: away from the parting, then back past the temple.
    vec3 sweep(vec3 point) const {
        if (!m_flow.head)
            return vec3(0);
        const vec3 place = m_flow.onHead(point);
        const float front = glm::smoothstep(0.1f, 0.75f, place.z);
        const float outward = 1 - glm::smoothstep(0.7f, 1.15f, m_side * place.x);
        return glm::normalize(vec3(m_side * outward, -0.55f + 0.2f * front, -0.15f - 0.5f * front));
    }

    float aboveChin() const { return (m_tip.position.y - m_flow.head->chinHeight) / m_flow.head->radii.x; }

    /// Gravity, bent by the parting while the hair is over the face.
    vec3 pull() const {
        if (!m_flow.head)
            return m_flow.down;
        const vec3 place = m_flow.onHead(m_tip.position);
        // Most of a long guide is clear of both the face and the crown.
        if (place.y <= 0.5f && (place.z <= 0.15f || aboveChin() <= 0))
            return m_flow.down;
        const float overFace =
            glm::smoothstep(0.15f, 0.55f, place.z) * glm::smoothstep(0.0f, 1.0f, aboveChin());
        const float onTop = glm::smoothstep(0.5f, 0.9f, place.y);
        return glm::mix(m_flow.down, sweep(m_tip.position),
                        m_swept * m_flow.partingAt(m_tip.position) * std::max(overFace, onTop));
    }

    /// Steers hair that is about to land on a shoulder to the front or the back, as real hair falls.
    /// Otherwise it would slide outward along the shoulder.
    vec3 steeredOffShoulder(vec3 pulled) const {
        if (!m_flow.head || m_below.w >= 0.5f * m_flow.head->radii.x)
            return pulled;
        const vec3 out = m_obstacles.obstacleNormal(m_below);
        const float ledge = glm::smoothstep(0.3f, 0.7f, -glm::dot(out, m_flow.down));
        const float nearness = 1 - glm::smoothstep(0.0f, 0.5f * m_flow.head->radii.x, m_below.w);
        const float facing = out.z + 0.6f * (m_flow.onHead(m_tip.position).z + 0.15f) > 0 ? 1.0f : -1.0f;
        return pulled + ledge * nearness * vec3(-0.25f * m_side, 0, 0.8f * facing);
    }

    /// The height that the guide keeps above the skin. It grows with the distance from the root, so hair from
    /// further up lies over hair that starts here, which gives a style its volume.
    float clearance(float metres) const {
        const float piled = 1 - std::exp(-metres / (0.3f * m_flow.scale));
        const float height =
            m_flow.scale * (0.005f + 0.11f * m_flow.volume * piled * (0.7f + 0.6f * m_random.w));
        return std::min(height, 0.5f * metres);
    }

    const Root& m_root;
    Flow m_flow;
    glsl::ObstacleKernel& m_obstacles;
    vec4 m_random;
    float m_side;
    float m_swept = 1;  ///< How far the main parting sweeps this guide off the face.
    float m_parted = 0; ///< How far any other parting turns this guide toward m_away.
    vec3 m_away{0};
    vec3 m_combed{0};
    float m_length;
    float m_step;
    float m_gridError;
    float m_turnLength;
    float m_droop; ///< Radians a step.

    Tracer m_tip;
    vec3 m_leaning;
    vec3 m_pull{0};
    vec4 m_below{0};
    float m_clearance = 0;
    std::vector<vec4> m_path;
};

/// One guide's step is a long chain of dependent instructions. Running each part of the step for several
/// guides in turn lets the processor overlap the chains.
void drape(const Flow& flow, glsl::ObstacleKernel obstacles, std::span<const GuideRequest> requests,
           Guides& guides) {
    const int segments = int(guides.pointsPerGuide) - 1;
    const int stepsPerSegment = std::max(3, 24 / segments);
    std::vector<Draper> drapers;
    drapers.reserve(requests.size());
    for (const GuideRequest& request : requests)
        drapers.emplace_back(*request.root,
                             flow.atRoot(request.root->position, request.root->normal)
                                 .scaled(request.scales.length, request.scales.gravity),
                             obstacles, segments * stepsPerSegment);

    // Traces a little more than the guide's length, since bridging hollows shortens the path.
    for (int i = 1; i <= (segments + 1 + segments / 16) * stepsPerSegment; ++i) {
        std::ranges::for_each(drapers, &Draper::probeBelow);
        std::ranges::for_each(drapers, &Draper::updatePull);
        for (Draper& draper : drapers)
            draper.turn(i);
        std::ranges::for_each(drapers, &Draper::advance);
        if (i % stepsPerSegment == 0)
            std::ranges::for_each(drapers, &Draper::keepPoint);
    }
    for (std::size_t i = 0; i < requests.size(); ++i)
        drapers[i].finish(guides, requests[i].index);
}

} // namespace

void drapeGuides(GuideStyle& style) {
    style.shapeTogether = [flow = *style.flow, obstacles = style.obstacles](
                              Guides& guides, std::span<const GuideRequest> requests) {
        drape(flow, obstacles->kernel(), requests, guides);
    };
}

} // namespace coif
