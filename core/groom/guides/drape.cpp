#include "core/groom/guides/drape.h"

#include "core/groom/guides/combing.h"
#include "core/groom/guides/haircut.h"

#include <algorithm>

namespace coif {
namespace {

/// Traces one guide, a step at a time.
class Draper {
public:
    /// The root and the flow must outlive this.
    Draper(const Root& root, const Flow& flow, glsl::ObstacleKernel& obstacles, int steps)
        : m_root(root), m_flow(flow), m_obstacles(obstacles), m_combing(root, flow),
          m_length(lengthToTrace()), m_step(m_length / float(steps)),
          m_gridError(std::min(obstacles.nearestObstacle(root.position).w, 0.0f)),
          // Hair that gravity will lay flat turns within a few millimetres; fur arcs over a third of its
          // length. Natural hair leaves the skin already leaning.
          m_turnLength(std::min(m_flow.scale, m_length) * (1 - 0.98f * m_flow.natural) *
                       glm::mix(0.35f, 0.02f, glm::smoothstep(0.3f, 0.8f, m_flow.gravity))),
          m_droop(std::min(m_flow.droopRate() * m_step, 0.9f)), m_layer(layer()),
          m_tip{obstacles, root.position, root.normal}, m_leaning(root.normal),
          m_path{vec4(root.position, 1)} {}

    /// The parts of one step, which drape() calls in turn. Steps count from 1.
    void updatePull() { m_pull = m_combing.pullAt(m_tip.position); }
    void probeBelow() {
        if (m_flow.head && aboveChin() < 0.6f)
            m_below = m_obstacles.nearestObstacle(m_tip.position + 0.4f * m_flow.head->radii.x * m_flow.down);
        else
            m_below.w = m_obstacles.farAway;
    }
    void turn(int i) {
        const float metres = m_step * float(i);
        const vec3 before = m_leaning;
        vec3 bend(0);
        if (m_step * float(i - 1) < m_turnLength || i == 1) {
            m_leaning = m_combing.leaningAt(m_root.position, std::min(metres / m_turnLength, 1.0f));
            bend = m_leaning - before;
        } else if (const float following = m_combing.followingAt(metres); following > 0) {
            // The flow turns hair and lays it down, but never lifts it again.
            const vec3 normal = m_combing.normalBelow(m_tip.position);
            m_leaning = m_combing.leaningAt(m_tip.position, 1);
            bend = following * (m_leaning - before);
            bend -= normal * std::max(glm::dot(bend, normal), 0.0f);
        }
        bend += steeredOffShoulder(m_pull) * m_droop;
        m_tip.direction = normalizeOr(m_tip.direction + bend, m_tip.direction);
        m_clearance = clearance(metres) + m_gridError * std::max(1 - metres / m_length, 0.0f);
    }
    void advance() { m_tip.advance(m_step, m_clearance); }

    void keepPoint() { m_path.emplace_back(m_tip.position, 1); }

    void finish(Guides& guides, std::size_t index) {
        bridgeHollows(m_path);
        const vec3 heading = vec3(m_path[(guides.pointsPerGuide - 1) / 4]) - m_root.position;
        guides.setShape(index, m_path, cutLength(), glm::cross(m_root.normal, heading));
    }

private:
    /// The length map scales what a cut at a height leaves, so such hair is traced to the cut even where the
    /// map shortens it.
    float lengthToTrace() const {
        const float length = m_flow.lengthAt(m_root.position);
        if (!m_flow.cut || !m_flow.cut->cutsAtHeight(m_root))
            return length;
        const float unpainted = length / m_flow.paintedLength;
        return (m_combing.isFringe() ? std::min(unpainted, 2.6f * m_flow.head->radii.y) : unpainted) *
               std::max(m_flow.paintedLength, 1.0f);
    }

    float cutLength() const {
        if (!m_flow.cut)
            return m_length;
        if (!m_flow.cut->cutsAtHeight(m_root))
            return m_flow.cut->lengthAlong(m_root, m_path, m_length);
        return m_flow.paintedLength *
               m_flow.cut->lengthAlong(m_root, m_path, m_length / std::max(m_flow.paintedLength, 1.0f));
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

    float aboveChin() const { return (m_tip.position.y - m_flow.head->chinHeight) / m_flow.head->radii.x; }

    /// Steers hair that is about to land on a shoulder to the front or the back, as real hair falls.
    /// Otherwise it would slide outward along the shoulder.
    vec3 steeredOffShoulder(vec3 pulled) const {
        if (!m_flow.head || m_below.w >= 0.5f * m_flow.head->radii.x)
            return pulled;
        const vec3 out = m_obstacles.obstacleNormal(m_below);
        const float ledge = glm::smoothstep(0.3f, 0.7f, -glm::dot(out, m_flow.down));
        const float nearness = 1 - glm::smoothstep(0.0f, 0.5f * m_flow.head->radii.x, m_below.w);
        const float facing =
            out.z + 0.6f * (m_flow.onHead(m_tip.position).z + 0.15f) + 0.3f * m_combing.clumpRandom().x > 0
                ? 1.0f
                : -1.0f;
        return pulled + ledge * nearness * vec3(-0.25f * m_combing.side(), 0, 0.8f * facing);
    }

    /// How high this guide lies in the pile of hair, about 1 on average.
    float layer() const {
        const float own = (0.7f + 0.6f * m_combing.random().w) * (m_combing.isFringe() ? 0.75f : 1);
        if (m_flow.natural <= 0)
            return own;
        // Hair from the top of the head stays over that from the nape all the way down, clump by clump.
        const float rooted = glm::smoothstep(-0.9f, 0.9f, m_flow.onHead(m_root.position).y);
        return own * glm::mix(1.0f, glm::mix(0.45f, 1.15f, rooted), m_flow.natural) *
               (1 + 0.5f * m_combing.clumpRandom().w);
    }

    /// The height that the guide keeps above the skin. It grows with the distance from the root, so hair from
    /// further up lies over hair that starts here, which gives a style its volume.
    float clearance(float metres) const {
        const float piled = 1 - std::exp(-metres / (0.3f * m_flow.scale));
        const float height = m_flow.scale * (0.005f + 0.11f * m_flow.volume * piled * m_layer);
        const float arch = std::min(0.022f * m_flow.scale, 0.13f * m_flow.partingReach) * (1 - piled);
        return std::min(height + m_combing.arch() * arch, (0.5f + 0.4f * m_combing.arch()) * metres);
    }

    const Root& m_root;
    const Flow& m_flow;
    glsl::ObstacleKernel& m_obstacles;
    Combing m_combing;
    float m_length; ///< As traced, before any cut.
    float m_step;
    float m_gridError;
    float m_turnLength;
    float m_droop; ///< Radians a step.
    float m_layer;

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
    std::vector<Flow> flows;
    std::vector<Draper> drapers;
    flows.reserve(requests.size());
    drapers.reserve(requests.size());
    for (const GuideRequest& request : requests) {
        flows.push_back(flow.atRoot(request.root->position, request.root->normal)
                            .scaled(request.scales.length, request.scales.gravity));
        drapers.emplace_back(*request.root, flows.back(), obstacles, segments * stepsPerSegment);
    }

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
