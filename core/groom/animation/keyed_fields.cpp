#include "core/groom/animation/moment.h"
#include "core/model/fields/color_fields.h"
#include "core/model/fields/field_row.h"
#include "core/model/fields/field_table.h"

#include <algorithm>

namespace coif {
namespace {

template <class Owner>
void applyTracks(std::span<const Field<Owner>> table, const Tracks& tracks, double seconds, Owner& owner) {
    for (const Track& track : tracks) {
        const auto field = std::ranges::find(table, track.field, &Field<Owner>::name);
        FieldValue value = track.at(seconds);
        // Half way between two opposite directions the interpolated vector is zero, which is no direction.
        if (field->type == FieldType::Direction && !field->allowsZero && value == FieldValue(vec3(0)))
            value = track.keys.front().value;
        field->set(owner, value);
    }
}

} // namespace

std::span<const Field<Transform>> transformFields() {
    using field_row::row;
    static const std::array fields{
        row<&Transform::position>("position", QT_TRANSLATE_NOOP("coif::FieldTable", "Position"),
                                  QT_TRANSLATE_NOOP("coif::FieldTable", "In the parent's space."),
                                  {.unit = Unit::Metres, .type = FieldType::Position}),
        row<&Transform::rotation>("rotation", QT_TRANSLATE_NOOP("coif::FieldTable", "Rotation"),
                                  QT_TRANSLATE_NOOP("coif::FieldTable", "About X, then Y, then Z."),
                                  {.unit = Unit::Degrees, .type = FieldType::Position}),
        row<&Transform::scale>("scale", QT_TRANSLATE_NOOP("coif::FieldTable", "Scale"),
                               QT_TRANSLATE_NOOP("coif::FieldTable", "Scales the mesh but not its hair."),
                               {.type = FieldType::Position})};
    return fields;
}

const QStringList& testMoveNames() {
    static const QStringList names{"turn", "nod", "shake", "walk"};
    return names;
}

bool canBeKeyed(const FieldInfo& field) {
    // Ringlets are packed once for the scene at rest, not for each moment.
    return !field.regrowsHair() && field.name != "ringletSpacing" && field.type != FieldType::Path &&
           field.type != FieldType::Entity && field.type != FieldType::EntityList &&
           field.type != FieldType::PartList && field.group != FieldGroup::File &&
           field.group != FieldGroup::Reference;
}

void applyKeys(const Tracks& tracks, double seconds, GroomFields& fields) {
    applyTracks(groomFields(), tracks, seconds, fields);
    // A keyed field overrides an imported file's own values, such as its widths, as a field that was set by
    // hand does.
    for (const Track& track : tracks) {
        if (!fields.showsSource())
            continue;
        fields.setByHand.insert(track.field);
        if (isReplacedByFileColors(track.field) && !trackOf(tracks, "colorFromFile"))
            fields.colorFromFile = false;
    }
}

Document keyedAt(const Document& document, double seconds) {
    Document keyed = document;
    applyTracks(environmentFields(), document.tracks, seconds, keyed.environment);
    for (Entity& entity : keyed.entities) {
        applyTracks(transformFields(), entity.tracks, seconds, entity.transform);
        // A scale that is keyed from one sign to the other passes through zero.
        vec3& scale = entity.transform.scale;
        scale = glm::mix(scale, vec3(1e-6f), glm::lessThan(glm::abs(scale), vec3(1e-6f)));
        for (Groom& groom : entity.grooms)
            applyKeys(groom.tracks, seconds, groom.fields);
    }
    return keyed;
}

} // namespace coif
