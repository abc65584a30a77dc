#include "core/model/mesh/rig.h"

#include "core/base/parallel.h"
#include "core/model/mesh/mesh_cache.h"

#include <QSet>
#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

template <class T>
T sampleAt(const Samples<T>& samples, float seconds, T fallback) {
    if (samples.values.empty())
        return fallback;
    const auto next =
        std::size_t(std::ranges::upper_bound(samples.seconds, seconds) - samples.seconds.begin());
    if (next == 0 || next == samples.seconds.size())
        return next == 0 ? samples.values.front() : samples.values.back();
    const float share =
        (seconds - samples.seconds[next - 1]) / (samples.seconds[next] - samples.seconds[next - 1]);
    if constexpr (std::is_same_v<T, glm::quat>)
        return glm::normalize(glm::slerp(samples.values[next - 1], samples.values[next], share));
    else
        return glm::mix(samples.values[next - 1], samples.values[next], share);
}

/// The identity for a singular matrix, such as that of a joint scaled to zero.
mat4 inverseOrIdentity(const mat4& matrix) {
    const glm::dmat4 exact(matrix);
    return std::isnormal(float(glm::determinant(exact))) ? mat4(glm::inverse(exact)) : mat4(1);
}

} // namespace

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

const Clip* Rig::clip(const QString& name) const {
    const auto found = std::ranges::find(clips, name, &Clip::name);
    return found == clips.end() ? nullptr : &*found;
}

std::vector<const BlendShape*> Rig::distinctShapes() const {
    std::vector<const BlendShape*> distinct;
    QSet<QString> names;
    for (const BlendShape& shape : shapes) {
        if (!names.contains(shape.name))
            distinct.push_back(&shape);
        names.insert(shape.name);
    }
    return distinct;
}

void Rig::bindTo(const Mesh& mesh) {
    const std::vector<mat4> atRest = poseOf(*this, {}, 0).bones;
    boundPositions.resize(influences.size());
    boundNormals.resize(influences.size());
    parallelFor(influences.size(), [&](std::size_t i) {
        const mat4 skinning = skinningMatrix(influences[i], atRest);
        boundPositions[i] = transformPoint(inverseOrIdentity(skinning), mesh.positions[i]);
        boundNormals[i] = normalizeOr(mesh.normals[i] * mat3(skinning), mesh.normals[i]);
    });
    fitBones(atRest);
}

void Rig::fitBones(std::span<const mat4> atRest) {
    std::vector<float> reach(influences.size());
    for (const BlendShape& shape : shapes) {
        for (const BlendShape::Offset& offset : shape.offsets)
            reach[offset.vertex] = std::max(reach[offset.vertex], glm::length(offset.position));
    }
    for (const BlendShape& shape : shapes) {
        for (const BlendShape::Offset& offset : shape.offsets)
            reach[offset.vertex] += std::abs(shape.weight) * glm::length(offset.position);
    }
    for (std::size_t i = 0; i < influences.size(); ++i) {
        for (std::size_t k = 0; k < Influence::most && influences[i].weights[k] > 0; ++k)
            bones[influences[i].bones[k]].bounds.add(
                Bounds{boundPositions[i], boundPositions[i]}.expanded(reach[i]));
    }
    for (std::size_t b = 0; b < bones.size(); ++b)
        bones[b].fromRest = inverseOrIdentity(atRest[b]);
}

void Rig::restInBindPose() {
    for (std::size_t j = 0; j < joints.size(); ++j) {
        Joint& joint = joints[j];
        joint.saved = joint.saved.value_or(joint.rest);
        joint.rest = poseFromMatrix(
            joint.parent ? inverseOrIdentity(bindJoints[*joint.parent]) * bindJoints[j] : bindJoints[j]);
    }
}

mat4 skinningMatrix(const Influence& influence, std::span<const mat4> bones) {
    mat4 sum(0);
    for (std::size_t k = 0; k < Influence::most && influence.weights[k] > 0; ++k)
        sum += influence.weights[k] * bones[influence.bones[k]];
    return sum;
}

RigPose poseOf(const Rig& rig, const Clip& clip, double seconds) {
    const auto time = float(seconds);
    std::vector<JointPose> local;
    local.reserve(rig.joints.size());
    for (const Joint& joint : rig.joints)
        local.push_back(joint.saved.value_or(joint.rest));
    for (const Clip::JointChannel& channel : clip.joints) {
        JointPose& joint = local[channel.joint];
        joint = {sampleAt(channel.translation, time, joint.translation),
                 sampleAt(channel.rotation, time, joint.rotation),
                 sampleAt(channel.scale, time, joint.scale)};
    }

    RigPose pose{.cached = clip.cache ? clip.cache->at(seconds) : nullptr};
    for (const BlendShape& shape : rig.shapes)
        pose.shapeWeights.push_back(shape.weight);
    for (std::size_t j = 0; j < local.size(); ++j) {
        const std::optional<uint32_t> parent = rig.joints[j].parent;
        pose.joints.push_back(parent ? pose.joints[*parent] * local[j].matrix() : local[j].matrix());
    }
    for (const Bone& bone : rig.bones)
        pose.bones.push_back(pose.joints[bone.joint] * bone.fromBound);
    for (const Clip::ShapeChannel& channel : clip.shapes)
        pose.shapeWeights[channel.shape] = sampleAt(channel.weight, time, 0.0f);
    return pose;
}

RigPose bindPoseOf(const Rig& rig) {
    RigPose pose = poseOf(rig, {}, 0);
    if (rig.bindJoints.empty())
        return pose;
    pose.joints = rig.bindJoints;
    for (std::size_t b = 0; b < rig.bones.size(); ++b)
        pose.bones[b] = pose.joints[rig.bones[b].joint] * rig.bones[b].fromBound;
    return pose;
}

} // namespace coif
