#include "core/model/fields/field_table.h"

namespace coif {

namespace {

/// Appends a value so that no two sequences of values give the same bytes.
struct KeyWriter {
    QByteArray& key;

    void operator()(std::monostate) const {}
    void operator()(bool value) const { key.append(char(value)); }
    void operator()(int value) const { key.append(reinterpret_cast<const char*>(&value), sizeof value); }
    void operator()(float value) const {
        const float withoutNegativeZero = value + 0.0f;
        key.append(reinterpret_cast<const char*>(&withoutNegativeZero), sizeof value);
    }
    void operator()(vec3 value) const {
        for (int axis = 0; axis < 3; ++axis)
            (*this)(value[axis]);
    }
    void operator()(const Color& value) const { (*this)(value.rgb); }
    void operator()(const QString& value) const {
        const QByteArray text = value.toUtf8();
        (*this)(int(text.size()));
        key.append(text);
    }
    void operator()(const Ramp& value) const {
        (*this)(int(value.keys.size()));
        for (const vec2 point : value.keys)
            (*this)(vec3(point, 0));
    }
    void operator()(const ColorRamp& value) const {
        (*this)(int(value.keys.size()));
        for (const ColorRamp::Key& each : value.keys) {
            (*this)(each.place);
            (*this)(each.color);
        }
    }
    void operator()(const QStringList& values) const {
        (*this)(int(values.size()));
        for (const QString& value : values)
            (*this)(value);
    }
};

} // namespace

QByteArray tiesKey(std::span<const Tie> ties) {
    QByteArray key;
    const KeyWriter write{key};
    for (const Tie& tie : ties) {
        write(tie.name);
        for (const Field<Tie>& field : tieFields())
            std::visit(write, field.get(tie));
        for (const std::vector<vec3>* points : {&tie.points, &tie.claim}) {
            write(int(points->size()));
            std::ranges::for_each(*points, write);
        }
    }
    return key;
}

QByteArray growthKey(const GroomFields& fields, GrowthStages stages) {
    QByteArray key;
    for (const Field<GroomFields>& field : groomFields()) {
        if ((unsigned(field.stages) & unsigned(stages)) == 0)
            continue;
        const FieldValue value = field.get(fields);
        key.append(char(value.index()));
        key.append(char(fields.setByHand.contains(field.name)));
        std::visit(KeyWriter{key}, value);
    }
    return key;
}

} // namespace coif
