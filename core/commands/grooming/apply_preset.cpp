#include "core/commands/grooming/apply_preset.h"

#include "core/base/limits.h"
#include "core/base/spelling.h"
#include "core/commands/grooming/coat_fitting.h"
#include "core/commands/grooming/groom_edits.h"
#include "core/commands/lookup.h"
#include "core/growth/transfer.h"
#include "core/model/fields/color_fields.h"
#include "core/model/fields/modifier_merge.h"

#include <algorithm>
#include <utility>

namespace coif {

namespace {

/// The part of the preset that the groom came from.
PresetGroom givenBy(const Preset& preset, const Groom& groom) {
    if (!groom.linkedTo)
        return {.fields = preset.fields, .paintAndSculpt = preset.paintAndSculpt};
    // If the linked groom's name was taken, a number was appended to it, so also try without the last word.
    for (const QString& name : {groom.name, groom.name.section(' ', 0, -2)})
        if (const auto found = std::ranges::find(preset.linkedGrooms, name, &PresetGroom::name);
            found != preset.linkedGrooms.end())
            return *found;
    return {};
}

/// What the groom's last preset may have given it: as that preset is now, and as it was for older projects.
/// Empty if the preset can no longer be found.
std::vector<PresetGroom> givenByLastPreset(const Groom& groom) {
    if (groom.preset.isEmpty() ||
        (groom.paintAndSculpt.isEmpty() && groom.fields.modifiers.empty() && groom.fields.ties.empty()))
        return {};
    try {
        std::vector given{givenBy(findPreset(groom.preset), groom)};
        if (const Preset* old = presetOfVersion3(groom.preset))
            given.push_back(givenBy(*old, groom));
        return given;
    } catch (const Error&) {
        return {};
    }
}

/// Removes the parts of `own` that are just as in `given`.
void removeGiven(PaintAndSculpt& own, const PaintAndSculpt& given) {
    for (std::size_t i = 0; i < mapCount; ++i)
        if (own.maps[i] == given.maps[i])
            own.maps[i] = {};
    if (own.dye == given.dye)
        own.dye = {};
    std::erase_if(own.namedMaps, [&](const auto& map) { return std::ranges::count(given.namedMaps, map); });
    std::erase_if(own.layers, [&](const auto& layer) { return std::ranges::count(given.layers, layer); });
    std::erase_if(own.partings, [&](const auto& line) { return std::ranges::count(given.partings, line); });
    std::erase_if(own.flow.strokes,
                  [&](const auto& stroke) { return std::ranges::count(given.flow.strokes, stroke); });
    std::erase_if(own.flow.whorls,
                  [&](const auto& whorl) { return std::ranges::count(given.flow.whorls, whorl); });
    if (own.flow.crown == given.flow.crown)
        own.flow.crown.reset();
    if (own.frozen == given.frozen)
        own.frozen = {};
}

/// Moves out of `from` the dye and the named maps that `other` lacks.
PaintAndSculpt takeMissingMaps(PaintAndSculpt& from, const PaintAndSculpt& other) {
    PaintAndSculpt taken{.skin = from.skin};
    if (!other.isPainted(MapId::dye()))
        taken.dye = std::exchange(from.dye, {});
    for (const NamedMap& map : std::exchange(from.namedMaps, {}))
        (other.namedMap(map.name) ? from : taken).namedMaps.push_back(map);
    return taken;
}

class PresetApplier {
public:
    PresetApplier(const Document& document, const Entity& entity, Call& call)
        : m_document(document), m_entity(entity), m_call(call) {}

    /// The artist's own paint and sculpt data: the groom's, without the parts that are unchanged from its
    /// last preset.
    PaintAndSculpt artistPaintAndSculpt(const Groom& groom) const {
        PaintAndSculpt own = groom.paintAndSculpt;
        own.countedDensity = {};
        if (groom.paintAndSculpt.isEmpty())
            return own;
        if (own.flow.coat) {
            try {
                const auto surface = surfaceToGrowOn(m_document, m_entity, groom.fields, m_call);
                removeGiven(own, coatPaintOf(own, *surface, m_call.progress));
            } catch (const Error&) {
                return own; // As below.
            }
            own.flow.coat.reset();
        }
        for (PresetGroom& presetGroom : givenByLastPreset(groom)) {
            PaintAndSculpt& given = presetGroom.paintAndSculpt;
            if (!given.isEmpty() && given.skin != own.skin) {
                try {
                    given = onMeshOf(groom, given);
                } catch (const Error&) {
                    return own; // Without the mesh nothing can be compared, so all counts as the artist's.
                }
            }
            removeGiven(own, given);
        }
        return own;
    }

    /// Adds the named maps of the preset's data, `style`, that the groom lacks. The preset's fields may refer
    /// to them.
    void addNamedMaps(Groom& groom, PaintAndSculpt style) const {
        style.dye = {};
        addMaps(groom, groom.paintAndSculpt, takeMissingMaps(style, groom.paintAndSculpt));
    }

    /// Replaces the groom's paint and sculpt data with the preset's, `style`. `own` is the artist's data,
    /// whose density, dye and named maps are each kept if the preset has none. `groom` already has its new
    /// fields.
    void replacePaintAndSculpt(Groom& groom, PaintAndSculpt own, PaintAndSculpt style) const {
        PaintAndSculpt kept = takeMissingMaps(own, style);
        // The old style's sections would cut the new one up, so they stay only as maps.
        for (NamedMap& map : kept.namedMaps)
            map.isSection = false;
        if (style.map(MapKind::Density).isClear())
            kept.map(MapKind::Density) = std::exchange(own.map(MapKind::Density), {});
        addMaps(groom, style, std::move(kept));
        if (!own.isEmpty())
            m_call.warnings.append(
                Text::tr("The preset replaced what was painted, combed or parted on \"%1\". Undo brings it "
                         "back. To take only a preset's fields, choose Keep painting and combing (keepWork).")
                    .arg(groom.name));
        groom.paintAndSculpt = std::move(style);
    }

    /// Adds the artist's modifiers of `before` to `groom`, which already has its new fields and maps, and
    /// warns of those that are not kept.
    void carryModifiers(const Groom& before, Groom& groom, PaintAndSculptChoice choice,
                        ColorModifierChoice colors) const {
        std::vector<Modifier> kept;
        QStringList replaced;
        for (const Modifier& modifier : artistModifiers(before)) {
            const QString& mask = modifier.get<QString>("mask");
            const bool lostMask =
                before.paintAndSculpt.namedMap(mask) && !groom.paintAndSculpt.namedMap(mask);
            const bool isKeptColor =
                colors == ColorModifierChoice::Keep && modifier.type->kind == ModifierKind::Color;
            if (!lostMask && (choice == PaintAndSculptChoice::Keep || isKeptColor))
                kept.push_back(modifier);
            else
                replaced.append(modifier.name);
        }
        if (!replaced.isEmpty())
            m_call.warnings.append(
                Text::tr("The preset replaced these modifiers of \"%1\": %2. Undo brings them back. To keep "
                         "them, choose Keep painting and combing (keepWork).")
                    .arg(groom.name, replaced.join(", ")));
        if (const QStringList leftOut = appendModifiers(kept, groom.fields.modifiers); !leftOut.isEmpty())
            m_call.warnings.append(
                Text::tr(
                    "\"%1\" has no room for these modifiers beside the preset's: %2. Undo brings them back.")
                    .arg(groom.name, leftOut.join(", ")));
    }

    /// Adds the artist's ties of `before` to `groom`, or warns that they are gone.
    void carryTies(const Groom& before, Groom& groom, PaintAndSculptChoice choice) const {
        std::vector<Tie> own = before.fields.ties;
        for (const PresetGroom& given : givenByLastPreset(before))
            std::erase_if(own,
                          [&](const Tie& tie) { return std::ranges::count(given.fields.ties, tie) > 0; });
        if (own.empty())
            return;
        if (choice == PaintAndSculptChoice::Keep) {
            groom.fields.ties = std::move(own);
            groom.fields.segments = std::max(
                groom.fields.segments,
                int(std::min<std::int64_t>(before.fields.segments,
                                           limits::groomPoints / std::max(groom.fields.strands, 1) - 1)));
            return;
        }
        m_call.warnings.append(
            Text::tr("The preset replaced these ties of \"%1\": %2. Undo brings them back. To keep "
                     "them, choose Keep painting and combing (keepWork).")
                .arg(groom.name, namesOf(own).join(", ")));
    }

private:
    /// Adds the maps of `more` to `data`, which has none of them.
    void addMaps(const Groom& groom, PaintAndSculpt& data, PaintAndSculpt more) const {
        if (more.isEmpty())
            return;
        // Data that is only filled maps refers to no mesh, and so suits any.
        const bool refersToMesh = !data.isEmpty() && data.skin.topology != 0;
        if (refersToMesh && more.skin.topology != 0 && data.skin != more.skin) {
            data = onMeshOf(groom, data);
            more = onMeshOf(groom, more);
        }
        if (!refersToMesh)
            data.skin = more.skin;
        for (const NamedMap& map : more.namedMaps)
            data.namedMaps.push_back({.name = map.name, .isSection = map.isSection});
        for (const MapId& id : more.mapIds()) {
            if (more.isPainted(id))
                std::ranges::copy(more.channels(id), data.channels(id).begin());
        }
    }

    PaintAndSculpt onMeshOf(const Groom& groom, const PaintAndSculpt& paintAndSculpt) const {
        return transferred(paintAndSculpt, *surfaceToGrowOn(m_document, m_entity, groom.fields, m_call),
                           m_call.progress);
    }

    const Document& m_document;
    const Entity& m_entity;
    Call& m_call;
};

/// The marks of the groom's coat, or else of another on its entity, since the artist may have moved them.
/// Nothing if they were made on another mesh.
std::optional<BodyMarks> marksOf(const Groom& groom, const Document& document, const Entity& entity,
                                 Call& call) {
    const auto other = std::ranges::find_if(entity.grooms, [&](const Groom& each) {
        return each.paintAndSculpt.flow.coat && each.fields.target == groom.fields.target;
    });
    const PaintAndSculpt& own = groom.paintAndSculpt.flow.coat || other == entity.grooms.end()
                                    ? groom.paintAndSculpt
                                    : other->paintAndSculpt;
    try {
        if (own.flow.coat &&
            own.skin.bounds == surfaceToGrowOn(document, entity, groom.fields, call)->skin().bounds)
            return own.flow.coat->marks;
    } catch (const Error&) {
        return std::nullopt; // Growth reports why the mesh cannot be read.
    }
    return std::nullopt;
}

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
        const Groom before = groom;
        groom.linkedTo = linkedTo.id;
        groom.preset = linkedTo.preset;
        groom.fields = linkedGroom.fields;
        groom.fields.target = linkedTo.fields.target;
        groom.fields.colliders = linkedTo.fields.colliders;
        copyFacing(linkedTo.fields, groom.fields);
        if (keepsWork)
            applier.addNamedMaps(groom, linkedGroom.paintAndSculpt);
        else
            applier.replacePaintAndSculpt(groom, std::move(own), linkedGroom.paintAndSculpt);
        applier.carryModifiers(before, groom, choice, ColorModifierChoice::WithTheRest);
        recount(groom);
    }

    QStringList leaving;
    for (const Groom& groom : entity.grooms) {
        if (taken.contains(groom.name))
            continue;
        const bool hasOwnWork =
            !applier.artistPaintAndSculpt(groom).isEmpty() || !artistModifiers(groom).empty();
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
            .help = Text::tr("Takes only the preset's fields, and keeps all the maps, layers and partings, "
                             "and your own modifiers and ties."),
            .fallback = false};
}

PaintAndSculptChoice keepWorkChoice(const JsonValue& arguments) {
    return arguments["keepWork"].toBool() ? PaintAndSculptChoice::Keep : PaintAndSculptChoice::FromPreset;
}

std::vector<Modifier> artistModifiers(const Groom& groom) {
    std::vector<Modifier> own = groom.fields.modifiers;
    // Built-in colours bring this one too, and the groom does not record them as its preset.
    std::erase_if(own, [](const Modifier& each) {
        return each.type->kind == ModifierKind::Color && each.name == u"Shades";
    });
    for (const PresetGroom& given : givenByLastPreset(groom)) {
        const QStringList names = namesOf(given.fields.modifiers);
        std::erase_if(own, [&](const Modifier& each) { return names.contains(each.name); });
    }
    return own;
}

void applyColor(Entity& entity, GroomId id, const Preset& preset) {
    for (Groom& groom : entity.grooms) {
        if (groom.id == id || groom.linkedTo == id)
            chooseColor(preset.fields, groom.fields);
    }
}

void applyPreset(Document& document, Entity& entity, GroomId id, const Preset& preset,
                 const std::function<void(Groom&)>& adjust, PaintAndSculptChoice choice, Call& call,
                 ColorModifierChoice colors) {
    const PresetApplier applier(document, entity, call);
    Groom& groom = *std::ranges::find(entity.grooms, id, &Groom::id);
    PaintAndSculpt own =
        choice == PaintAndSculptChoice::Keep ? PaintAndSculpt() : applier.artistPaintAndSculpt(groom);
    const Groom before = groom;
    groom.preset = preset.name;
    groom.linkedTo.reset();
    // Combing that is kept depends on the facing that it was done under.
    const bool keepsFacing = (choice == PaintAndSculptChoice::Keep && !groom.paintAndSculpt.isEmpty()) ||
                             groom.fields.setByHand.contains("facing");
    const GroomFields facing = keepsFacing ? groom.fields : facingSetOn(entity);
    groom.fields = preset.fields;
    if (keepsFacing || !facing.setByHand.empty())
        copyFacing(facing, groom.fields);
    adjust(groom);

    // Strands from a file take a grown style's look, but keep their own shape.
    const bool takesShape = !groom.fields.showsSource() || preset.fields.showsSource();
    PaintAndSculpt style = takesShape ? preset.paintAndSculpt : PaintAndSculpt();
    std::vector<PresetGroom> linkedGrooms = takesShape ? preset.linkedGrooms : std::vector<PresetGroom>();
    if (preset.coat && takesShape) {
        std::vector<CoatGroom> coat{{groom.fields, style, *preset.coat, preset.fields.strands}};
        for (PresetGroom& linked : linkedGrooms) {
            if (linked.coat)
                coat.push_back({linked.fields, linked.paintAndSculpt, *linked.coat, linked.fields.strands});
        }
        if (!fitCoat(document, entity, coat, marksOf(before, document, entity, call), call))
            std::erase_if(linkedGrooms, [](const PresetGroom& linked) {
                return linked.coat && linked.coat->regions.area != CoatArea::Body;
            });
    }
    if (!takesShape) {
        std::erase_if(groom.fields.modifiers,
                      [](const Modifier& m) { return m.type->kind != ModifierKind::Color; });
        for (Modifier& modifier : groom.fields.modifiers)
            modifier.set("per", QString("strand"));
    }
    if (!takesShape && !groom.fields.setByHand.contains("colorFromFile"))
        groom.fields.colorFromFile = false;
    if (choice == PaintAndSculptChoice::FromPreset)
        applier.replacePaintAndSculpt(groom, std::move(own), style);
    applier.addNamedMaps(groom, takesShape ? style : preset.paintAndSculpt);
    applier.carryModifiers(before, groom, choice, colors);
    applier.carryTies(before, groom, choice);
    if (!takesShape)
        groom.fields.ties.clear();
    recount(groom);

    const Groom linkedTo = groom; // A copy, since adding grooms invalidates the reference.
    replaceLinkedGrooms(document, entity, linkedTo, linkedGrooms, choice, call);
}

} // namespace coif
