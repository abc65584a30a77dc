#include "core/export/rig/spring_bones.h"

#include "core/groom/curves/strand_set.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/surface/obstacles.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

constexpr std::size_t mostBalls = 14;

/// A collider in the hair's space. A ball has both its ends at its centre.
struct Solid {
    vec3 from;
    vec3 to;
    float radius;
    std::optional<uint32_t> joint;

    float distanceToAxis(vec3 point) const {
        const vec3 axis = to - from;
        return glm::distance(
            point, from + axis * glm::clamp(glm::dot(point - from, axis) / (glm::dot(axis, axis) + 1e-20f),
                                            0.0f, 1.0f));
    }
};

/// The largest ball under the skin that touches it at a vertex, but for small dents.
Solid ballUnder(const Hair& hair, uint32_t vertex) {
    const Mesh& skin = hair.skin->mesh();
    const vec3 point = skin.positions[vertex], normal = skin.normals[vertex];
    float radius = 0.5f * skin.bounds.radius();
    for (int round = 0; round < 30 && hair.onSkin(point - radius * normal, 0.9f * radius); ++round)
        radius *= 0.88f;
    return {point - radius * normal, point - radius * normal, radius};
}

/// Takes the ball that stands for the most skin within the chains' reach, again and again.
std::vector<Solid> ballsInSkin(const HairRig& rig, const Hair& hair) {
    const Mesh& skin = hair.skin->mesh();
    std::vector<uint32_t> left = evenIndices(skin.positions.size(), 4000);
    std::erase_if(left, [&](uint32_t vertex) {
        return std::ranges::none_of(rig.chains, [&](const HairRig::Chain& chain) {
            const vec3 root = rig.restPosition(chain.firstJoint),
                       tip = rig.restPosition(chain.firstJoint + chain.shares.size() - 1);
            return glm::distance(skin.positions[vertex], root) < 1.2f * glm::distance(root, tip);
        });
    });
    // A face has most of a character's vertices, but little of its skin.
    std::vector<float> areas(skin.positions.size());
    for (const uvec3 corners : skin.triangles) {
        for (int k = 0; k < 3; ++k)
            areas[corners[k]] += glm::length(areaVector(skin, corners));
    }
    std::vector<Solid> choices, balls;
    for (const uint32_t i : evenIndices(left.size(), 500))
        choices.push_back(ballUnder(hair, left[i]));
    while (balls.size() < mostBalls && !left.empty()) {
        const auto covers = [&](const Solid& ball, uint32_t vertex) {
            return ball.distanceToAxis(skin.positions[vertex]) < 1.18f * ball.radius;
        };
        const Solid ball = std::ranges::max(choices, {}, [&](const Solid& each) {
            float area = 0;
            for (const uint32_t vertex : left)
                area += covers(each, vertex) ? areas[vertex] : 0;
            return area;
        });
        if (std::erase_if(left, [&](uint32_t vertex) { return covers(ball, vertex); }) == 0)
            break;
        balls.emplace_back(ball).joint = jointsUnder(rig.character, hair, ball.from)[0].first;
    }
    return balls;
}

std::vector<Solid> solidsOf(const HairRig& rig, std::span<const GrownGroom> grooms,
                            std::span<const Hair> hair) {
    std::vector<Solid> solids = hair[0].skin ? ballsInSkin(rig, hair[0]) : std::vector<Solid>();
    for (const GrownGroom& groom : grooms) {
        for (const glsl::Proxy& proxy : groom.geometry->obstacles->proxies) {
            const Solid solid{transformPoint(groom.toEntity, proxy.centre - proxy.halfU),
                              transformPoint(groom.toEntity, proxy.centre + proxy.halfU),
                              proxy.radius * glm::length(vec3(groom.toEntity[0]))};
            const auto isKnown = [&](const Solid& other) {
                return other.distanceToAxis(solid.from) < 0.2f * solid.radius;
            };
            if (solid.radius > 0 && std::ranges::none_of(solids, isKnown))
                solids.push_back(solid);
        }
    }
    // A joint that started inside a collider would jump out of its groomed place.
    for (Solid& solid : solids) {
        for (const HairRig::Chain& chain : rig.chains) {
            for (std::size_t k = 1; k < chain.shares.size(); ++k)
                solid.radius =
                    std::min(solid.radius, solid.distanceToAxis(rig.restPosition(chain.firstJoint + k)));
        }
    }
    return solids;
}

/// A spring bone's forces are speeds that it gains in each frame. They are set for 60 frames a second.
SpringBones::Joint swingOf(const GroomFields& fields, float along, vec3 bone) {
    constexpr float gravity = 9.81f / 60;
    const float stiffness = glm::mix(fields.rootStiffness, fields.stiffness, std::min(2 * along, 1.0f));
    // The groomed shape has sagged already, so only a bone that hangs can take its weight and stay in it.
    const float hanging = std::pow(std::max(-bone.y, 0.0f), 16.0f);
    return {.stiffness = 0.15f + 1.2f * stiffness * stiffness + 4 * fields.hold + gravity * (1 - hanging),
            .gravityPower = gravity * hanging,
            .dragForce = std::min(0.12f + 0.5f * fields.damping + 0.4f * fields.hold, 1.0f)};
}

} // namespace

SpringBones springBonesOf(const HairRig& rig, std::span<const GrownGroom> grooms,
                          std::span<const Hair> hair) {
    const std::vector<Solid> solids = solidsOf(rig, grooms, hair);
    SpringBones bones;
    for (const Solid& solid : solids) {
        const mat4 toJoint = glm::inverse(solid.joint ? rig.atRest[*solid.joint] : rig.armature.matrix());
        bones.colliders.push_back(
            {solid.joint, transformPoint(toJoint, solid.from),
             solid.from == solid.to ? std::nullopt : std::optional(transformPoint(toJoint, solid.to)),
             solid.radius});
    }
    for (const HairRig::Chain& chain : rig.chains) {
        const GroomFields& fields = grooms[chain.groom].fields;
        SpringBones::Spring& spring =
            bones.springs.emplace_back(SpringBones::Spring{.collides = fields.collide});
        for (std::size_t k = 0; k < chain.shares.size(); ++k) {
            const std::size_t joint = chain.firstJoint + std::min(k, chain.shares.size() - 2);
            const vec3 next = rig.restPosition(joint + 1);
            SpringBones::Joint& swing =
                spring.joints.emplace_back(swingOf(fields, float(k) / float(chain.shares.size() - 1),
                                                   normalizeOr(next - rig.restPosition(joint), vec3(0))));
            swing.hitRadius = 0.5f * chain.radius;
            for (const Solid& solid : solids)
                swing.hitRadius =
                    std::clamp(solid.distanceToAxis(next) - solid.radius, 0.0f, swing.hitRadius);
        }
    }
    return bones;
}

} // namespace coif
