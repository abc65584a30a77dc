#include "core/groom/guides/ponytail.h"

#include "core/groom/guides/smooth_noise.h"

#include <algorithm>

#include <glm/gtc/quaternion.hpp>

namespace coif {
namespace {

constexpr int steps = 128;
/// The guides' spread inside the tie: see CurvePoint::position.
constexpr float tiedSpread = 0.12f;

/// A fibre in a braid is this many times as long as the braid.
constexpr float braidTakeUp = 1.3f;

/// The ponytail's bundle of hair from the tie on: its centre line and its cross-section.
class Bundle {
public:
    Bundle(const Flow& flow, glsl::ObstacleKernel obstacles, vec3 tie, vec3 scalpCentre, float scalpRadius,
           float braidRadius)
        : m_step(flow.length / steps), m_tieRadius(0.17f * scalpRadius), m_bandLength(0.22f * scalpRadius),
          m_fullRadius(braidRadius > 0 ? 2.2f * braidRadius : m_tieRadius * (1.5f + 3.0f * flow.volume)),
          m_openLength(1.1f * scalpRadius), m_cinch(1 - 0.45f * flow.tieSlack),
          m_tipTaper(braidRadius > 0 ? 0 : 0.9f * flow.tieSlack),
          m_axis(normalizeOr(tie - scalpCentre, vec3(0, 0, -1))) {
        Tracer tip{obstacles, tie, m_axis};
        vec4 turn = glsl::noRotation();
        // A bundle is stiffer than one fibre: it cannot bend tighter than it is thick.
        const float droop = std::min(flow.droopRate(), 0.9f / m_fullRadius);
        for (int i = 0; i <= steps; ++i) {
            const float metres = m_step * float(i);
            m_line.push_back({vec4(tip.position, 1), turn});
            const vec3 before = tip.direction;
            if (metres > m_bandLength)
                tip.direction = normalizeOr(before + flow.down * (droop * m_step), before);
            else if (m_tipTaper > 0)
                tip.direction =
                    normalizeOr(before - flow.down * (0.35f * m_tipTaper * m_step / m_bandLength), before);
            tip.advance(m_step, std::min(radiusAt(metres), metres));
            turn = glsl::transported(turn, before, tip.direction);
        }
    }

    vec3 axis() const { return m_axis; }
    float bandLength() const { return m_bandLength; }

    /// `slot` is a place in the unit disc about the axis.
    vec4 point(int index, vec3 slot) const {
        const float metres = m_step * float(index);
        const vec3 offset = glsl::rotated(m_line[index].frame, slot) * radiusAt(metres);
        return {vec3(m_line[index].position) + offset, glm::mix(tiedSpread, 1.0f, openness(metres))};
    }

    /// A braid's guides converge on its centre line just past the tie, and their spread falls to 0 there.
    vec4 braidPoint(int index, vec3 slot) const {
        const float gathered = 1 - glm::smoothstep(0.0f, 2 * m_bandLength, m_step * float(index));
        return {vec3(point(index, gathered * slot)), gathered * tiedSpread};
    }

private:
    float openness(float metres) const {
        const float along = glm::clamp((metres - m_bandLength) / m_openLength, 0.0f, 1.0f);
        return along * (2 - along);
    }

    float radiusAt(float metres) const {
        const float taper = 1 - 0.15f * glm::smoothstep(1.5f * m_openLength, 4 * m_openLength, metres);
        const float tip = 1 - m_tipTaper * glm::smoothstep(0.25f, 0.8f, metres / (m_step * steps));
        return glm::mix(m_tieRadius * m_cinch, m_fullRadius * taper * tip, openness(metres));
    }

    float m_step;
    float m_tieRadius;
    float m_bandLength;
    float m_fullRadius;
    float m_openLength;
    float
        m_cinch; ///< Slack hairs reach the tie at different lengths, which blurs it, so it is drawn tighter.
    float m_tipTaper; ///< How much of its radius a slack tail loses toward its tip. It also lifts the tail.
    vec3 m_axis;
    std::vector<CurvePoint> m_line;
};

/// Twists a guide's frames until the last has +X toward `across`, with the same sign in every guide.
void alignTip(std::span<CurvePoint> guide, vec3 across) {
    const vec4 tip = guide.back().frame;
    const vec3 tangent = glsl::rotated(tip, vec3(0, 0, 1));
    const vec3 x = perpendicular(tangent, across);
    const glm::quat wanted = glm::quat_cast(mat3(x, glm::cross(tangent, x), tangent));
    const vec4 twist = glsl::composed(vec4(-vec3(tip), tip.w), vec4(wanted.x, wanted.y, wanted.z, wanted.w));
    for (CurvePoint& point : guide)
        point.frame = glsl::composed(point.frame, twist);
}

/// The taut path from a root over the scalp to `goal`; it ends short if the hair does.
std::vector<vec4> runToTie(const Root& root, const Flow& flow, glsl::ObstacleKernel obstacles, vec3 goal,
                           float scalpRadius) {
    const float step = flow.length / steps;
    const float distance = glm::distance(root.position, goal);
    // Slack hair varies by the clump instead, since a single guide that stands high would be a ridge.
    const float ridge = glm::mix(0.6f + 0.8f * glsl::unitFloat(glsl::hashBits(root.id + 17)), 0.8f,
                                 std::min(1.3f * flow.tieSlack, 0.8f));
    // Slack hair rises off the scalp and sags between its root and the tie, each clump by its own amount.
    const vec4 clump = smoothNoise(3.2f * root.position / scalpRadius, flow.seed);
    const float slack = flow.tieSlack * std::min(distance / (2 * scalpRadius), 1.0f);
    Tracer tip{obstacles, root.position, root.normal};
    std::vector<vec4> path{vec4(root.position, 1)};
    for (int i = 1; i <= steps; ++i) {
        const float remaining = glm::distance(tip.position, goal);
        if (remaining < 1.5f * step) {
            path.emplace_back(goal, tiedSpread);
            break;
        }
        vec3 heading = (goal - tip.position) / remaining;
        const float toGo = std::min(remaining / distance, 1.0f);
        heading += slack * toGo * (2 * toGo - 1) * (0.35f * flow.down + 0.35f * vec3(clump.y, clump.z, 0));
        if (flow.head) {
            // Steers hair from the temple up over the ear, not across it.
            const vec3 place = flow.onHead(tip.position);
            heading.y += 2.5f * (1 - 0.9f * flow.tieSlack) * glm::smoothstep(-0.35f, 0.05f, place.z) *
                         (1 - glm::smoothstep(-0.15f, 0.2f, place.y));
        }
        // Where the scalp is in the way, go along it, leaning on it so that the hair stays taut.
        const vec3 normal = smoothNormal(obstacles, tip.position, 0.05f * scalpRadius);
        if (glm::dot(heading, normal) < 0)
            heading = perpendicular(normal, heading - 0.02f * flow.down) - 0.3f * normal;
        tip.direction = normalizeOr(glm::mix(tip.direction, glm::normalize(heading), 0.7f), tip.direction);

        const float metres = step * float(i);
        const float piled = 1 - std::exp(-metres / (0.6f * scalpRadius));
        const float lift = slack * (0.2f + 0.15f * clump.x) * glm::smoothstep(0.1f, 0.7f, toGo) *
                           (1 - std::exp(-metres / (0.25f * scalpRadius)));
        // Over the ears slack hair still lies close, or it would ride up on them as a ledge.
        const vec3 onHead = flow.head ? flow.onHead(tip.position) : vec3(0);
        const float overEar =
            glm::smoothstep(0.45f, 0.85f, std::abs(onHead.x)) * (1 - glm::smoothstep(0.15f, 0.75f, onHead.y));
        const float height = (0.24f * flow.volume * piled * ridge + lift) *
                             (1 - 0.75f * overEar * std::min(2 * flow.tieSlack, 1.0f));
        tip.advance(step, std::min(scalpRadius * (0.025f + height), (0.5f + 0.4f * slack) * metres));
        const float spread = glm::mix(1.0f, 0.45f, piled) * std::min(2 * remaining / distance, 1.0f);
        path.emplace_back(tip.position, std::max(spread, tiedSpread));
    }
    return path;
}

} // namespace

vec3 defaultTiePosition(const Surface& surface, const Flow& flow) {
    const Bounds& bounds = surface.mesh().bounds;
    const vec3 centre = flow.head ? flow.head->centre : bounds.centre();
    const vec3 radii = flow.head ? flow.head->radii : 0.5f * bounds.size();
    // Goes out from the centre, to a finger's width past the last skin along that line.
    const vec3 outward = glm::normalize(vec3(0, 0.25f, -1));
    float reach = 0;
    for (const vec3 position : surface.mesh().positions) {
        const float along = glm::dot(position - centre, outward);
        if (along < 1.5f * radii.z && glm::distance(position, centre + along * outward) < 0.3f * radii.x)
            reach = std::max(reach, along);
    }
    return centre + outward * ((reach > 0 ? reach : radii.z) + 0.16f * radii.x);
}

void tieGuides(GuideStyle& style, vec3 tie, bool isBraid) {
    const Flow& flow = *style.flow;
    Bounds scalp;
    float furthest = 1e-6f;
    for (const Root& root : style.roots) {
        scalp.add(root.position);
        furthest = std::max(furthest, glm::distance(root.position, tie));
    }
    const vec3 centre = flow.head ? flow.head->centre : scalp.centre();
    const float radius =
        flow.head ? flow.head->radii.x : std::max(0.4f * scalp.longestSide(), 0.05f * flow.length);

    // A tie that is set inside the head is taken out to where hair can get to it.
    glsl::ObstacleKernel kernel = style.obstacles->kernel();
    const vec3 outward = normalizeOr(tie - centre, vec3(0, 0, -1));
    for (int step = 0; step < 200 && kernel.nearestObstacle(tie).w < 0.05f * radius; ++step)
        tie += 0.03f * radius * outward;

    // All the hair of a braid is trimmed to end together. Its length allows for the way to the tie, taken as
    // three quarters of the furthest root's distance.
    const float hanging = std::max(flow.length - 0.75f * furthest, 0.1f * flow.length) / braidTakeUp;
    if (isBraid)
        style.braid = {radius * (0.11f + 0.12f * flow.volume), 0.8f * hanging};
    const Bundle bundle(flow, kernel, tie, centre, radius, style.braid.radius);

    style.shape = [=, obstacles = style.obstacles](Guides& guides, std::size_t i, const Root& root,
                                                   const GuideScales& scales) {
        // Hair from further away lies on top, and so ends up on the outside of the bundle.
        const vec3 slot = perpendicular(bundle.axis(), root.position - tie) *
                          std::sqrt(std::min(glm::distance(root.position, tie) / furthest, 1.0f));
        std::vector<vec4> path =
            runToTie(root, flow, obstacles->kernel(), vec3(bundle.point(0, slot)), radius);
        const float run = pathLength(path);
        for (int k = 1; k <= steps; ++k)
            path.push_back(isBraid ? bundle.braidPoint(k, slot) : bundle.point(k, slot));

        const float length = (isBraid ? run + hanging : flow.length) * scales.length;
        guides.setShape(i, path, length, glm::cross(root.normal, tie - root.position));
        const float held = std::min((run + bundle.bandLength()) / length, 1.0f);
        guides.pinnedPoints[i] = 1 + uint32_t(std::lround(held * float(guides.pointsPerGuide - 1)));
        if (isBraid) {
            guides.tieMetres[i] = run;
            alignTip(guides.guide(i), glm::cross(flow.down, bundle.axis()));
        }
    };
}

} // namespace coif
