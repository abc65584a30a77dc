#pragma once

#include "widgets/model/session/workspace.h"

/// Choosing, adding and moving grooms, where that takes more than one command or a choice of command.
namespace coif {

struct Preset;

/// To the groom that it is meant for. That is the selected one, but a beard does not replace the scalp's
/// hair, nor the reverse: each finds its like, or is added. Imported strands stay.
void wearPreset(Workspace& workspace, const Preset& preset, bool keepsWork);

/// For a textured mesh: if the selected groom wears a fur preset, it takes the mesh's colours, and so do the
/// grooms that came with it.
void keepMarkings(EditTurn& turn);
Request setFieldNamed(const GroomName& groom, std::string_view field, const FieldValue& value);

/// Beside the selected entity's other grooms, and selects it. An empty preset gives the default fields, and
/// an empty name a free one. Returns false if the entity has no mesh.
bool addGroom(EditTurn& turn, const QString& preset, const QString& name = {});
void addGroom(Workspace& workspace, const QString& preset);
/// A groom of short hair that grows nowhere yet, with the brush ready to paint it on.
void addGroomToPaint(Workspace& workspace);

/// With no groom's name, all of the entity's.
void transferGroom(Workspace& workspace, const GroomName& groom, const QString& toEntity, bool keepsOriginal);

} // namespace coif
