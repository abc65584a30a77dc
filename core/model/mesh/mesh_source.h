#pragma once

#include <QStringList>

#include <map>
#include <optional>
#include <variant>

namespace coif {

enum class BuiltInMesh { Bust, Sphere, Cube, Cylinder, Plane, Capsule, Wolf };

enum class UpAxis { Y, Z };

/// The pose of a character's skeleton in which hair grows on it.
enum class RestPose {
    Bind, ///< The one that the skin was bound in. Engines bind hair to it.
    Saved ///< The one that the file was saved in.
};

struct MeshFile {
    QString path;      ///< Absolute.
    QStringList parts; ///< The parts to keep; empty keeps all.
    UpAxis upAxis = UpAxis::Y;
    RestPose restPose = RestPose::Bind;
    std::map<QString, float> blendShapes; ///< The weights that were set, by the shape's name.
    bool defaultBlendShapes = true;       ///< The other shapes have the file's weights, and not 0.
    bool placeTextures = true;            ///< Applies the file's texture transforms and UDIM tiles.
    bool usesMaterials = true;            ///< Reads the colours and normal maps of its materials.
    QString uvSet; ///< The one for maps and exports. Empty for the one that the textures lie on.
    /// How many times its faces are divided. Unset: only those of subdivision surfaces are.
    std::optional<int> subdivision;
    QStringList clipFiles; ///< The absolute paths of files with more clips for its skeleton.

    bool operator==(const MeshFile&) const = default;
};

using MeshSource = std::variant<BuiltInMesh, MeshFile>;

/// A plain built-in shape, which is neither a head nor an animal.
inline bool isPrimitive(const MeshSource& source) {
    const auto* builtIn = std::get_if<BuiltInMesh>(&source);
    return builtIn && *builtIn != BuiltInMesh::Bust && *builtIn != BuiltInMesh::Wolf;
}

} // namespace coif
