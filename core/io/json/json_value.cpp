#include "core/io/json/json_value.h"

#include "core/base/error.h"
#include "core/base/spelling.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace coif {

namespace {

constexpr Range coordinateRange{-1e6, 1e6};
constexpr Range scaleMagnitudeRange{1e-6, 1e6};

/// Compares as floats, or the float nearest to a bound such as 0.0001 could lie outside it.
bool contains(Range range, float value) {
    return value >= float(range.min) && value <= float(range.max);
}

std::optional<float> floatWithin(const Json& json, Range range) {
    if (!json.is_number() || !(std::abs(json.get<double>()) <= std::numeric_limits<float>::max()))
        return std::nullopt;
    // Adding zero drops the sign of a negative zero, which a file would not bring back.
    const float value = float(json.get<double>()) + 0.0f;
    return contains(range, value) ? std::optional(value) : std::nullopt;
}

QString withRange(const QString& text, Range range) {
    return text.arg(numberText(range.min), numberText(range.max));
}

} // namespace

QString numberText(double value) {
    return QString::fromUtf8(printJson(value));
}

bool JsonValue::isNull() const {
    return m_json->is_null();
}

bool JsonValue::isBool() const {
    return m_json->is_boolean();
}

bool JsonValue::toBool() const {
    if (!m_json->is_boolean())
        refuse(Text::tr("true or false"));
    return m_json->get<bool>();
}

int JsonValue::toInt(Range range) const {
    const double value = m_json->is_number() ? m_json->get<double>() : std::nan("");
    if (!(value >= range.min && value <= range.max && value == std::floor(value)))
        refuse(withRange(Text::tr("a whole number from %1 to the limit of %2"), range));
    return int(value);
}

float JsonValue::toFloat(Range range) const {
    const std::optional<float> value = floatWithin(*m_json, range);
    if (!value)
        refuse(withRange(Text::tr("a number from %1 to %2"), range));
    return *value;
}

std::optional<vec3> JsonValue::triple(Range range) const {
    if (!m_json->is_array() || m_json->size() != 3)
        return std::nullopt;
    vec3 result(0);
    for (int i = 0; i < 3; ++i) {
        const std::optional<float> value = floatWithin((*m_json)[i], range);
        if (!value)
            return std::nullopt;
        result[i] = *value;
    }
    return result;
}

vec3 JsonValue::toVector() const {
    const std::optional<vec3> value = triple(coordinateRange);
    if (!value)
        refuse(withRange(Text::tr("three numbers [x, y, z] from %1 to %2"), coordinateRange));
    return *value;
}

vec3 JsonValue::toDirection() const {
    const vec3 value = toVector();
    if (normalizeOr(value, vec3(0)) == vec3(0))
        refuse(Text::tr("a direction of some length"));
    return value;
}

vec3 JsonValue::toScale() const {
    const std::optional<float> even = floatWithin(*m_json, coordinateRange);
    const vec3 value = even ? vec3(*even) : triple(coordinateRange).value_or(vec3(0));
    for (int i = 0; i < 3; ++i)
        if (!contains(scaleMagnitudeRange, std::abs(value[i])))
            refuse(withRange(Text::tr("one number or three, not zero, with a size from %1 to %2"),
                             scaleMagnitudeRange));
    return value;
}

Color JsonValue::toColor(Range linear) const {
    static const QRegularExpression hex(QRegularExpression::anchoredPattern("#[0-9a-fA-F]{6}"));
    if (m_json->is_string() && hex.match(toText()).hasMatch()) {
        const int bits = toText().sliced(1).toInt(nullptr, 16);
        return colorFromSrgb8({bits >> 16, (bits >> 8) & 255, bits & 255});
    }
    const std::optional<vec3> value = triple(linear);
    if (!value)
        refuse(withRange(Text::tr("a colour, \"#rrggbb\" or linear [r, g, b] from %1 to %2"), linear));
    return {*value};
}

std::vector<vec3> JsonValue::toPoints() const {
    if (!m_json->is_array() || m_json->empty() || !m_json->front().is_array())
        refuse(Text::tr("a list of one or more points, as [[x, y, z], ...]"));
    std::vector<vec3> points;
    for (const JsonValue& item : items())
        points.push_back(item.toVector());
    return points;
}

Ramp JsonValue::toRamp(Range values) const {
    if (!m_json->is_array() || m_json->empty() || m_json->size() > Ramp::mostKeys)
        refuse(Text::tr("a list of 1 to %1 keys, as [[place, value], ...]").arg(Ramp::mostKeys));
    Ramp ramp;
    ramp.keys.clear();
    for (const JsonValue& item : items()) {
        if (item.m_json->is_number()) {
            ramp.keys.emplace_back(float(ramp.keys.size()) /
                                       float(std::max<std::size_t>(m_json->size() - 1, 1)),
                                   item.toFloat(values));
        } else if (item.m_json->is_array() && item.m_json->size() == 2) {
            ramp.keys.emplace_back(item.items()[0].toFloat({0, 1}), item.items()[1].toFloat(values));
        } else {
            item.refuse(Text::tr("a key, as [place, value]"));
        }
        if (ramp.keys.size() > 1 && ramp.keys.back().x < ramp.keys[ramp.keys.size() - 2].x + 1e-6f)
            item.refuse(Text::tr("a key at a later place than the one before"));
    }
    return ramp;
}

ColorRamp JsonValue::toColorRamp() const {
    if (!m_json->is_array() || m_json->empty() || m_json->size() > Ramp::mostKeys)
        refuse(Text::tr("a list of 1 to %1 keys, as [[place, colour], ...]").arg(Ramp::mostKeys));
    ColorRamp ramp;
    ramp.keys.clear();
    const auto steps = float(std::max<std::size_t>(m_json->size() - 1, 1));
    for (const JsonValue& item : items()) {
        const ColorRamp::Key key =
            item.m_json->is_array() && item.m_json->size() == 2
                ? ColorRamp::Key{item.items()[0].toFloat({0, 1}), item.items()[1].toColor()}
                : ColorRamp::Key{float(ramp.keys.size()) / steps, item.toColor()};
        if (!ramp.keys.empty() && key.place < ramp.keys.back().place + 1e-6f)
            item.refuse(Text::tr("a key at a later place than the one before"));
        ramp.keys.push_back(key);
    }
    return ramp;
}

QString JsonValue::toText() const {
    if (!m_json->is_string())
        refuse(Text::tr("text in quotes"));
    QString text = QString::fromStdString(m_json->get_ref<const std::string&>());
    // Nearly always a Windows path such as "C:\new", whose backslash JSON took for an escape.
    if (std::ranges::any_of(text, [](QChar letter) { return letter.unicode() < ' '; }))
        refuse(Text::tr("text with no control characters (write a backslash as \\\\ or /)"));
    return text;
}

QStringList JsonValue::toNames() const {
    QStringList names;
    if (m_json->is_string()) {
        for (const QString& name : toText().split(','))
            names.append(name.trimmed());
        names.removeAll(QString());
    } else if (m_json->is_array()) {
        for (const JsonValue& item : items())
            names.append(item.toText());
    } else {
        refuse(Text::tr("a list of names"));
    }
    names.removeDuplicates();
    return names;
}

int JsonValue::toChoice(const QStringList& options) const {
    if (!m_json->is_string())
        refuse(Text::tr("one of %1").arg(options.join(", ")));
    const qsizetype index = options.indexOf(toText());
    if (index < 0)
        throw Error(
            Text::tr("%1 cannot be \"%2\". %3").arg(m_place, toText(), spellingHint(toText(), options)));
    return int(index);
}

std::vector<JsonValue> JsonValue::items() const {
    if (!m_json->is_array())
        refuse(Text::tr("a list [...]"));
    std::vector<JsonValue> result;
    for (const Json& item : *m_json)
        result.emplace_back(item, m_place + '[' + QString::number(result.size()) + ']');
    return result;
}

const Json& JsonValue::object() const {
    if (!m_json->is_object())
        refuse(Text::tr("an object {...}"));
    return *m_json;
}

QStringList JsonValue::keys() const {
    QStringList result;
    for (auto item = object().begin(); item != m_json->end(); ++item)
        result.append(QString::fromStdString(item.key()));
    return result;
}

void JsonValue::allowKeys(const QStringList& allowed) const {
    for (const QString& key : keys())
        if (!allowed.contains(key))
            throw Error(Text::tr("Unknown name \"%1\". %2").arg(placeOf(key), spellingHint(key, allowed)));
}

QString JsonValue::placeOf(const QString& key) const {
    return m_place.isEmpty() ? key : m_place + '.' + key;
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    const auto found = object().find(key);
    if (found == m_json->end())
        return std::nullopt;
    return JsonValue(*found, placeOf(toQString(key)));
}

void JsonValue::require(std::string_view key) const {
    if (!object().contains(key))
        throw Error(Text::tr("\"%1\" is missing.").arg(placeOf(toQString(key))));
}

JsonValue JsonValue::operator[](std::string_view key) const {
    require(key);
    return *find(key);
}

QString JsonValue::textOrEmpty(std::string_view key) const {
    const std::optional<JsonValue> member = find(key);
    return member && !member->isNull() ? member->toText() : QString();
}

void JsonValue::refuse(const QString& expectation) const {
    constexpr int longestShown = 60;
    QString actual = m_json->is_number() && !std::isfinite(m_json->get<double>())
                         ? QString::number(m_json->get<double>())
                         : QString::fromUtf8(printJson(*m_json));
    if (actual.size() > longestShown)
        actual = actual.first(longestShown) + "...";
    const QString subject = m_place.isEmpty() ? Text::tr("The JSON") : m_place;
    throw Error(Text::tr("%1 must be %2, not %3.").arg(subject, expectation, actual));
}

} // namespace coif
