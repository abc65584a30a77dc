#include "core/commands/grooming/apply_preset.h"

#include "core/base/spelling.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/lookup.h"
#include "core/growth/transfer.h"

#include <algorithm>
#include <utility>

namespace coif {

namespace {

/// The paint and sculpt data that the groom's last preset gave it. Empty if that preset can no longer be
/// found.
PaintAndSculpt givenByLastPreset(const Groom& groom) {
    if (groom.preset.isEmpty() || groom.paintAndSculpt.isEmpty())
        return {};
    try {
        const Preset preset = findPreset(groom.preset);
        if (!groom.linkedTo)
            return preset.paintAndSculpt;
        // If the linked groom's name was taken, a number was appended to it, so also try without the last
        // word.
        for (const QString& name : {groom.name, groom.name.section(' ', 0, -2)})
            if (const auto found = std::ranges::find(preset.linkedGrooms, name, &PresetGroom::name);
                found != preset.linkedGrooms.end())
                return found->paintAndSculpt;
        return {};
    } catch (const Error&) {
        return {};
    }
}

class PresetApplier {
public:
    PresetApplier(const Document& document, const Entity& entity, Call& call)
        : m_document(document), m_entity(entity), m_call(call) {}

    /// The artist's own paint and sculpt data: the groom's, without the parts that are unchanged from its
    /// last preset.
    PaintAndSculpt artistPaintAndSculpt(const Groom& groom) const {
        PaintAndSculpt own = groom.paintAndSculpt;
        PaintAndSculpt given = givenByLastPreset(groom);
        if (!given.isEmpty() && given.skin != own.skin) {
            try {
                given = onMeshOf(groom, given);
            } catch (const Error&) {
                return own; // Without the mesh nothing can be compared, so all counts as the artist's.
            }
        }
        for (std::size_t i = 0; i < mapCount; ++i)
            if (own.maps[i] == given.maps[i])
                own.maps[i] = {};
        own.countedDensity = {};
        std::erase_if(own.layers, [&](const auto& layer) { return std::ranges::count(given.layers, layer); });
        std::erase_if(own.partings,
                      [&](const auto& line) { return std::ranges::count(given.partings, line); });
        if (own.frozen == given.frozen)
            own.frozen = {};
        return own;
    }

    /// Replaces the groom's paint and sculpt data with the preset's, `style`. `own` is the artist's data,
    /// whose density map is kept if the preset has none. `groom` already has its new fields.
    void replacePaintAndSculpt(Groom& groom, PaintAndSculpt own, PaintAndSculpt style) const {
        if (style.map(MapKind::Density).isClear() && !own.map(MapKind::Density).isClear()) {
            PaintAndSculpt kept{.skin = own.skin};
            kept.map(MapKind::Density) = std::exchange(own.map(MapKind::Density), {});
            if (!style.isEmpty() && style.skin != kept.skin) {
                style = onMeshOf(groom, style);
                kept = onMeshOf(groom, kept);
            }
            style.skin = kept.skin;
            style.map(MapKind::Density) = kept.map(MapKind::Density);
        }
        if (!own.isEmpty())
            m_call.warnings.append(
                Text::tr("The preset replaced what was painted, combed or parted on \"%1\". Undo brings it "
                         "back. To take only a preset's fields, choose Keep painting and combing (keepWork).")
                    .arg(groom.name));
        groom.paintAndSculpt = std::move(style);
    }

private:
    PaintAndSculpt onMeshOf(const Groom& groom, const PaintAndSculpt& paintAndSculpt) const {
        return transferred(paintAndSculpt,
                           *surfaceToGrowOn(m_document, m_entity, groom.fields.target, m_call),
                           m_call.progress);
    }

    const Document& m_document;
    const Entity& m_entity;
    Call& m_call;
};

void replaceLinkedGrooms(Document& document, Entity& entity, const Groom& linkedTo,
                         std::span<const PresetGroom> linkedGrooms, PaintAndSculptChoice choice, Call& call) {
    const PresetApplier applier(document, entity, call);
    QStringList taken;
    for (const Groom& groom : entity.grooms)
        if (groom.linkedTo != linkedTo.id)
            taken.append(groom.name);

    for (const PresetGroom& linkedGroom : linkedGrooms) {
        taken.append(freeName(linkedGroom.name, taken));
        const auto found = std::ranges::find(entity.grooms, taken.back(), &Groom::name);
        const bool isNew = found == entity.grooms.end();
        Groom& groom = isNew ? addGroom(document, entity, taken.back()) : *found;
        const bool keepsWork = choice == PaintAndSculptChoice::Keep && !isNew;
        PaintAndSculpt own = keepsWork ? PaintAndSculpt() : applier.artistPaintAndSculpt(groom);
        groom.linkedTo = linkedTo.id;
        groom.preset = linkedTo.preset;
        groom.fields = linkedGroom.fields;
        groom.fields.target = linkedTo.fields.target;
        groom.fields.colliders = linkedTo.fields.colliders;
        if (!keepsWork)
            applier.replacePaintAndSculpt(groom, std::move(own), linkedGroom.paintAndSculpt);
        recount(groom);
    }

    QStringList leaving;
    for (const Groom& groom : entity.grooms) {
        if (taken.contains(groom.name))
            continue;
        const bool hasOwnWork = !applier.artistPaintAndSculpt(groom).isEmpty();
        if (hasOwnWork && choice == PaintAndSculptChoice::Keep)
            continue;
        if (hasOwnWork)
            call.warnings.append(
                Text::tr("\"%1\" came with the last preset, so it was removed, with the work "
                         "done on it. Undo brings it back.")
                    .arg(groom.name));
        leaving.append(groom.name);
    }
    std::erase_if(entity.grooms, [&](const Groom& groom) { return leaving.contains(groom.name); });
}

} // namespace

Argument keepWorkArgument() {
    return {.name = "keepWork",
            .type = ArgumentType::Bool,
            .help = Text::tr("Takes only the preset's fields, and keeps all the maps, layers and partings."),
            .fallback = false};
}

PaintAndSculptChoice keepWorkChoice(const JsonValue& arguments) {
    return arguments["keepWork"].toBool() ? PaintAndSculptChoice::Keep : PaintAndSculptChoice::FromPreset;
}

void applyPreset(Document& document, Entity& entity, GroomId id, const Preset& preset,
                 const std::function<void(Groom&)>& adjust, PaintAndSculptChoice choice, Call& call) {
    const PresetApplier applier(document, entity, call);
    Groom& groom = *std::ranges::find(entity.grooms, id, &Groom::id);
    PaintAndSculpt own =
        choice == PaintAndSculptChoice::Keep ? PaintAndSculpt() : applier.artistPaintAndSculpt(groom);
    groom.preset = preset.name;
    groom.linkedTo.reset();
    groom.fields = preset.fields;
    adjust(groom);

    // Strands from a file take a grown style's look, but keep their own shape.
    const bool takesShape = !groom.fields.showsSource() || preset.fields.showsSource();
    if (choice == PaintAndSculptChoice::FromPreset)
        applier.replacePaintAndSculpt(groom, std::move(own),
                                      takesShape ? preset.paintAndSculpt : PaintAndSculpt());
    recount(groom);

    const Groom linkedTo = groom; // A copy, since adding grooms invalidates the reference.
    replaceLinkedGrooms(document, entity, linkedTo,
                        takesShape ? std::span(preset.linkedGrooms) : std::span<const PresetGroom>(), choice,
                        call);
}

} // namespace coif
