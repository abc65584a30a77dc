#pragma once

#include "widgets/model/session/workspace.h"

/// What the user does in one step, where that takes more than one command or a choice of command.
namespace coif {

inline constexpr QLatin1StringView defaultPreset{"hair_wavy"};

/// Starts over with the bust in a light breeze, unmodified and with no history.
void loadDefaultScene(Workspace& workspace);

/// The bust, if the scene holds nothing else; null otherwise.
const Entity* loneBust(const Document& document);
/// Whether no field of the entity's grooms was set by hand, and nothing painted or combed, so that it costs
/// nothing to lose.
bool wearsOnlyPresets(const Entity& entity);

/// Beside what is there. No mesh makes an empty entity, to group others under.
void addEntity(Workspace& workspace, const QString& name, std::optional<BuiltInMesh> mesh);

struct MeshImport {
    MeshFile file;
    float scale = 1;
    QString preset; ///< To grow on it, or empty.
    bool replacesBust = false;
};
void addImportedMesh(Workspace& workspace, const MeshImport& import);
/// The entity keeps its grooms, whose handwork is carried over to the new mesh.
void replaceMesh(Workspace& workspace, const QString& entity, const MeshFile& file, float scale);

struct StrandImport {
    StrandFile file;
    QString entity; ///< To put them on, or empty for a new one.
    bool replacesBust = false;
    bool replacesHair = false; ///< That the entity has.
    float widening = 1;        ///< Of the default widths.
};
void addImportedStrands(Workspace& workspace, const StrandImport& import);

} // namespace coif
