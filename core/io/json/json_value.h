#pragma once

#include "core/io/json/json.h"
#include "core/model/fields/field.h"

#include <optional>

namespace coif {

/// A view of JSON that someone else wrote. Each conversion throws an Error that says where the value is
/// ("fields.length"), what it must be and what it is. The JSON must outlive the view.
class JsonValue {
public:
    explicit JsonValue(const Json& json, QString place = {}) : m_json(&json), m_place(std::move(place)) {}

    const QString& place() const { return m_place; }
    bool isNull() const;
    bool isBool() const;

    bool toBool() const;
    int toInt(Range range = {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()}) const;
    float toFloat(Range range = {std::numeric_limits<float>::lowest(),
                                 std::numeric_limits<float>::max()}) const;
    vec3 toVector() const;
    /// Not zero, and not normalised.
    vec3 toDirection() const;
    /// One number or three, none of them zero.
    vec3 toScale() const;
    Color toColor(Range linear = {0, 1}) const;
    /// A list of at least one vector.
    std::vector<vec3> toPoints() const;
    /// A list of [place, value] by rising place, or of evenly spaced values.
    Ramp toRamp(Range values) const;
    /// A list of [place, colour] by rising place, or of evenly spaced colours.
    ColorRamp toColorRamp() const;
    QString toText() const;
    /// A list, or one text with commas between the names.
    QStringList toNames() const;
    /// The index of the text among `options`.
    int toChoice(const QStringList& options) const;

    std::vector<JsonValue> items() const;
    QStringList keys() const;
    /// Refuses any other key, and suggests the nearest of these.
    void allowKeys(const QStringList& allowed) const;
    /// Nothing if the object has no such member; a null one is found.
    std::optional<JsonValue> find(std::string_view key) const;
    /// These refuse an object with no such member.
    void require(std::string_view key) const;
    JsonValue operator[](std::string_view key) const;
    /// Empty if the member is absent or null.
    QString textOrEmpty(std::string_view key) const;

    /// `expectation` completes "It must be".
    [[noreturn]] void refuse(const QString& expectation) const;

private:
    const Json& object() const;
    QString placeOf(const QString& key) const;
    std::optional<vec3> triple(Range range) const;

    const Json* m_json;
    QString m_place;
};

/// A bound of a range, as a message or the reference prints it.
QString numberText(double value);

} // namespace coif
