#pragma once

#include "core/base/math.h"

#include <QString>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace coif {

struct Mesh;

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
    mat4 fromBound{
        1};           ///< From its vertices as they were bound to the joint's space: the inverse bind matrix.
    mat4 fromRest{1}; ///< From the mesh at rest to where those vertices were bound.
    Bounds bounds;    ///< Of those vertices as they were bound, with room for the blend shapes.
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
    std::vector<Offset> offsets; ///< From the vertices as they were bound.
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
    /// One a vertex of the mesh, as are the next two. A file may be saved in another pose than it was bound
    /// in.
    std::vector<Influence> influences;
    std::vector<vec3> boundPositions;
    std::vector<vec3> boundNormals;
    std::vector<BlendShape> shapes;
    std::vector<Clip> clips;

    /// Null if there is none.
    const Clip* clip(const QString& name) const;

    /// Sets the bones' `fromRest` and `bounds`, and binds the vertices so that the rest pose gives `mesh`.
    void bindTo(const Mesh& mesh);
};

/// A rig at one moment.
struct RigPose {
    std::vector<mat4> joints; ///< From each joint's space to the mesh's.
    std::vector<mat4> bones;  ///< From the vertices as they were bound to the posed mesh.
    std::vector<float> shapeWeights;

    bool operator==(const RigPose&) const = default;
};

/// The blend of a vertex's bones.
mat4 skinningMatrix(const Influence& influence, std::span<const mat4> bones);

/// Past its end, the clip holds its last pose.
RigPose poseOf(const Rig& rig, const Clip& clip, double seconds);

} // namespace coif
