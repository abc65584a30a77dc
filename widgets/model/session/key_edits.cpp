#include "widgets/model/session/key_edits.h"

#include "core/base/spelling.h"
#include "core/model/fields/field_table.h"
#include "widgets/model/requests/animation_requests.h"
#include "widgets/model/session/workspace.h"

#include <algorithm>
#include <cmath>

namespace coif {
namespace {

bool isSameTime(double a, double b) {
    return std::abs(a - b) < keySpacingSeconds;
}

GroomName ownerName(const Workspace& workspace, KeyOwner owner) {
    if (owner == KeyOwner::Environment)
        return {};
    const GroomName selected = workspace.selectedName();
    return owner == KeyOwner::Groom ? selected : GroomName{selected.entity};
}

/// Null if there is no such owner.
const Tracks* tracksOf(const Workspace& workspace, KeyOwner owner) {
    if (owner == KeyOwner::Environment)
        return &workspace.document().tracks;
    if (owner == KeyOwner::Groom)
        return workspace.selectedGroom() ? &workspace.selectedGroom()->tracks : nullptr;
    return workspace.selectedEntity() ? &workspace.selectedEntity()->tracks : nullptr;
}

template <class Owner>
const Field<Owner>& rowNamed(std::span<const Field<Owner>> table, std::string_view name) {
    return *std::ranges::find(table, name, &FieldInfo::name);
}

FieldValue shownValue(const Workspace& workspace, const KeyedField& field) {
    const std::string_view name = field.info->name;
    if (field.owner == KeyOwner::Environment)
        return rowNamed(environmentFields(), name).get(workspace.shown().environment);
    if (field.owner == KeyOwner::Groom)
        return rowNamed(groomFields(), name).get(workspace.shownGroom()->fields);
    return rowNamed(transformFields(), name).get(workspace.shownEntity()->transform);
}

double pausedPlayhead(Workspace& workspace) {
    workspace.playback().setPlaying(false);
    return workspace.playback().seconds();
}

/// Returns a set-key request for each keyed field that `wanted` changes, and resets every keyed field in
/// `wanted` to its `stored` value.
template <class Owner>
std::vector<Request> splitOffKeys(Workspace& workspace, const GroomName& name,
                                  std::span<const Field<Owner>> table, const Tracks& tracks,
                                  const Owner& stored, Owner& wanted) {
    const double shownAt = workspace.playback().seconds();
    std::vector<Request> keys;
    for (const Track& track : tracks) {
        const Field<Owner>& field = rowNamed(table, track.field);
        if (const FieldValue value = field.get(wanted); value != track.at(shownAt))
            keys.push_back(requests::setKey(name, field, {pausedPlayhead(workspace), value}));
        field.set(wanted, field.get(stored));
    }
    return keys;
}

} // namespace

KeyedField keyedMember(vec3 Transform::* member) {
    const char* name = member == &Transform::position   ? "position"
                       : member == &Transform::rotation ? "rotation"
                                                        : "scale";
    return {KeyOwner::Transform, &rowNamed(transformFields(), name)};
}

const Track* keysOf(const Workspace& workspace, const KeyedField& field) {
    const Tracks* tracks = tracksOf(workspace, field.owner);
    return tracks ? trackOf(*tracks, field.info->name) : nullptr;
}

bool hasKeyAt(const Track& track, double seconds) {
    return std::ranges::any_of(track.keys, [&](const Key& key) { return isSameTime(key.seconds, seconds); });
}

std::vector<KeyMark> keyMarks(const Workspace& workspace) {
    std::vector<KeyMark> marks;
    for (const KeyOwner owner : {KeyOwner::Transform, KeyOwner::Groom, KeyOwner::Environment}) {
        const Tracks* tracks = tracksOf(workspace, owner);
        if (!tracks)
            continue;
        for (const Track& track : *tracks) {
            const KeyedField field{owner, findField(owner, toQString(track.field))};
            for (const Key& key : track.keys) {
                auto mark =
                    std::ranges::lower_bound(marks, key.seconds - keySpacingSeconds, {}, &KeyMark::seconds);
                if (mark == marks.end() || !isSameTime(mark->seconds, key.seconds))
                    mark = marks.insert(std::ranges::lower_bound(marks, key.seconds, {}, &KeyMark::seconds),
                                        {key.seconds, {}});
                mark->fields.push_back(field);
            }
        }
    }
    return marks;
}

void keyAsShown(Workspace& workspace, const std::vector<KeyedField>& fields) {
    const double seconds = pausedPlayhead(workspace);
    std::vector<Request> keys;
    for (const KeyedField& field : fields) {
        if (tracksOf(workspace, field.owner))
            keys.push_back(requests::setKey(ownerName(workspace, field.owner), *field.info,
                                            {seconds, shownValue(workspace, field)}));
    }
    workspace.queue().editWith([keys](EditTurn& turn) { turn.applyAll(keys); });
}

void keyValue(Workspace& workspace, const KeyedField& field, const FieldValue& value) {
    workspace.queue().edit(
        requests::setKey(ownerName(workspace, field.owner), *field.info, {pausedPlayhead(workspace), value}));
}

void deleteKeys(Workspace& workspace, const std::vector<KeyedField>& fields, std::optional<double> seconds) {
    std::vector<Request> edits;
    edits.reserve(fields.size());
    for (const KeyedField& field : fields)
        edits.push_back(requests::deleteKeys(ownerName(workspace, field.owner), *field.info, seconds));
    workspace.queue().editWith([edits](EditTurn& turn) { turn.applyAll(edits); });
}

void moveKeys(Workspace& workspace, const KeyMark& mark, double seconds) {
    std::vector<Request> edits;
    for (const KeyedField& field : mark.fields) {
        const Track* track = keysOf(workspace, field);
        if (!track || !hasKeyAt(*track, mark.seconds) || isSameTime(mark.seconds, seconds))
            continue;
        const GroomName owner = ownerName(workspace, field.owner);
        edits.push_back(requests::setKey(owner, *field.info, {seconds, track->at(mark.seconds)}));
        edits.push_back(requests::deleteKeys(owner, *field.info, mark.seconds));
    }
    workspace.queue().editWith([edits](EditTurn& turn) { turn.applyAll(edits); });
}

void showTransformAs(EditTurn& turn, EntityId entity, const Transform& wanted) {
    Workspace& workspace = turn.workspace();
    const Entity* found = workspace.document().find(entity);
    if (!found)
        return;
    Transform rest = wanted;
    std::vector<Request> edits =
        splitOffKeys(workspace, {found->name}, transformFields(), found->tracks, found->transform, rest);
    if (rest != found->transform)
        edits.push_back(requests::setTransform(found->name, rest));
    turn.applyAll(edits);
}

void showEnvironmentAs(EditTurn& turn, Environment wanted) {
    Workspace& workspace = turn.workspace();
    const Document& document = workspace.document();
    std::vector<Request> edits =
        splitOffKeys(workspace, {}, environmentFields(), document.tracks, document.environment, wanted);
    if (wanted != document.environment)
        edits.push_back(requests::changeEnvironment(document.environment, wanted));
    turn.applyAll(edits);
}

} // namespace coif
