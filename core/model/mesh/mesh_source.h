#pragma once

#include <QStringList>

#include <variant>

namespace coif {

enum class BuiltInMesh { Bust, Sphere, Cube, Cylinder, Plane, Capsule };

enum class UpAxis { Y, Z };

struct MeshFile {
    QString path;      ///< Absolute.
    QStringList parts; ///< The parts to keep; empty keeps all.
    UpAxis upAxis = UpAxis::Y;

    bool operator==(const MeshFile&) const = default;
};

using MeshSource = std::variant<BuiltInMesh, MeshFile>;

} // namespace coif
