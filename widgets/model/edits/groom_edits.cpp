#include "widgets/model/edits/groom_edits.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/preset_rules.h"
#include "core/commands/lookup.h"
#include "core/model/fields/field_table.h"
#include "core/storage/project/presets.h"

#include <algorithm>

namespace coif {
namespace {

const Entity* entityToGrowOn(Workspace& workspace) {
    const Entity* entity = workspace.selectedEntity();
    if (entity && entity->mesh)
        return entity;
    workspace.announce(Severity::Warning, Text::tr("Select a mesh for the hair to grow on, or import one."));
    return nullptr;
}

/// Selects the entity's newest groom, skipping the linked grooms that its preset added.
void selectNewestGroom(Workspace& workspace, EntityId id) {
    const Entity* entity = workspace.document().find(id);
    if (!entity)
        return;
    const auto newest = std::find_if(entity->grooms.rbegin(), entity->grooms.rend(),
                                     [](const Groom& groom) { return !groom.linkedTo; });
    if (newest != entity->grooms.rend())
        workspace.select(Selection{id, newest->id});
}

} // namespace

void wearPreset(Workspace& workspace, const Preset& preset, bool keepsWork) {
    if (!workspace.selectedGroom() && !entityToGrowOn(workspace))
        return;
    const QString newName = preset.category == PresetCategory::Face ? preset.label : QString();
    const ColorChoice color = colorChoiceOfTile(preset);
    const Request request =
        requests::applyPreset(workspace.selectedName(), preset.name, newName, keepsWork, color);
    if (color == ColorChoice::Only) {
        workspace.queue().run({request});
        return;
    }
    workspace.queue().run({request}, [&workspace, preset, chosen = workspace.selection()] {
        const Entity* entity = workspace.document().find(*chosen.entity);
        if (const Groom* wearer = entity ? groomForPreset(*entity, chosen.groom, preset) : nullptr) {
            workspace.select(Selection{entity->id, wearer->id});
            announceMarkings(workspace);
        }
    });
}

void announceMarkings(Workspace& workspace) {
    if (const Groom* groom = workspace.selectedGroom(); groom && showsMarkings(*groom))
        workspace.announce(
            Severity::Done,
            Text::tr("The fur has the mesh's colours. For the preset's own, untick “Colour from surface”."));
}

Request setFieldNamed(const GroomName& groom, std::string_view field, const FieldValue& value) {
    return requests::setGroomField(groom, *std::ranges::find(groomFields(), field, &FieldInfo::name), value,
                                   std::nullopt);
}

void addGroom(Workspace& workspace, const QString& preset) {
    if (const Entity* entity = entityToGrowOn(workspace))
        workspace.queue().run({requests::createGroom(entity->name, preset)},
                              [&workspace, id = entity->id] { selectNewestGroom(workspace, id); });
}

void addGroomToPaint(Workspace& workspace) {
    const Entity* entity = entityToGrowOn(workspace);
    if (!entity)
        return;
    const GroomName groom{entity->name, freeName(Text::tr("Painted"), namesOf(entity->grooms))};
    workspace.queue().run({requests::createGroomToPaint(groom, workspace.selectedName().groom)},
                          [&workspace, groom] {
                              workspace.select(groom);
                              startPainting(workspace, MapKind::Density);
                          });
}

void startPainting(Workspace& workspace, const MapId& map) {
    workspace.toolbox().chooseMap(map);
    workspace.toolbox().chooseBrush(paintBrushes().front());
}

void addMapToPaint(Workspace& workspace, const QString& name) {
    workspace.queue().edit(
        requests::createMap(workspace.selectedName(), name),
        [&workspace, name](const Reply&) { startPainting(workspace, MapId::fromName(name)); });
}

void transferGroom(Workspace& workspace, const GroomName& groom, const QString& toEntity,
                   bool keepsOriginal) {
    workspace.queue().edit(
        requests::transferGroom(groom, toEntity, keepsOriginal),
        [&workspace](const Reply& reply) { workspace.select(GroomName{reply.entity(), reply.groom()}); });
}

} // namespace coif
