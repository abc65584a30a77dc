#include "core/commands/grooming/preset_rules.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/lookup.h"
#include "core/groom/coat/coat_maps.h"
#include "core/groom/grown/root_colors.h"
#include "core/model/fields/color_fields.h"

#include <algorithm>

namespace coif {

namespace {

bool wears(const Groom& groom, PresetSection section) {
    try {
        return !groom.preset.isEmpty() && findPreset(groom.preset).section == section;
    } catch (const Error&) {
        return false; // It was a user preset, which has since been deleted.
    }
}

bool hasOwnColorModifier(const Groom& groom) {
    return std::ranges::any_of(artistModifiers(groom), [](const Modifier& modifier) {
        return modifier.type->kind == ModifierKind::Color;
    });
}

enum class Markings { None, OfMaterials, OfTexture };

Markings markingsOf(const Entity& entity, Call& call) {
    if (!entity.mesh || entity.mesh->color)
        return Markings::None;
    try {
        const auto imported = call.session.grower().mesh(entity.mesh->source, call.progress);
        Markings markings = Markings::None;
        for (const MeshPart& part : imported->mesh.parts) {
            if (part.kind == PartKind::Skin && (part.color || !part.texture.isNull()))
                markings =
                    std::max(markings, part.texture.isNull() ? Markings::OfMaterials : Markings::OfTexture);
        }
        return markings;
    } catch (const Error&) {
        return Markings::None; // Growth reports why the mesh cannot be read.
    }
}

/// Copies the fields of the File group, and whether each was set by hand.
void copyFileFields(const GroomFields& from, GroomFields& to) {
    for (const Field<GroomFields>& field : groomFields()) {
        if (field.group != FieldGroup::File)
            continue;
        field.set(to, field.get(from));
        if (from.setByHand.contains(field.name))
            to.setByHand.insert(field.name);
        else
            to.setByHand.erase(field.name);
    }
}

bool showsColorsOfItsFile(const Document& document, const Entity& entity, const Groom& groom, Call& call) {
    try {
        return groom.fields.showsSource() &&
               showsFileColors(call.session.grower().groom(document, entity, groom, call.progress));
    } catch (const Error&) {
        return false; // Growth reports why the file cannot be read.
    }
}

GroomId addGroomFor(Document& document, Entity& entity, const Preset& preset, QString name) {
    // The preset's name, not its translated label: a script must find the same name in any language.
    if (name.isEmpty() && preset.category == PresetCategory::Face)
        name = preset.name;
    if (!name.isEmpty())
        name = freeName(name, namesOf(entity.grooms));
    const Groom& groom = addGroom(document, entity, name);
    if (!entity.mesh && !preset.fields.showsSource())
        throw Error(Text::tr("\"%1\" has no mesh for \"%2\" to grow on.").arg(entity.name, groom.name));
    return groom.id;
}

} // namespace

const Groom* groomForPreset(const Entity& entity, std::optional<GroomId> chosen, const Preset& preset) {
    if (entity.grooms.empty())
        return nullptr;
    const auto first = [&](const auto& condition) {
        const auto found = std::ranges::find_if(entity.grooms, condition);
        return found == entity.grooms.end() ? nullptr : &*found;
    };
    const Groom* named = first([&](const Groom& groom) { return groom.id == chosen; });
    const Groom& start = named ? *named : entity.grooms.front();
    if (preset.category == PresetCategory::Face)
        return start.preset == preset.name
                   ? &start
                   : first([&](const Groom& groom) { return groom.preset == preset.name; });
    if (preset.category != PresetCategory::User && wears(start, PresetSection::Face))
        return first(
            [](const Groom& groom) { return !groom.linkedTo && !wears(groom, PresetSection::Face); });
    const Groom* linkedTo = first([&](const Groom& groom) { return groom.id == start.linkedTo; });
    return linkedTo ? linkedTo : &start;
}

QStringList colorChoiceNames() {
    return {"preset", "only", "keep"};
}

ColorChoice colorChoiceOfTile(const Preset& preset) {
    switch (preset.section) {
    case PresetSection::Colors:
        return ColorChoice::Only;
    case PresetSection::Styles:
    case PresetSection::Face:
        return ColorChoice::KeepChosen;
    case PresetSection::Fur:
    case PresetSection::User:
        break;
    }
    return ColorChoice::WithTheRest;
}

GroomId wearPreset(Document& document, Entity& entity, std::optional<GroomId> chosen, const Preset& preset,
                   const QString& newName, PaintAndSculptChoice choice, ColorChoice color, Call& call) {
    if ((color == ColorChoice::Only || preset.category == PresetCategory::Color) && !entity.grooms.empty()) {
        const Groom& groom =
            chosen ? *std::ranges::find(entity.grooms, *chosen, &Groom::id) : entity.grooms.front();
        const GroomId colored = groom.linkedTo.value_or(groom.id);
        applyColor(entity, colored, preset);
        return colored;
    }
    const Groom* wearer = groomForPreset(entity, chosen, preset);
    const GroomFields before = wearer ? wearer->fields : GroomFields();
    const bool mayKeepColor = wearer && color == ColorChoice::KeepChosen;
    const bool keepsFileColors = mayKeepColor && showsColorsOfItsFile(document, entity, *wearer, call);
    const bool keepsColor =
        mayKeepColor &&
        (hasColorSetByHand(before) || wears(*wearer, PresetSection::Colors) || hasOwnColorModifier(*wearer));
    const GroomId id = wearer ? wearer->id : addGroomFor(document, entity, preset, newName);
    const auto keepStrandFile = [&](Groom& groom) {
        if (!before.source.isEmpty())
            copyFileFields(before, groom.fields);
    };
    // A new groom has no paint and sculpt data to keep, and needs the preset's own maps and layers.
    applyPreset(document, entity, id, preset, keepStrandFile,
                wearer ? choice : PaintAndSculptChoice::FromPreset, call,
                keepsColor || keepsFileColors ? ColorModifierChoice::Keep : ColorModifierChoice::WithTheRest);

    const Markings markings =
        preset.category == PresetCategory::Fur ? markingsOf(entity, call) : Markings::None;
    for (Groom& groom : entity.grooms) {
        if (groom.id != id && groom.linkedTo != id)
            continue;
        if (keepsFileColors) {
            copyColor(before, groom.fields);
        } else if (keepsColor) {
            chooseColor(before, groom.fields);
        } else if (markings != Markings::None) {
            groom.fields.colorFromSurface = true;
            groom.fields.setByHand.insert("colorFromSurface");
            // The preset's own markings would lie over the mesh's, and any of its colours would muddy a
            // texture.
            std::erase_if(groom.fields.modifiers, [&](const Modifier& modifier) {
                return modifier.type->kind == ModifierKind::Color &&
                       (markings == Markings::OfTexture ||
                        coatMaskNames().contains(modifier.get<QString>("mask"))) &&
                       std::ranges::count(before.modifiers, modifier) == 0;
            });
        }
    }
    return id;
}

bool showsMarkings(const Groom& groom) {
    return groom.fields.colorFromSurface && wears(groom, PresetSection::Fur);
}

} // namespace coif
