#pragma once

#include "core/base/math.h"

#include <QString>
#include <glm/gtc/quaternion.hpp>

#include <optional>
#include <vector>

namespace coif {

/// Scale, then rotation, then translation, in the space of the joint's parent.
struct JointPose {
    vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    vec3 scale{1};

    mat4 matrix() const;
};

/// The nearest pose: shear is lost, and a mirroring goes to X.
JointPose poseFromMatrix(const mat4& matrix);

/// A node of the file that moves vertices, or that is above one that does.
struct Joint {
    QString name;
    std::optional<uint32_t> parent; ///< It comes earlier. A joint without one is in the mesh's space.
    JointPose rest;
};

/// A joint as vertices are bound to it. Parts that were bound apart give a joint several.
struct Bone {
    uint32_t joint = 0;
    mat4 fromMesh{1}; ///< From the mesh at rest to the joint's space: its inverse bind matrix.
};

/// The bones that carry a vertex, the heaviest first. The weights add up to 1.
struct Influence {
    static constexpr std::size_t most = 8;

    std::array<uint16_t, most> bones{};
    std::array<float, most> weights{};
};

struct BlendShape {
    struct Offset {
        uint32_t vertex = 0;
        vec3 position{0};
        vec3 normal{0};
    };

    QString name;
    std::vector<Offset> offsets; ///< From the mesh at rest, before skinning.
};

/// Values at rising times, with straight lines or arcs between them. It may be empty.
template <class T>
struct Samples {
    std::vector<float> seconds;
    std::vector<T> values;
};

struct Clip {
    struct JointChannel {
        uint32_t joint = 0;
        Samples<vec3> translation;
        Samples<glm::quat> rotation;
        Samples<vec3> scale;
    };
    struct ShapeChannel {
        uint32_t shape = 0;
        Samples<float> weight;
    };

    QString name; ///< Unique in its rig.
    double seconds = 0;
    std::vector<JointChannel> joints;
    std::vector<ShapeChannel> shapes;
};

/// What moves a mesh.
struct Rig {
    std::vector<Joint> joints;
    std::vector<Bone> bones;
    std::vector<Influence> influences; ///< One a vertex of the mesh.
    std::vector<BlendShape> shapes;
    std::vector<Clip> clips;

    /// Null if there is none.
    const Clip* clip(const QString& name) const;
};

/// A rig at one moment.
struct RigPose {
    std::vector<mat4> joints; ///< From each joint's space to the mesh's.
    std::vector<mat4> bones;  ///< From the mesh at rest to the posed mesh.
    std::vector<float> shapeWeights;

    bool operator==(const RigPose&) const = default;
};

/// Past its end, the clip holds its last pose.
RigPose poseOf(const Rig& rig, const Clip& clip, double seconds);

} // namespace coif
