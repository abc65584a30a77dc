#pragma once

#include "core/base/math.h"

#include <QString>
#include <glm/gtc/quaternion.hpp>

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace coif {

class MeshCache;
struct CachedShape;
struct Mesh;

/// Scale, then rotation, then translation, in the space of the joint's parent.
struct JointPose {
    vec3 translation{0};
    glm::quat rotation{1, 0, 0, 0};
    vec3 scale{1};

    mat4 matrix() const;
};

/// Decomposes a matrix. Shear is lost, and a mirroring becomes a negative X scale.
JointPose poseFromMatrix(const mat4& matrix);

/// A node of the file that moves vertices, or an ancestor of one that does.
struct Joint {
    QString name;
    /// A parent comes before its children. A joint without one is in the mesh's space.
    std::optional<uint32_t> parent;
    JointPose rest;
    /// Its pose in the file, which it has in a clip that does not move it. Unset if that is `rest`.
    std::optional<JointPose> saved;
};

/// A joint together with a bind pose. A joint has several bones if parts of the mesh were bound to it in
/// different poses.
struct Bone {
    uint32_t joint = 0;
    mat4 fromBound{1}; ///< The inverse bind matrix: from the bind pose to the joint's space.
    mat4 fromRest{1};  ///< From the mesh at rest to the bind pose.
    Bounds bounds;     ///< Of the bone's vertices in the bind pose, with room for the blend shapes.
};

/// The bones that move a vertex, by falling weight. The weights add up to 1.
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

    QString name;                ///< Shapes of several parts may share one, and are then set together.
    std::vector<Offset> offsets; ///< From the vertices in the bind pose.
    float defaultWeight = 0;     ///< As the file has it.
    float weight = 0;            ///< At rest, and in a clip that does not animate it.
};

/// Values at rising times, interpolated linearly, or by slerp for rotations. It may be empty.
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
    /// For a shot from Alembic or USD: the file's own time at the clip's start, and its rate.
    double startSeconds = 0;
    std::optional<double> framesPerSecond;
    std::shared_ptr<const MeshCache> cache; ///< If set, it moves the vertices instead of the channels.
};

/// A mesh's skeleton, skin weights, blend shapes and animation clips.
struct Rig {
    std::vector<Joint> joints;
    std::vector<Bone> bones;
    /// One for each vertex of the mesh, as are the next two. Those hold the bind pose, since a file may be
    /// saved in a different pose.
    std::vector<Influence> influences;
    std::vector<vec3> boundPositions;
    std::vector<vec3> boundNormals;
    std::vector<BlendShape> shapes;
    std::vector<Clip> clips;
    /// From each joint's space to the mesh's, in the bind pose. Empty if the file is saved in that pose.
    std::vector<mat4> bindJoints;

    /// Null if there is none.
    const Clip* clip(const QString& name) const;

    /// The first blend shape of each name, in the file's order.
    std::vector<const BlendShape*> distinctShapes() const;

    /// Binds the vertices so that the saved pose with no blend shapes gives `mesh`, and calls fitBones().
    void bindTo(const Mesh& mesh);
    /// Sets the bones' `fromRest` and `bounds`, given their skinning matrices at rest.
    void fitBones(std::span<const mat4> atRest);
    /// Makes the bind pose the joints' rest pose. It must differ from the saved pose.
    void restInBindPose();
};

/// A rig at one moment.
struct RigPose {
    std::vector<mat4> joints; ///< From each joint's space to the mesh's.
    std::vector<mat4> bones;  ///< The skinning matrices: from the bind pose to the posed mesh.
    std::vector<float> shapeWeights;
    std::shared_ptr<const CachedShape> cached; ///< If set, it stands for all of those.

    bool operator==(const RigPose&) const = default;
};

/// The weighted sum of the matrices of a vertex's bones.
mat4 skinningMatrix(const Influence& influence, std::span<const mat4> bones);

/// Past its end, the clip holds its last pose.
RigPose poseOf(const Rig& rig, const Clip& clip, double seconds);

/// The bind pose, with the blend shapes at their resting weights.
RigPose bindPoseOf(const Rig& rig);

} // namespace coif
