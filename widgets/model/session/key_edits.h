#pragma once

#include "core/model/scene/document.h"
#include "core/storage/project/animation_json.h"

#include <optional>
#include <vector>

/// The keys of the selection and of the environment. Each edit here is one undo step.
namespace coif {

class EditTurn;
class Workspace;

/// An animatable field of the selected entity's transform, the selected groom or the environment.
struct KeyedField {
    KeyOwner owner = KeyOwner::Transform;
    const FieldInfo* info = nullptr; ///< A row of the owner's table.
};

/// The row of transformFields() for the position, the rotation or the scale.
KeyedField keyedMember(vec3 Transform::* member);

/// Null if the field has no keys. The pointer is valid until the next edit.
const Track* keysOf(const Workspace& workspace, const KeyedField& field);
bool hasKeyAt(const Track& track, double seconds);

/// The keys that share a time.
struct KeyMark {
    double seconds = 0;
    std::vector<KeyedField> fields;
};

/// In order of time.
std::vector<KeyMark> keyMarks(const Workspace& workspace);

/// These pause playback and set keys at the playhead, with the values shown there or with a given value.
void keyAsShown(Workspace& workspace, const std::vector<KeyedField>& fields);
void keyValue(Workspace& workspace, const KeyedField& field, const FieldValue& value);

/// With no time, all the keys of those fields.
void deleteKeys(Workspace& workspace, const std::vector<KeyedField>& fields, std::optional<double> seconds);
void moveKeys(Workspace& workspace, const KeyMark& mark, double seconds);

/// These take values as they should show at the playhead. A change to a keyed field becomes a key there, and
/// any other changes the field itself.
void showTransformAs(EditTurn& turn, EntityId entity, const Transform& wanted);
void showEnvironmentAs(EditTurn& turn, Environment wanted);

} // namespace coif
