#pragma once

#include "widgets/model/session/workspace.h"

/// Sends the commands that add, restyle and move grooms, and then selects what they made.
namespace coif {

struct Preset;

/// On the selected entity. The command decides which of its grooms takes the preset.
void wearPreset(Workspace& workspace, const Preset& preset, bool keepsWork);

/// Tells the user if the selected groom is fur that has taken its mesh's colours.
void announceMarkings(Workspace& workspace);
Request setFieldNamed(const GroomName& groom, std::string_view field, const FieldValue& value);

/// Beside the selected entity's other grooms. With no preset, it grows on the scalp of a head, and all over
/// anything else.
void addGroom(Workspace& workspace, const QString& preset);
/// A groom that grows nowhere yet, with the brush ready to paint it on.
void addGroomToPaint(Workspace& workspace);

/// With no groom's name, all of the entity's.
void transferGroom(Workspace& workspace, const GroomName& groom, const QString& toEntity, bool keepsOriginal);

} // namespace coif
