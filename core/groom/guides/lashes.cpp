#include "core/groom/guides/lashes.h"

#include "core/groom/head/face_hair.h"

namespace coif {
namespace {

/// Angles are in degrees above level.
struct LashArc {
    float leaves;
    float curls;
    float length; ///< As a share of the groom's.
};

LashArc arcOf(head::Eyelid::Kind kind) {
    switch (kind) {
    case head::Eyelid::Kind::Upper:
        return {-10, 85, 1};
    case head::Eyelid::Kind::Lower:
        return {-12, -55, 0.45f};
    case head::Eyelid::Kind::Closed:
        return {-48, 65, 0.9f};
    }
    Q_UNREACHABLE_RETURN({});
}

} // namespace

void shapeLashes(GuideStyle& style, float curl) {
    style.shape = [surface = style.surface, length = style.flow->length,
                   curl](Guides& guides, std::size_t i, const Root& root, const GuideScales& scales) {
        constexpr int steps = 16;
        const head::OnEyelid place = head::nearestEyelid(*surface->face(), root.position);
        const LashArc arc = arcOf(place.lid ? place.lid->kind : head::Eyelid::Kind::Upper);
        const vec4 random = glsl::unitFloats(glsl::hashBits(root.id + 17)) - 0.5f;
        // Lashes are longest a little outside the middle of the eye, and shortest by the nose.
        const float metres = length * scales.length * arc.length *
                             glm::mix(0.4f, 1.0f, glm::smoothstep(0.0f, 0.55f, place.along)) *
                             (1 - 0.25f * glm::smoothstep(0.8f, 1.0f, place.along));
        const float yaw = (place.lid ? place.lid->side : 1) *
                          glm::radians(glm::mix(-10.0f, 48.0f, place.along) + 16 * random.x);
        std::vector<vec4> path{vec4(root.position, 1)};
        for (int k = 0; k < steps; ++k) {
            const float pitch =
                glm::radians(arc.leaves + 14 * random.y + 2 * curl * arc.curls * (float(k) + 0.5f) / steps);
            const vec3 heading(std::cos(pitch) * std::sin(yaw), std::sin(pitch),
                               std::cos(pitch) * std::cos(yaw));
            path.push_back(path.back() + vec4(heading * (metres / steps), 0));
        }
        guides.setShape(i, path, metres, vec3(std::cos(yaw), 0, -std::sin(yaw)));
    };
}

} // namespace coif
