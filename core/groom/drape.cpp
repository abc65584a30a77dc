#include "core/groom/drape.h"

namespace coif {
namespace {

class Draper {
public:
    Draper(const Root& root, const Flow& flow, glsl::ObstacleKernel obstacles)
        : m_root(root), m_flow(flow), m_obstacles(obstacles),
          m_random(glsl::unitFloats(glsl::hashBits(root.id + 17))),
          m_side(flow.head && root.position.x < flow.head->centre.x ? -1.0f : 1.0f) {
        for (std::size_t i = 0; i < flow.partings->count(); ++i)
            heed(flow.partings->bearing(i, root.position), i == flow.partings->main());
    }

    /// The way that the guide lies along the skin at its root. Shorter than 1 where the comb meets the skin
    /// head on, so that hair stands up around a crown and does not swirl.
    vec3 lie() const {
        vec3 comb = m_flow.comb + 0.16f * (vec3(m_random) - 0.5f) * glm::length(m_flow.comb);
        comb = glm::mix(comb, sweep(m_root.position), m_swept * m_flow.partingAt(m_root.position));
        comb = glm::mix(comb, m_away, m_parted);
        const vec3 along = comb - m_root.normal * glm::dot(comb, m_root.normal);
        return along / std::max(glm::length(along), 0.2f);
    }

    std::vector<vec4> trace(int segments) {
        const float length = m_flow.lengthAt(m_root.position);
        const int stepsPerSegment = std::max(3, 24 / segments);
        const float step = length / float(segments * stepsPerSegment);
        // A little more than is needed, since bridging hollows shortens the path.
        const int steps = (segments + 1 + segments / 16) * stepsPerSegment;
        const float gridError = std::min(m_obstacles.nearestObstacle(m_root.position).w, 0.0f);
        const vec3 combed = lie();
        // Hair that gravity will lay flat turns within a few millimetres; fur arcs over a third of its
        // length.
        const float turnLength = std::min(m_flow.scale, length) *
                                 glm::mix(0.35f, 0.02f, glm::smoothstep(0.3f, 0.8f, m_flow.gravity));

        Tracer tip{m_obstacles, m_root.position, m_root.normal};
        vec3 leaning = m_root.normal;
        std::vector<vec4> path{vec4(tip.position, 1)};

        for (int i = 1; i <= steps; ++i) {
            const float metres = step * float(i);
            const float turned =
                std::max(m_flow.combBlend, 0.75f * m_parted) * std::min(metres / turnLength, 1.0f);
            const vec3 nextLeaning = normalizeOr(glm::mix(m_root.normal, combed, turned), m_root.normal);
            const vec3 bend = nextLeaning - leaning + pull(tip) * std::min(m_flow.droopRate() * step, 0.9f);
            tip.direction = normalizeOr(tip.direction + bend, tip.direction);
            leaning = nextLeaning;
            tip.advance(step, clearance(metres) + gridError * std::max(1 - metres / length, 0.0f));
            if (i % stepsPerSegment == 0)
                path.emplace_back(tip.position, 1);
        }
        bridgeHollows(path);
        return path;
    }

private:
    void heed(const Partings::Bearing& parting, bool isMain) {
        if (isMain) {
            // Far round the head from the line, its sides mean nothing.
            if (parting.distance < 1.3f * m_flow.head->radii.x)
                m_side = parting.away.x < 0 ? -1.0f : 1.0f;
            return;
        }
        const float alongside = 1 - glm::smoothstep(0.0f, 0.25f * m_flow.partingReach, parting.overshoot);
        // What a parting sends forward on a head is a fringe, which falls over the brow.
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

    /// A fibre is too stiff to follow the skin into a hollow, such as the one above an ear: it spans it.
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

    /// Away from the parting, then back past the temple.
    vec3 sweep(vec3 point) const {
        if (!m_flow.head)
            return vec3(0);
        const vec3 place = m_flow.onHead(point);
        const float front = glm::smoothstep(0.1f, 0.75f, place.z);
        const float outward = 1 - glm::smoothstep(0.7f, 1.15f, m_side * place.x);
        return glm::normalize(vec3(m_side * outward, -0.55f + 0.2f * front, -0.15f - 0.5f * front));
    }

    /// Gravity, bent by the parting while the hair is over the face, and off the top of a shoulder.
    vec3 pull(const Tracer& tip) const {
        if (!m_flow.head)
            return m_flow.down;
        const vec3 place = m_flow.onHead(tip.position);
        const float aboveChin = (tip.position.y - m_flow.head->chinHeight) / m_flow.head->radii.x;
        const float overFace =
            glm::smoothstep(0.15f, 0.55f, place.z) * glm::smoothstep(0.0f, 1.0f, aboveChin);
        const float onTop = glm::smoothstep(0.5f, 0.9f, place.y);
        vec3 result = glm::mix(m_flow.down, sweep(tip.position),
                               m_swept * m_flow.partingAt(tip.position) * std::max(overFace, onTop));

        // Sliding down its slope would lay hair out along the shoulder; real hair falls before or behind it.
        if (aboveChin < 0.6f) {
            const vec4 below =
                m_obstacles.nearestObstacle(tip.position + 0.4f * m_flow.head->radii.x * m_flow.down);
            const float ledge =
                glm::smoothstep(0.3f, 0.7f, -glm::dot(m_obstacles.wayOut(below), m_flow.down));
            const float nearness = 1 - glm::smoothstep(0.0f, 0.5f * m_flow.head->radii.x, below.w);
            const float facing =
                below.w < m_obstacles.farAway && m_obstacles.wayOut(below).z + 0.6f * (place.z + 0.15f) > 0
                    ? 1.0f
                    : -1.0f;
            result += ledge * nearness * vec3(-0.25f * m_side, 0, 0.8f * facing);
        }
        return result;
    }

    /// Hair that has come further lies over hair that starts here, which is what gives a style its depth.
    float clearance(float metres) const {
        const float piled = 1 - std::exp(-metres / (0.3f * m_flow.scale));
        const float height =
            m_flow.scale * (0.005f + 0.11f * m_flow.volume * piled * (0.7f + 0.6f * m_random.w));
        return std::min(height, 0.5f * metres);
    }

    const Root& m_root;
    const Flow& m_flow;
    mutable glsl::ObstacleKernel m_obstacles;
    vec4 m_random;
    float m_side;
    float m_swept = 1;  ///< How far the main parting takes it off the face.
    float m_parted = 0; ///< How far another turns it toward m_away.
    vec3 m_away{0};
};

} // namespace

void drapeGuides(GuideStyle& style) {
    style.shape = [whole = *style.flow, obstacles = style.obstacles](
                      Guides& guides, std::size_t i, const Root& root, const GuideScales& scales) {
        const Flow flow = whole.scaled(scales.length, scales.gravity);
        const int segments = int(guides.pointsPerGuide) - 1;
        const std::vector<vec4> path = Draper(root, flow, obstacles->kernel()).trace(segments);
        const vec3 heading = vec3(path[segments / 4]) - root.position;
        guides.setShape(i, path, flow.lengthAt(root.position), glm::cross(root.normal, heading));
    };
}

} // namespace coif
