#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/command.h"
#include "core/commands/lookup.h"
#include "core/groom/animation/moment.h"
#include "core/model/mesh/rig.h"
#include "core/storage/project/animation_json.h"
#include "core/storage/project/field_json.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace coif {

namespace {

/// If every reply listed all of a field's keys, a script's output would grow as the square of their number.
constexpr std::ptrdiff_t mostKeysInReply = 32;

QStringList clipNamesOf(const Entity& entity, Call& call) {
    if (!entity.mesh || !std::holds_alternative<MeshFile>(entity.mesh->source))
        return {};
    const auto imported = call.session.grower().mesh(entity.mesh->source, call.progress);
    return imported->rig ? namesOf(imported->rig->clips) : QStringList();
}

/// The entities that a test move applies to if none is named: the meshes that carry hair, or every mesh if
/// none does.
std::vector<Entity*> defaultTestMoveEntities(Document& document) {
    std::vector<Entity*> meshes, groomed;
    for (Entity& entity : document.entities) {
        if (entity.mesh)
            meshes.push_back(&entity);
        if (entity.mesh && !entity.grooms.empty())
            groomed.push_back(&entity);
    }
    std::vector<Entity*> movers = groomed.empty() ? meshes : groomed;
    // Leave out the descendants of a moving entity, since they already move with it.
    const std::set<const Entity*> all(movers.begin(), movers.end());
    std::erase_if(movers, [&](const Entity* entity) {
        while (entity->parent && (entity = document.find(*entity->parent))) {
            if (all.contains(entity))
                return true;
        }
        return false;
    });
    return movers;
}

void chooseClip(Document& document, Call& call) {
    const QString entityName = call.arguments.textOrEmpty("entity"),
                  name = call.arguments.textOrEmpty("clip");
    std::vector<Entity*> entities;
    entities.reserve(document.entities.size());
    for (Entity& entity : document.entities)
        entities.push_back(&entity);
    if (!entityName.isEmpty())
        entities = {&entityNamed(document, entityName)};
    if (name.isEmpty()) {
        for (Entity* entity : entities)
            entity->clip = {};
        return;
    }

    QStringList known;
    for (Entity* entity : entities) {
        const QStringList own = clipNamesOf(*entity, call);
        known += own;
        if (own.contains(name))
            entity->clip = name;
    }
    if (known.contains(name))
        return;
    const qsizetype move = testMoveNames().indexOf(name);
    known.removeDuplicates();
    if (move < 0)
        throw Error(
            Text::tr("There is no clip \"%1\". %2").arg(name, spellingHint(name, known + testMoveNames())));
    if (entityName.isEmpty())
        entities = defaultTestMoveEntities(document);
    if (entities.empty() || !entities.front()->mesh)
        throw Error(Text::tr("A test move needs an entity with a mesh."));
    for (Entity* entity : entities)
        entity->clip = TestMove(move);
}

/// The length of the scene's animation. It loads the meshes but leaves out the hair, which would take long to
/// grow.
double lengthOf(const Document& document, Call& call) {
    Document bare = document;
    bare.environment.hdri.clear();
    for (Entity& entity : bare.entities) {
        entity.grooms.clear();
        if (std::holds_alternative<std::monostate>(entity.clip))
            entity.mesh.reset();
    }
    GrownScene scene = *call.session.grower().scene(bare, call.progress);
    call.warnings += scene.problems;
    scene.document = document;
    return timelineLength(scene);
}

Json updateTimeline(Draft& draft, Call& call) {
    Document& document = draft.document;
    const auto clip = call.arguments.find("clip");
    draft.label = clip ? Text::tr("Choose a clip") : Text::tr("Change the timeline");
    if (clip)
        chooseClip(document, call);
    else if (const auto entity = call.arguments.find("entity"))
        entityNamed(document, entity->toText());
    readTimeline(call.arguments, document.timeline);

    Json playing = Json::object();
    for (const Entity& entity : document.entities) {
        if (!std::holds_alternative<std::monostate>(entity.clip))
            playing[entity.name.toStdString()] = toJson(entity.clip);
    }
    return {{"time", document.timeline.seconds},
            {"length", toJson(float(lengthOf(document, call)))},
            {"loop", document.timeline.loop},
            {"clips", playing}};
}

/// The field that the arguments `entity`, `groom` and `field` name.
struct KeyTarget {
    KeyOwner owner;
    const FieldInfo& field;
    Tracks& tracks;
    FieldValue present; ///< The field's value, ignoring its keys.
};

template <class Owner>
KeyTarget targetOn(KeyOwner kind, std::span<const Field<Owner>> table, const Owner& owner, Tracks& tracks,
                   const QString& name) {
    const FieldInfo& field = keyedField(kind, name);
    return {kind, field, tracks, std::ranges::find(table, field.name, &Field<Owner>::name)->get(owner)};
}

KeyTarget keyTarget(Document& document, const JsonValue& arguments) {
    const QString name = arguments["field"].toText(), groomName = arguments.textOrEmpty("groom");
    const QString entityName = arguments.textOrEmpty("entity");
    if (entityName.isEmpty()) {
        if (!findField(KeyOwner::Environment, name) &&
            (findField(KeyOwner::Transform, name) || findField(KeyOwner::Groom, name)))
            throw Error(Text::tr("%1 belongs to an entity: name it with \"entity\".").arg(name));
        return targetOn(KeyOwner::Environment, environmentFields(), document.environment, document.tracks,
                        name);
    }
    Entity& entity = entityNamed(document, entityName);
    if (findField(KeyOwner::Environment, name) && !findField(KeyOwner::Groom, name))
        throw Error(Text::tr("%1 belongs to the environment: leave \"entity\" out.").arg(name));
    const bool isOfTransform =
        findField(KeyOwner::Transform, name) ||
        (!findField(KeyOwner::Groom, name) &&
         (entity.grooms.empty() || !nearMiss(name, namesOf(transformFields())).isEmpty()));
    if (isOfTransform)
        return targetOn(KeyOwner::Transform, transformFields(), entity.transform, entity.tracks, name);
    Groom& groom = groomNamed(entity, groomName);
    return targetOn(KeyOwner::Groom, groomFields(), groom.fields, groom.tracks, name);
}

Json keysReply(const KeyTarget& target, double seconds) {
    const std::string name(target.field.name);
    const Track* track = trackOf(target.tracks, name);
    if (!track)
        return {{"field", name}, {"keyCount", 0}, {"keys", Json::array()}};
    const std::vector<Key>& keys = track->keys;
    const std::ptrdiff_t count = std::min(std::ssize(keys), mostKeysInReply);
    const std::ptrdiff_t edited = std::ranges::lower_bound(keys, seconds, {}, &Key::seconds) - keys.begin();
    const auto first =
        keys.begin() + std::clamp<std::ptrdiff_t>(edited - count / 2, 0, std::ssize(keys) - count);
    const Tracks listed{Track{track->field, std::vector<Key>(first, first + count)}};
    return {{"field", name}, {"keyCount", keys.size()}, {"keys", toJson(listed, target.owner).at(name)}};
}

Json setOneKey(Draft& draft, Call& call) {
    const KeyTarget target = keyTarget(draft.document, call.arguments);
    const auto time = call.arguments.find("time"), value = call.arguments.find("value");
    Key key{time ? readSeconds(*time) : draft.document.timeline.seconds, target.present};
    if (value)
        key.value = readKeyValue(target.field, *value);
    else if (const Track* track = trackOf(target.tracks, target.field.name))
        key.value = track->at(key.seconds);
    setKey(target.tracks, target.field.name, key);
    draft.label = Text::tr("Key %1").arg(target.field.label());
    return keysReply(target, key.seconds);
}

Json deleteKeys(Draft& draft, Call& call) {
    const KeyTarget target = keyTarget(draft.document, call.arguments);
    const auto time = call.arguments.find("time");
    const std::optional<double> seconds = time ? std::optional(readSeconds(*time)) : std::nullopt;
    if (removeKeys(target.tracks, target.field.name, seconds) == 0)
        throw Error((time ? Text::tr("%1 has no key at that time.") : Text::tr("%1 has no keys."))
                        .arg(toQString(target.field.name)));
    draft.label = Text::tr("Delete keys of %1").arg(target.field.label());
    return keysReply(target, seconds.value_or(0));
}

Argument timeArgument(const QString& help) {
    return {.name = "time", .type = ArgumentType::Float, .help = help, .range = {0, latestSeconds}};
}

} // namespace

std::vector<Command> timelineCommands() {
    const Argument owner{.name = "entity",
                         .help = Text::tr("Whose transform or groom it is. Left out: the environment.")};
    const Argument field{
        .name = "field",
        .help = Text::tr("position, rotation or scale; a groom field that regrows nothing, such as those of "
                         "colour, fibre and motion; or a field of the environment, such as windSpeed."),
        .presence = Presence::Required};
    return {
        {.name = "timeline_update",
         .help = Text::tr(
             "Chooses what a mesh plays, and moves the timeline. Captures and exports of the current "
             "pose show that moment, and sim_step plays on from it."),
         .arguments = {{.name = "clip",
                        .help = Text::tr("A clip of the mesh's file, or a test move: %1. null for none.")
                                    .arg(testMoveNames().join(", ")),
                        .presence = Presence::Nullable},
                       {.name = "entity",
                        .help = Text::tr("The one that plays it. Left out: each whose file has that clip, or "
                                         "for a test move, each mesh with hair.")},
                       timeArgument(Text::tr("In seconds. Moving it is no step of undo.")),
                       {.name = "loop",
                        .type = ArgumentType::Bool,
                        .help = Text::tr("Whether it starts over at its end. It does unless you say.")},
                       {.name = "length",
                        .type = ArgumentType::Float,
                        .help =
                            Text::tr("In seconds. null: to the end of the longest clip, or to the last key."),
                        .presence = Presence::Nullable,
                        .range = {shortestTimeline, latestSeconds}}},
         .replies = {"time", "length", "loop", "clips"},
         .body = updateTimeline},
        {.name = "key_set",
         .help =
             Text::tr("Gives a field a value at a time. From then on its keys decide what is shown; its own "
                      "value stays the rest state, in which hair grows. The reply has the field's "
                      "keyCount, and up to %1 of its keys from around that time.")
                 .arg(mostKeysInReply),
         .arguments = {owner,
                       groomArgument(),
                       field,
                       timeArgument(Text::tr("In seconds. Left out: where the timeline stands.")),
                       {.name = "value",
                        .type = ArgumentType::KeyValue,
                        .help = Text::tr("Left out: the value that the field has at that time."),
                        .presence = Presence::Nullable}},
         .replies = {"field", "keyCount", "keys"},
         .body = setOneKey},
        {.name = "key_delete",
         .help = Text::tr("Removes one key of a field, or all. It replies as key_set does."),
         .arguments = {owner, groomArgument(), field,
                       timeArgument(Text::tr("In seconds. Left out: all its keys."))},
         .replies = {"field", "keyCount", "keys"},
         .body = deleteKeys},
    };
}

} // namespace coif
