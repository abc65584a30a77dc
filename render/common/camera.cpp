#include "render/common/camera.h"

#include "core/groom/guides/guides.h"

#include <glm/matrix.hpp>

namespace coif {

mat4 worldToView(const Camera& camera) {
    const vec3 forward = normalizeOr(camera.target - camera.eye, vec3(0, 0, -1));
    const vec3 right = perpendicular(forward, normalizeOr(glm::cross(forward, vec3(0, 1, 0)), vec3(1, 0, 0)));
    const mat3 rotation = glm::transpose(mat3(right, glm::cross(forward, right), forward));
    mat4 matrix(rotation);
    matrix[3] = vec4(rotation * -camera.eye, 1);
    return matrix;
}

Camera withFov(const Camera& camera, float fovDegrees) {
    Camera changed{.target = camera.target, .fovDegrees = fovDegrees};
    changed.eye = camera.target + (camera.eye - camera.target) * (camera.slope() / changed.slope());
    return changed;
}

bool maySee(const Camera& camera, float aspect, const Bounds& bounds) {
    const vec3 centre = transformPoint(worldToView(camera), bounds.centre());
    const vec2 slopes = std::tan(0.5f * glm::radians(camera.fovDegrees)) * vec2(aspect, 1);
    const vec2 outside = (glm::abs(vec2(centre)) - slopes * centre.z) / glm::sqrt(1.0f + slopes * slopes);
    return std::max(outside.x, outside.y) < bounds.radius();
}

Camera framing(const Bounds& bounds, float fovDegrees, float aspect, vec3 towardEye) {
    const Bounds box =
        bounds.radius() > 0 ? bounds : Bounds{bounds.centre() - 0.25f, bounds.centre() + 0.25f};
    const vec3 back = normalizeOr(towardEye, vec3(0, 0, 1));
    const mat3 rotation(worldToView({back, vec3(0)}));
    const vec2 slopes = std::tan(0.5f * glm::radians(fovDegrees)) * vec2(aspect, 1);
    float distance = 0;
    for (int i = 0; i < 8; ++i) {
        const vec3 corner = rotation * (box.corner(i) - box.centre());
        const vec2 needed = glm::abs(vec2(corner)) / slopes - corner.z;
        distance = std::max({distance, needed.x, needed.y});
    }
    return {box.centre() + back * (1.02f * distance), box.centre(), fovDegrees};
}

} // namespace coif
