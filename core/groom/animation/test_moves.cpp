#include "core/groom/animation/test_moves.h"

#include "core/groom/animation/moment.h"
#include "core/groom/head/facing.h"
#include "core/groom/head/head.h"
#include "core/model/mesh/alignment.h"

#include <glm/ext/matrix_transform.hpp>

namespace coif {
namespace {

/// The first joint undoes the entity's scale, so that the others work in metres. The second turns to the
/// head's facing, so that those below it work on a head that looks along +Z.
enum JointIndex : uint32_t { Unscaled, Figure, Neck, Skull };

constexpr float samplesPerSecond = 120;

/// `head` and `body` are degrees about X, Y and Z. `shift` is in half-widths of the head, which are 8 cm on
/// an adult.
struct Posture {
    vec3 head{0};
    vec3 body{0};
    vec3 shift{0};
};

float eased(std::initializer_list<vec2> secondsAndValues, float seconds) {
    Track track;
    for (const vec2 key : secondsAndValues)
        track.keys.push_back({key.x, key.y});
    return std::get<float>(track.at(seconds));
}

Posture turn(float t) {
    const float yaw = eased({{0.2f, 0}, {0.75f, 55}, {1.4f, 55}, {2.15f, -55}, {2.85f, -55}, {3.4f, 0}}, t);
    return {.head = {0, yaw, 0}};
}

Posture nod(float t) {
    return {.head = {eased({{0.1f, 0}, {0.5f, 26}, {0.95f, -18}, {1.4f, 22}, {1.9f, 0}}, t), 0, 0}};
}

Posture shake(float t) {
    const float swing = eased({{0, 0}, {0.4f, 1}, {1.6f, 1}, {2, 0}}, t) * std::sin(2 * pi * 2.5f * t);
    return {.head = {0, 34 * swing, -4 * swing}};
}

constexpr float strideSeconds = 1.1f;

/// On the spot: the body rises twice in a stride and sways once, and the head keeps looking ahead.
Posture walk(float t) {
    const float phase = 2 * pi * t / strideSeconds;
    const float sway = std::sin(phase), bob = std::sin(2 * phase);
    return {.head = {1.5f * bob, -2 * sway, 0.5f * sway},
            .body = {0, 5 * sway, -1.5f * sway},
            .shift = {0.3f * sway, 0.28f * (1 - std::cos(2 * phase)), 0.12f * bob}};
}

Clip clipOf(const Rig& rig, TestMove move, float seconds, Posture (*postureAt)(float), float unit) {
    Clip clip{
        testMoveNames()[int(move)], seconds, {{.joint = Figure}, {.joint = Neck}, {.joint = Skull}}, {}};
    const auto add = [](auto& samples, float t, auto value) {
        samples.seconds.push_back(t);
        samples.values.push_back(value);
    };
    const JointPose& figure = rig.joints[Figure].rest;
    const int steps = int(std::lround(seconds * samplesPerSecond));
    for (int i = 0; i <= steps; ++i) {
        const float t = seconds * float(i) / float(steps);
        const Posture posture = postureAt(t);
        add(clip.joints[0].translation, t, figure.translation + figure.rotation * (unit * posture.shift));
        add(clip.joints[0].rotation, t, figure.rotation * glm::quat(glm::radians(posture.body)));
        for (const std::size_t half : {1, 2})
            add(clip.joints[half].rotation, t, glm::quat(glm::radians(0.5f * posture.head)));
    }
    return clip;
}

/// A vertex's skin weights. Along the neck they pass from the body to the head, between two planes that tilt
/// down under the jaw.
Influence influenceAt(vec3 position, const Head& head, vec3 pivot) {
    const float ahead = std::clamp(position.z - pivot.z, -head.radii.z, 0.75f * head.radii.z);
    const float aboveJaw = (position.y + 0.55f * ahead - head.chinHeight) / head.radii.x - 0.32f;
    // Shoulders that reach as high as the neck stay with the body.
    const float aside = glm::smoothstep(1.0f, 1.7f, std::abs(position.x - pivot.x) / head.radii.x);
    const float share = 2 * glm::smoothstep(-0.85f, 0.0f, aboveJaw - 0.6f * aside);
    const auto lower = uint16_t(share >= 1), upper = uint16_t(lower + 1);
    const float weight = share - float(lower);
    return weight > 0.5f ? Influence{{upper, lower}, {weight, 1 - weight}}
                         : Influence{{lower, upper}, {1 - weight, weight}};
}

} // namespace

Rig testRig(const Mesh& mesh, vec3 scale, bool mayBeHead, const GroomFields& fields) {
    const LooseParts looseParts = fields.ignoreLooseParts ? LooseParts::Ignored : LooseParts::Measured;
    const mat4 scaling = glm::scale(mat4(1), scale);
    const mat3 facing = facingTurn(facingDegrees(fields, [&] {
        return mayBeHead ? findFacing(transformed(mesh, scaling), looseParts).value_or(0) : 0.0f;
    }));
    const mat4 stretch = mat4(facing) * scaling;
    const Mesh scaled = transformed(mesh, stretch);
    const std::optional<Head> head = mayBeHead ? findHead(scaled, looseParts) : std::nullopt;
    const float unit = head ? head->radii.x : 0.25f * scaled.bounds.longestSide();
    const vec3 skull = head ? vec3(head->centre.x, glm::mix(head->chinHeight, head->centre.y, 0.5f),
                                   head->centre.z - 0.15f * head->radii.z)
                            : scaled.bounds.centre();
    const vec3 neck = head ? skull - vec3(0, unit, 0.15f * unit) : skull;

    const glm::quat turnBack = glm::quat_cast(glm::transpose(facing));
    Rig rig{.joints = {{"root", std::nullopt, {.scale = 1.0f / scale}},
                       {"body", Unscaled, {.translation = turnBack * neck, .rotation = turnBack}},
                       {"neck", Figure, {}},
                       {"head", Neck, {.translation = skull - neck}}}};
    for (const auto& [joint, pivot] : {std::pair(Figure, neck), {Neck, neck}, {Skull, skull}})
        rig.bones.push_back({.joint = joint, .fromBound = glm::translate(mat4(1), -pivot) * stretch});
    for (const vec3 position : scaled.positions)
        rig.influences.push_back(head ? influenceAt(position, *head, skull) : Influence{{2}, {1}});
    rig.clips = {clipOf(rig, TestMove::Turn, 4, turn, unit), clipOf(rig, TestMove::Nod, 2.5f, nod, unit),
                 clipOf(rig, TestMove::Shake, 3, shake, unit),
                 clipOf(rig, TestMove::Walk, 2 * strideSeconds, walk, unit)};
    rig.bindTo(mesh);
    return rig;
}

} // namespace coif
