#include "core/animation/rig.h"

#include <glm/matrix.hpp>

namespace coif {

mat4 JointPose::matrix() const {
    mat4 result = glm::mat4_cast(rotation);
    for (int axis = 0; axis < 3; ++axis)
        result[axis] *= scale[axis];
    result[3] = vec4(translation, 1);
    return result;
}

JointPose poseFromMatrix(const mat4& matrix) {
    JointPose pose{.translation = matrix[3]};
    mat3 axes(matrix);
    const float mirror = glm::determinant(axes) < 0 ? -1 : 1;
    for (int axis = 0; axis < 3; ++axis) {
        pose.scale[axis] = glm::length(axes[axis]) * (axis == 0 ? mirror : 1);
        axes[axis] = pose.scale[axis] != 0 ? axes[axis] / pose.scale[axis] : mat3(1)[axis];
    }
    pose.rotation = glm::normalize(glm::quat_cast(axes));
    return pose;
}

} // namespace coif
