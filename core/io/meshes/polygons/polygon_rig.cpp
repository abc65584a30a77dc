#include "core/io/meshes/polygons/polygon_rig.h"

#include "core/base/error.h"
#include "core/io/meshes/polygons/file_mesh.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace coif {
namespace {

using formats::PolygonJoint;
using formats::PolygonObject;
using formats::PolygonScene;

void addJoints(Rig& rig, Clip& clip, const PolygonScene& scene, const glm::dmat4& toMesh) {
    if (scene.joints.size() > std::numeric_limits<uint16_t>::max())
        throw Error(Text::tr("It has more than %L1 bones.").arg(std::numeric_limits<uint16_t>::max()));
    for (const PolygonJoint& joint : scene.joints) {
        const auto index = uint32_t(rig.joints.size());
        const bool isRoot = joint.parent < 0;
        const glm::dmat4 toParent =
            isRoot ? toMesh : glm::inverse(scene.joints[std::size_t(joint.parent)].bind);
        rig.joints.push_back({QString::fromStdString(joint.name),
                              isRoot ? std::nullopt : std::optional(uint32_t(joint.parent)),
                              poseFromMatrix(mat4(toParent * joint.bind))});
        rig.bones.push_back({.joint = index, .fromBound = mat4(glm::inverse(toMesh * joint.bind))});
        Clip::JointChannel& channel = clip.joints.emplace_back(Clip::JointChannel{.joint = index});
        for (std::size_t k = 0; k < joint.seconds.size(); ++k) {
            const JointPose pose = poseFromMatrix(mat4(isRoot ? toMesh * joint.poses[k] : joint.poses[k]));
            channel.translation.seconds.push_back(float(joint.seconds[k] - scene.startSeconds));
            channel.translation.values.push_back(pose.translation);
            channel.rotation.values.push_back(pose.rotation);
            channel.scale.values.push_back(pose.scale);
        }
        channel.rotation.seconds = channel.scale.seconds = channel.translation.seconds;
    }
}

Influence influenceOn(const PolygonObject& object, std::size_t point, std::size_t joints) {
    const auto count = std::size_t(object.influences);
    const std::size_t first = object.joints.size() == count ? 0 : point * count;
    Influence influence;
    for (std::size_t k = first; k < std::min({first + count, object.joints.size(), object.weights.size()});
         ++k) {
        if (std::size_t(object.joints[k]) < joints)
            addWeight(influence, uint16_t(object.joints[k]), object.weights[k]);
    }
    return normalize(influence) ? influence : Influence{{0}, {1}};
}

/// `vertices` has those of each of the object's points.
void addShapes(Rig& rig, Clip& clip, const PolygonObject& object,
               std::span<const std::vector<uint32_t>> vertices, const mat3& toMesh) {
    for (const formats::PolygonShape& given : object.shapes) {
        Clip::ShapeChannel channel{.shape = uint32_t(rig.shapes.size()), .weight = {.values = given.weights}};
        for (const double seconds : given.seconds)
            channel.weight.seconds.push_back(float(seconds - clip.startSeconds));
        BlendShape& shape = rig.shapes.emplace_back(BlendShape{.name = QString::fromStdString(given.name)});
        // A weight that never changes is the character's own.
        if (given.weights.size() == 1)
            shape.defaultWeight = given.weights[0];
        else if (!given.weights.empty())
            clip.shapes.push_back(std::move(channel));
        for (std::size_t k = 0; k < given.offsets.size(); ++k) {
            const std::size_t point = k < given.points.size() ? std::size_t(given.points[k]) : k;
            if (point >= vertices.size() || !std::isnormal(glm::length(given.offsets[k])))
                continue;
            for (const uint32_t vertex : vertices[point])
                shape.offsets.push_back({vertex, toMesh * given.offsets[k]});
        }
    }
}

} // namespace

std::optional<Rig> rigOf(const PolygonScene& scene, std::span<const uint32_t> points, const mat4& toMesh,
                         const QString& clipName) {
    if (scene.joints.empty() && scene.cacheSeconds.empty())
        return std::nullopt;
    Rig rig;
    Clip clip{.name = clipName.isEmpty() ? QString("Clip") : clipName,
              .seconds = scene.endSeconds - scene.startSeconds,
              .startSeconds = scene.startSeconds,
              .framesPerSecond = scene.framesPerSecond};
    rig.influences.assign(points.size(), {{0}, {1}});
    if (scene.joints.empty()) {
        rig.joints = {{"root"}};
        rig.bones = {{}};
    } else {
        addJoints(rig, clip, scene, glm::dmat4(toMesh));
        std::vector<std::vector<uint32_t>> vertices;
        for (const PolygonObject& object : scene.objects)
            vertices.resize(vertices.size() + object.points.size());
        for (uint32_t vertex = 0; vertex < points.size(); ++vertex)
            vertices[points[vertex]].push_back(vertex);
        std::size_t first = 0;
        for (const PolygonObject& object : scene.objects) {
            const auto own = std::span(vertices).subspan(first, object.points.size());
            for (std::size_t point = 0; point < own.size(); ++point) {
                for (const uint32_t vertex : own[point])
                    rig.influences[vertex] = influenceOn(object, point, rig.joints.size());
            }
            addShapes(rig, clip, object, own, mat3(toMesh));
            first += own.size();
        }
    }
    rig.clips.push_back(std::move(clip));
    return rig;
}

} // namespace coif
