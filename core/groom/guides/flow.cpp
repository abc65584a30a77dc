#include "core/groom/guides/flow.h"

#include "core/groom/guides/guides.h"

namespace coif {

Flow::Flow(const GroomFields& fields, const Surface& surface, vec3 towardGround,
           std::span<const Parting> drawn)
    : length(fields.length * lengthUnit(fields, surface.mesh().bounds.longestSide())), fade(fields.fade),
      comb(surface.fromMeshDirection(fields.direction)), combBlend(fields.directionBlend), down(towardGround),
      gravity(fields.gravity), volume(fields.volume), parting(fields.parting),
      head(fields.growsOnScalp() || fields.isTied() ? surface.head() : nullptr),
      scale(head ? std::min(length, 5 * head->radii.x) : length),
      partings(std::make_shared<Partings>(drawn, surface, head)),
      partingReach(head ? 0.8f * head->radii.x
                        : glm::clamp(1.5f * length, 0.06f * surface.mesh().bounds.longestSide(),
                                     0.5f * surface.mesh().bounds.longestSide())) {
    if (partings->main())
        parting = 1;
    if (fields.growsOnFace() && surface.face())
        face.emplace(*surface.face(), fields, comb);
}

Flow Flow::atRoot(vec3 root, vec3 normal) const {
    if (!face)
        return *this;
    const head::FaceFlow::Growth growth = face->at(root, normal);
    Flow flow = scaled(growth.length, 1);
    flow.comb = growth.along;
    flow.combBlend = 1 / (1 + std::tan(growth.exitAngle));
    return flow;
}

Flow Flow::scaled(float lengthScale, float gravityScale) const {
    Flow flow = *this;
    flow.length *= lengthScale;
    flow.gravity = std::min(gravity * gravityScale, 1.0f);
    // Hair that the length map shortens keeps its neighbours' scale, so that it lies along them, until it is
    // too short to hang.
    flow.scale = std::max(std::min(scale, 3 * flow.length),
                          head ? std::min(flow.length, 5 * head->radii.x) : flow.length);
    return flow;
}

float Flow::lengthAt(vec3 root) const {
    return head ? length * (1 - 0.95f * fade * (1 - glm::smoothstep(-0.3f, 0.9f, onHead(root).y))) : length;
}

float Flow::partingAt(vec3 point) const {
    if (!head || parting <= 0)
        return 0;
    return parting * glm::smoothstep(-0.65f, 0.1f, onHead(point).z);
}

float Flow::droopRate() const {
    // At a gravity of 0.5, a fibre that starts level ends nearly hanging. Toward 1, it hangs after the first
    // fortieth of its length.
    return 2.4f * gravity / (1.06f - gravity) / scale;
}

float lengthUnit(const GroomFields& fields, float meshSize) {
    return fields.lengthMode == LengthMode::Relative ? meshSize : 1;
}

void Tracer::advance(float step, float clearance) {
    contact = vec3(0);
    // Two passes, since on a curved surface the corrected step meets the surface at another place.
    for (int pass = 0; pass < 2; ++pass) {
        const vec3 next = position + step * direction;
        const vec4 obstacle = obstacles.nearestObstacle(next);
        if (obstacle.w >= clearance || vec3(obstacle) == vec3(0))
            break;
        contact = obstacles.obstacleNormal(obstacle);
        // The part of the step that is not needed to get clear goes along the surface, even after a head-on
        // hit.
        const float rising = glm::dot(direction, contact);
        const float outward = std::min(rising + (clearance - obstacle.w) / step, std::max(rising, 0.9f));
        direction = outward * contact +
                    std::sqrt(std::max(1 - outward * outward, 0.0f)) * perpendicular(contact, direction);
    }
    position += step * direction;
}

vec3 smoothNormal(glsl::ObstacleKernel& obstacles, vec3 point, float radius) {
    vec3 sum(0);
    for (const vec3 corner : {vec3(1, 1, 1), vec3(1, -1, -1), vec3(-1, 1, -1), vec3(-1, -1, 1)}) {
        const vec4 obstacle = obstacles.nearestObstacle(point + radius * corner);
        if (obstacle.w < obstacles.farAway)
            sum += obstacles.obstacleNormal(obstacle);
    }
    return normalizeOr(sum, vec3(0));
}

} // namespace coif
