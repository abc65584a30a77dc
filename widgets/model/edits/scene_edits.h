#pragma once

#include "widgets/model/session/workspace.h"

/// Scene edits that are one undo step for the user, but need several commands or a choice of command.
namespace coif {

inline constexpr QLatin1StringView defaultPreset{"hair_wavy"};

/// Starts over with the bust in a light breeze, unmodified and with no history.
void loadDefaultScene(Workspace& workspace);

/// The bust, if the scene holds nothing else; null otherwise.
const Entity* loneBust(const Document& document);
/// Whether no field of the entity's grooms was set by hand, and nothing painted or combed, so that it costs
/// nothing to lose.
bool wearsOnlyPresets(const Entity& entity);

/// Adds an entity beside the existing ones. With no mesh, the entity is an empty parent for grouping others.
void addEntity(Workspace& workspace, const QString& name, std::optional<BuiltInMesh> mesh);

struct MeshImport {
    MeshFile file;
    float scale = 1;
    QString preset; ///< The preset to grow on the mesh, or empty.
    bool replacesBust = false;
};
void addImportedMesh(Workspace& workspace, const MeshImport& import);
/// The entity keeps its grooms, whose paint and sculpt data is transferred to the new mesh.
void replaceMesh(Workspace& workspace, const QString& entity, const MeshFile& file, float scale);

/// Traces a mesh of hair as a new groom of the entity, and selects that.
void growMeshAsHair(Workspace& workspace, const QString& entity, const QString& path, bool replacesHair);

struct StrandImport {
    StrandFile file;
    QString entity; ///< The entity that gets the strands, or empty for a new one.
    bool replacesBust = false;
    bool replacesHair = false; ///< Deletes the entity's existing grooms.
    float widening = 1;        ///< A factor on the default strand widths.
};
void addImportedStrands(Workspace& workspace, const StrandImport& import);

} // namespace coif
