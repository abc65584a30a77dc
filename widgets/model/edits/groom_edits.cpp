#include "widgets/model/edits/groom_edits.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/lookup.h"
#include "core/groom/roots/source_strands.h"
#include "core/model/fields/field_table.h"
#include "core/storage/project/presets.h"
#include "widgets/model/edits/import_probe.h"

#include <algorithm>

namespace coif {
namespace {

bool wears(const Groom& groom, PresetCategory category) {
    try {
        return !groom.preset.isEmpty() && findPreset(groom.preset).category == category;
    } catch (const Error&) {
        return false; // One of the user's that has since been deleted.
    }
}

/// Null if the preset should be added.
const Groom* groomToWear(const Entity& entity, const Groom& selected, const Preset& preset) {
    const auto first = [&](const auto& condition) {
        const auto found = std::ranges::find_if(entity.grooms, condition);
        return found == entity.grooms.end() ? nullptr : &*found;
    };
    if (preset.category == PresetCategory::Face)
        return selected.preset == preset.name
                   ? &selected
                   : first([&](const Groom& groom) { return groom.preset == preset.name; });
    if (preset.category != PresetCategory::User && wears(selected, PresetCategory::Face))
        return first(
            [](const Groom& groom) { return !groom.linkedTo && !wears(groom, PresetCategory::Face); });
    const Groom* linkedTo = first([&](const Groom& groom) { return groom.id == selected.linkedTo; });
    return linkedTo ? linkedTo : &selected;
}

const Entity* entityToGrowOn(Workspace& workspace) {
    const Entity* entity = workspace.selectedEntity();
    if (entity && entity->mesh)
        return entity;
    workspace.announce(Severity::Warning, Text::tr("Select a mesh for the hair to grow on, or import one."));
    return nullptr;
}

bool showsTexture(const Workspace& workspace) {
    return std::ranges::any_of(workspace.scene()->meshes, [&](const PlacedMesh& placed) {
        return placed.entity == workspace.selection().entity && !placed.component.color &&
               isTextured(*placed.mesh);
    });
}

/// Brows and stubble on a head, and the same to scale on anything else.
GroomFields fieldsToPaint(const PlacedMesh& placed) {
    constexpr float bustMetres = 0.45f;
    constexpr float rootsPerSquareMetre = 1e6f;
    const mat3 stretch(placed.toWorld);
    const Mesh& mesh = *placed.mesh;
    // A sample of the triangles is enough, and keeps the click quick on any mesh.
    const std::size_t stride = 1 + mesh.triangles.size() / 100'000;
    float area = 0;
    for (std::size_t i = 0; i < mesh.triangles.size(); i += stride) {
        const auto corner = [&](int k) { return stretch * mesh.positions[mesh.triangles[i][k]]; };
        area += 0.5f * float(stride) * glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0)));
    }
    const float scale = std::clamp(
        std::round(mesh.bounds.transformed(placed.toWorld).longestSide() / bustMetres), 1.0f, 100.0f);

    GroomFields fields;
    fields.strands =
        1000 * int(std::clamp(area * rootsPerSquareMetre / (scale * scale) / 1000, 20.0f, 500.0f));
    // Guides are spread over the whole mesh, and enough of them must fall on a brow to comb it.
    fields.guides = fields.strands / 30;
    fields.segments = 6;
    fields.length = 0.012f * scale;
    fields.lengthVariation = 0.35f;
    fields.widthRoot = 0.11f * scale;
    fields.widthTip = 0.03f * scale;
    fields.directionBlend = 0.75f;
    fields.gravity = 0.15f;
    fields.simulate = false;
    return fields;
}

} // namespace

void wearPreset(Workspace& workspace, const Preset& preset, bool keepsWork) {
    const Groom* selected = workspace.selectedGroom();
    const Groom* groom = selected ? groomToWear(*workspace.selectedEntity(), *selected, preset) : nullptr;
    const bool hasMarkings = preset.category == PresetCategory::Fur && showsTexture(workspace);
    if (!groom) {
        workspace.editAsOneStep([&] {
            return addGroom(workspace, preset.name,
                            preset.category == PresetCategory::Face ? preset.label : QString()) &&
                   (!hasMarkings || keepMarkings(workspace));
        });
        return;
    }
    std::optional<StrandFile> file;
    if (const GroomFields& fields = groom->fields; !fields.source.isEmpty())
        file = {fields.source, fields.importScale, fields.importZUp ? UpAxis::Z : UpAxis::Y,
                fields.sourceAsGuides, isPlacedByHand(fields)};
    const GroomName name{workspace.selectedName().entity, groom->name};
    const Request request = requests::applyPreset(name, preset.name, file, keepsWork);
    workspace.select(name);
    // To tell the artist's work from the last preset's, the command may have to fit both to the mesh.
    if (std::ranges::all_of(workspace.selectedEntity()->grooms, &PaintAndSculpt::isEmpty,
                            &Groom::paintAndSculpt) &&
        !workspace.queue().isBusy())
        workspace.editAsOneStep(
            [&] { return workspace.edit(request) && (!hasMarkings || keepMarkings(workspace)); });
    else if (hasMarkings)
        workspace.queue().run({request, setFieldNamed(name, "colorFromSurface", true)});
    else
        workspace.queue().run({request});
}

bool keepMarkings(Workspace& workspace) {
    const Groom& selected = *workspace.selectedGroom();
    if (!wears(selected, PresetCategory::Fur))
        return true;
    std::vector<Request> edits;
    for (const Groom& groom : workspace.selectedEntity()->grooms) {
        if (groom.id == selected.id || groom.linkedTo == selected.id)
            edits.push_back(
                setFieldNamed({workspace.selectedName().entity, groom.name}, "colorFromSurface", true));
    }
    workspace.announce(
        Severity::Done,
        Text::tr("The fur has the mesh's colours. For the preset's own, untick “Colour from surface”."));
    return workspace.editTogether(edits);
}

Request setFieldNamed(const GroomName& groom, std::string_view field, const FieldValue& value) {
    return requests::setGroomField(groom, *std::ranges::find(groomFields(), field, &FieldInfo::name), value,
                                   std::nullopt);
}

bool addGroom(Workspace& workspace, const QString& preset, const QString& name) {
    const Entity* entity = entityToGrowOn(workspace);
    if (!entity)
        return false;
    const GroomName groom{entity->name, name.isEmpty() ? name : freeName(name, namesOf(entity->grooms))};
    const std::optional<Reply> reply = workspace.edit(requests::createGroom(groom, preset));
    if (reply)
        workspace.select(GroomName{groom.entity, reply->groom()});
    return reply.has_value();
}

void addGroomToPaint(Workspace& workspace) {
    const Entity* entity = entityToGrowOn(workspace);
    if (!entity)
        return;
    const std::shared_ptr<const GrownScene> scene = workspace.scene();
    const auto placed = std::ranges::find(scene->meshes, entity->id, &PlacedMesh::entity);
    if (placed == scene->meshes.end()) {
        workspace.announce(Severity::Warning, Text::tr("The mesh of “%1” is not loaded.").arg(entity->name));
        return;
    }
    GroomFields fields = fieldsToPaint(*placed);
    if (const Groom* neighbour = workspace.selectedGroom()) {
        fields.melanin = neighbour->fields.melanin;
        fields.redness = neighbour->fields.redness;
    }
    const GroomName groom{entity->name, freeName(Text::tr("Painted"), namesOf(entity->grooms))};
    workspace.queue().run(
        {requests::createGroom(groom, fields), requests::fillMap({groom, MapKind::Density}, 0)},
        [&workspace, groom] {
            workspace.select(groom);
            workspace.toolbox().chooseMap(MapKind::Density);
            workspace.toolbox().chooseBrush(BrushId::Paint);
        });
}

void transferGroom(Workspace& workspace, const GroomName& groom, const QString& toEntity,
                   bool keepsOriginal) {
    if (const std::optional<Reply> reply =
            workspace.edit(requests::transferGroom(groom, toEntity, keepsOriginal)))
        workspace.select(GroomName{reply->entity(), reply->groom()});
}

} // namespace coif
