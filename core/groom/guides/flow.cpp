#include "core/groom/guides/flow.h"

#include "core/groom/coat/body_field.h"
#include "core/groom/guides/guides.h"
#include "core/groom/guides/haircut.h"
#include "core/groom/guides/skin_flow.h"
#include "core/groom/guides/smooth_noise.h"
#include "core/groom/surface/field_direction.h"

namespace coif {

Flow::Flow(const GroomFields& fields, const Surface& surface, vec3 towardGround, const PaintAndSculpt& drawn)
    : length(fields.length * lengthUnit(fields, surface.mesh().bounds.longestSide())), fade(fields.fade),
      comb(fieldDirection(fields.direction, fields, surface)), combBlend(fields.directionBlend),
      down(towardGround), gravity(fields.gravity), volume(fields.volume), parting(fields.parting),
      head(fields.growsOnScalp() || fields.isTied() ? surface.head() : nullptr),
      scale(head ? std::min(length, 5 * head->radii.x) : length),
      partings(std::make_shared<Partings>(drawn.partings, surface, head)),
      partingReach(head ? 0.8f * head->radii.x
                        : glm::clamp(1.5f * length, 0.06f * surface.mesh().bounds.longestSide(),
                                     0.5f * surface.mesh().bounds.longestSide())),
      natural(head ? fields.naturalFlow : 0), partingOffset(fields.partingOffset),
      partingSoftness(fields.partingSoftness), faceFraming(fields.faceFraming), seed(uint32_t(fields.seed)),
      skin(std::make_shared<SkinFlow>(fields, surface, head, drawn.flow)) {
    if (head && !fields.isTied() && fields.source.isEmpty())
        cut = std::make_shared<Haircut>(fields, *head, length);
    if (drawn.flow.coat && !head) {
        body = std::make_shared<BodyField>(drawn.flow.coat->marks.transformed(mat4(surface.stretch())));
        combOnBody = fields.direction;
    }
    if (partings->main())
        parting = 1;
    if (fields.growsOnFace() && fields.headRegion != HeadRegion::Lashes && surface.face())
        face.emplace(*surface.face(), fields, comb);
}

Flow Flow::atRoot(vec3 root, vec3 normal) const {
    if (body && !face) {
        // Fur lies as flat where the flow meets the skin at an angle as anywhere else.
        const vec3 along = body->at(root).flow;
        const vec3 onSkin = along - normal * glm::dot(along, normal);
        Flow flow = *this;
        flow.comb = normalizeOr(combOnBody.x * body->left() + vec3(0, combOnBody.y, 0) -
                                    combOnBody.z * onSkin / std::max(glm::length(onSkin), 0.15f),
                                vec3(0));
        return flow;
    }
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
    flow.paintedLength *= lengthScale;
    flow.gravity = std::min(gravity * gravityScale, 1.0f);
    // Hair that the length map shortens keeps its neighbours' scale, so that it lies along them, until it is
    // too short to hang.
    flow.scale = std::max(std::min(scale, 3 * flow.length),
                          head ? std::min(flow.length, 5 * head->radii.x) : flow.length);
    return flow;
}

float Flow::lengthAt(vec3 root) const {
    if (!cut)
        return length;
    return length * (1 - 0.95f * fade * (1 - glm::smoothstep(-0.3f, 0.9f, onHead(root).y))) *
           cut->shareAt(root);
}

float Flow::partingAt(vec3 point) const {
    if (!head || parting <= 0)
        return 0;
    return parting * glm::smoothstep(-0.65f, 0.1f, onHead(point).z);
}

vec3 Flow::partedPosition(const Root& root, bool jitters) const {
    if (partingSoftness <= 0)
        return root.position;
    // On a head this is 60 mm, so the parting wanders over 3 cm and over 8 mm.
    const float size = head ? partingReach : std::min(partingReach, 0.25f * length / paintedLength);
    vec3 offset = 0.1f * vec3(smoothNoise(root.position / (0.5f * size), seed + 1)) +
                  0.04f * vec3(smoothNoise(root.position / (0.13f * size), seed + 2));
    if (jitters) {
        // A high power keeps most hairs on their own side, and takes a few well across.
        const vec4 random = glsl::unitFloats(glsl::hashBits(root.id + 11));
        const float stray = random.w * random.w * random.w;
        offset += (2.0f * vec3(random) - 1.0f) * (0.02f + 0.25f * stray * stray);
    }
    offset -= root.normal * glm::dot(offset, root.normal);
    return root.position + partingSoftness * size * offset;
}

bool Flow::arePartedByLine(const Root& a, const Root& b) const {
    if (!partings->isNear(a.position, 1.5f * glm::distance(a.position, b.position) +
                                          furthestWander * partingReach * partingSoftness))
        return false;
    return partings->separate(partedPosition(a, true), partedPosition(b, true), a.normal + b.normal);
}

float Flow::acrossParting(vec3 point) const {
    // A side parting starts at the temple's recession, and runs back toward the crown.
    const vec3 place = onHead(point);
    return place.x - 0.6f * partingOffset * glm::mix(0.55f, 1.0f, glm::smoothstep(-0.7f, 0.3f, place.z));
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
