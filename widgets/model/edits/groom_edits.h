#pragma once

#include "widgets/model/session/workspace.h"

/// Sends the commands that add, restyle and move grooms, and then selects what they made.
namespace coif {

struct Preset;

/// Applies a preset to the selected entity. The command decides which of its grooms takes the preset.
void wearPreset(Workspace& workspace, const Preset& preset, bool keepsWork);

/// Tells the user if the selected groom is fur that has taken its mesh's colours.
void announceMarkings(Workspace& workspace);
Request setFieldNamed(const GroomName& groom, std::string_view field, const FieldValue& value);

/// Adds a groom to the selected entity. With no preset, the groom grows on the scalp of a head, or all over
/// any other mesh.
void addGroom(Workspace& workspace, const QString& preset);
/// Adds a groom with no hair yet, and selects the brush that paints its density.
void addGroomToPaint(Workspace& workspace);

/// Selects the paint tool, with the brush that lays paint on this map of the selected groom.
void startPainting(Workspace& workspace, const MapId& map);
/// Adds a named map to the selected groom, and starts painting it.
void addMapToPaint(Workspace& workspace, const QString& name);

/// If `groom` names only an entity, all grooms of that entity are transferred.
void transferGroom(Workspace& workspace, const GroomName& groom, const QString& toEntity, bool keepsOriginal);

} // namespace coif
