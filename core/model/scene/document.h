#pragma once

#include "core/model/fields/environment.h"
#include "core/model/fields/groom_fields.h"
#include "core/model/mesh/mesh_source.h"
#include "core/model/scene/keys.h"
#include "core/model/scene/paint_and_sculpt.h"

#include <optional>
#include <vector>

namespace coif {

/// Ids survive renaming and undo, and are never shown. No two things in a document share one.
enum class EntityId : uint32_t {};
enum class GroomId : uint32_t {};

/// Scale, then rotation about X, Y and Z in that order, then translation.
struct Transform {
    vec3 position{0};
    vec3 rotation{0}; ///< Degrees.
    vec3 scale{1};

    bool operator==(const Transform&) const = default;
};

struct MeshComponent {
    MeshSource source = BuiltInMesh::Bust;
    std::optional<Color> color; ///< Of its skin. Unset: that of its materials, else clay.
    bool visible = true;
    bool castShadows = true;
    QStringList hiddenParts; ///< By their names, or their materials'.

    bool operator==(const MeshComponent&) const = default;
};

struct Groom {
    GroomId id{};
    QString name;
    QString preset; ///< The last one applied, or empty. The fields do not depend on it.
    GroomFields fields;
    PaintAndSculpt paintAndSculpt;
    /// For a linked groom: the groom whose preset added this one, as an undercoat's preset adds guard hairs.
    std::optional<GroomId> linkedTo;
    Tracks tracks;

    bool operator==(const Groom&) const = default;
};

struct Entity {
    EntityId id{};
    QString name; ///< Unique in the document.
    std::optional<EntityId> parent;
    Transform transform;
    std::optional<MeshComponent> mesh;
    std::vector<Groom> grooms;
    ClipChoice clip;
    Tracks tracks; ///< The keys on its transform. `transform` itself is the rest pose.

    bool operator==(const Entity&) const = default;
};

/// An entity's world transform, split as rigid * stretch. Hair grows on the stretched mesh, in metres.
struct Placement {
    mat4 rigid{1};
    mat3 stretch{1};

    mat4 toWorld() const { return rigid * mat4(stretch); }
};

/// All that a project saves. It is a value: a copy is a snapshot for undo or for another thread.
struct Document {
    std::vector<Entity> entities;
    Environment environment;
    uint32_t nextId = 1;
    Tracks tracks; ///< The keys on the environment's fields.
    Timeline timeline;

    /// Null if there is none.
    const Entity* find(EntityId id) const;
    const Entity* find(const QString& name) const;

    Placement placement(const Entity& entity) const;

    bool operator==(const Document&) const = default;
};

} // namespace coif
