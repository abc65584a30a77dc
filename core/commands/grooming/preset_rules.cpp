#include "core/commands/grooming/preset_rules.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/lookup.h"

#include <algorithm>

namespace coif {

namespace {

bool wears(const Groom& groom, PresetCategory category) {
    try {
        return !groom.preset.isEmpty() && findPreset(groom.preset).category == category;
    } catch (const Error&) {
        return false; // It was a user preset, which has since been deleted.
    }
}

bool showsTexture(const Entity& entity, Call& call) {
    if (!entity.mesh || entity.mesh->color)
        return false;
    try {
        const auto imported = call.session.grower().mesh(entity.mesh->source, call.progress);
        return std::ranges::any_of(imported->mesh.parts,
                                   [](const MeshPart& part) { return !part.texture.isNull(); });
    } catch (const Error&) {
        return false; // Growth reports why the mesh cannot be read.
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
    if (preset.category != PresetCategory::User && wears(start, PresetCategory::Face))
        return first(
            [](const Groom& groom) { return !groom.linkedTo && !wears(groom, PresetCategory::Face); });
    const Groom* linkedTo = first([&](const Groom& groom) { return groom.id == start.linkedTo; });
    return linkedTo ? linkedTo : &start;
}

GroomId wearPreset(Document& document, Entity& entity, std::optional<GroomId> chosen, const Preset& preset,
                   const QString& newName, PaintAndSculptChoice choice, Call& call) {
    const Groom* wearer = groomForPreset(entity, chosen, preset);
    const GroomFields before = wearer ? wearer->fields : GroomFields();
    const GroomId id = wearer ? wearer->id : addGroomFor(document, entity, preset, newName);
    const auto keepStrandFile = [&](Groom& groom) {
        if (!before.source.isEmpty())
            copyFileFields(before, groom.fields);
    };
    // A new groom has no paint and sculpt data to keep, and needs the preset's own maps and layers.
    applyPreset(document, entity, id, preset, keepStrandFile,
                wearer ? choice : PaintAndSculptChoice::FromPreset, call);

    if (preset.category == PresetCategory::Fur && showsTexture(entity, call)) {
        for (Groom& groom : entity.grooms) {
            if (groom.id != id && groom.linkedTo != id)
                continue;
            groom.fields.colorFromSurface = true;
            groom.fields.setByHand.insert("colorFromSurface");
        }
    }
    return id;
}

bool showsMarkings(const Groom& groom) {
    return groom.fields.colorFromSurface && wears(groom, PresetCategory::Fur);
}

} // namespace coif
