#include "core/groom/ties/gathering.h"

#include "core/groom/guides/smooth_noise.h"

#include <algorithm>

namespace coif {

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

vec3 outsideSkin(vec3 tie, vec3 outward, float clearance, float scalpRadius, glsl::ObstacleKernel obstacles) {
    for (int step = 0; step < 200 && obstacles.nearestObstacle(tie).w < clearance; ++step)
        tie += 0.03f * scalpRadius * outward;
    return tie;
}

Scalp::Scalp(const Flow& flow, std::span<const Root> roots) {
    Bounds bounds;
    for (const Root& root : roots)
        bounds.add(root.position);
    centre = flow.head ? flow.head->centre : bounds.centre();
    radius = flow.head ? flow.head->radii.x : std::max(0.4f * bounds.longestSide(), 0.05f * flow.length);
}

vec3 slotOf(vec3 root, const TieSite& site, float furthest) {
    return perpendicular(site.axis, root - site.position) *
           std::sqrt(std::min(glm::distance(root, site.position) / furthest, 1.0f));
}

std::vector<vec4> runToTie(const Root& root, vec3 goal, const ScalpRun& run, const Flow& flow,
                           float scalpRadius, glsl::ObstacleKernel obstacles) {
    const float step = run.step;
    const float distance = glm::distance(root.position, goal);
    // Slack hair varies by the clump instead, since a single guide that stands high would be a ridge.
    const float ridge = glm::mix(0.6f + 0.8f * glsl::unitFloat(glsl::hashBits(root.id + 17)), 0.8f,
                                 std::min(1.3f * run.slack, 0.8f));
    // Slack hair rises off the scalp and sags between its root and the tie, each clump by its own amount.
    const vec4 clump = smoothNoise(3.2f * root.position / scalpRadius, flow.seed);
    const float slack = run.slack * std::min(distance / (2 * scalpRadius), 1.0f);
    Tracer tip{obstacles, root.position, root.normal};
    std::vector<vec4> path{vec4(root.position, 1)};
    for (int i = 1; i <= Bundle::steps; ++i) {
        const float remaining = glm::distance(tip.position, goal);
        if (remaining < 1.5f * step) {
            path.emplace_back(goal, run.endSpread);
            break;
        }
        vec3 heading = (goal - tip.position) / remaining;
        const float toGo = std::min(remaining / distance, 1.0f);
        heading += slack * toGo * (2 * toGo - 1) * (0.35f * flow.down + 0.35f * vec3(clump.y, clump.z, 0));
        if (flow.head && run.avoidsEars) {
            // Steers hair from the temple up over the ear, not across it.
            const vec3 place = flow.onHead(tip.position);
            heading.y += 2.5f * (1 - 0.9f * run.slack) * glm::smoothstep(-0.35f, 0.05f, place.z) *
                         (1 - glm::smoothstep(-0.15f, 0.2f, place.y));
            // The shortest way from the forehead to a low tie may be over the face. Hair goes up and aside.
            const float isLow = 1 - glm::smoothstep(-0.5f, 0.1f, flow.onHead(goal).y);
            const float side = flow.acrossParting(root.position) < 0 ? -1.0f : 1.0f;
            heading += isLow * glm::smoothstep(0.2f, 0.75f, place.z) * vec3(0.35f * side, 1, 0);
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
                             (1 - 0.75f * overEar * std::min(2 * run.slack, 1.0f));
        tip.advance(step, std::min(scalpRadius * (0.025f + height), (0.5f + 0.4f * slack) * metres));
        const float spread = glm::mix(1.0f, 0.45f, piled) * std::min(2 * remaining / distance, 1.0f);
        path.emplace_back(tip.position, std::max(spread, run.endSpread));
    }
    return path;
}

void pinGuide(Guides& guides, std::size_t i, float metres) {
    const float held = std::min(metres / guides.lengthOf(i), 1.0f);
    guides.pinnedPoints[i] = 1 + uint32_t(std::lround(held * float(guides.pointsPerGuide - 1)));
}

} // namespace coif
