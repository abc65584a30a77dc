#include "core/io/json/json.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/disk/files.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace coif {

namespace {

/// The parser's own words, without its error number and position.
QString causeOf(const Json::exception& exception) {
    static const QRegularExpression preamble(R"(^\[.*?\] (parse error.*?: )?(syntax error .*? - )?)");
    constexpr int longest = 200;
    return QString::fromUtf8(exception.what()).remove(preamble).left(longest);
}

QByteArray printScalar(const Json& json) {
    if (!json.is_number_float() || !std::isfinite(json.get<double>()))
        return QByteArray::fromStdString(json.dump(-1, ' ', false, Json::error_handler_t::replace));
    const double value = json.get<double>();
    const bool isOrdinary = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    return QByteArray::number(value, isOrdinary ? 'f' : 'g', QLocale::FloatingPointShortest);
}

void print(const Json& json, JsonLayout layout, int depth, QByteArray& out) {
    if (!json.is_structured()) {
        out += printScalar(json);
        return;
    }
    const bool isFlatList = json.is_array() && std::ranges::none_of(json, &Json::is_structured);
    const bool breaksLines = layout == JsonLayout::Indented && !json.empty() && !isFlatList;
    const auto newLine = [&](int indent) { out += '\n' + QByteArray(2 * indent, ' '); };

    out += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin())
            out += breaksLines ? "," : ", ";
        if (breaksLines)
            newLine(depth + 1);
        if (json.is_object())
            out += printScalar(item.key()) + ": ";
        print(item.value(), layout, depth + 1, out);
    }
    if (breaksLines)
        newLine(depth);
    out += json.is_array() ? ']' : '}';
}

double withDigits(double value, int digits) {
    return QByteArray::number(value, 'g', digits).toDouble();
}

} // namespace

QByteArray toPlainUtf8(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        return bytes;
    return *encoding == QStringConverter::Utf8 ? bytes.sliced(3)
                                               : QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

Json parseJson(QByteArrayView utf8, int firstLine) {
    using Event = Json::parse_event_t;
    std::vector<std::set<std::string>> openObjects;
    const auto watch = [&](int depth, Event event, Json& parsed) {
        if ((event == Event::object_start || event == Event::array_start) && depth >= limits::jsonDepth)
            throw Error(
                Text::tr("The JSON is nested deeper than the limit of %1 levels.").arg(limits::jsonDepth));
        if (event == Event::object_start)
            openObjects.emplace_back();
        else if (event == Event::object_end)
            openObjects.pop_back();
        else if (event == Event::key && !openObjects.back().insert(parsed.get<std::string>()).second)
            throw Error(Text::tr("The JSON gives %1 twice.").arg(QString::fromUtf8(printScalar(parsed))));
        return true;
    };
    try {
        return Json::parse(utf8.begin(), utf8.end(), watch);
    } catch (const Json::parse_error& error) {
        const QByteArrayView before =
            utf8.first(std::clamp(qsizetype(error.byte) - 1, qsizetype(0), utf8.size()));
        throw Error(
            Text::tr("Invalid JSON on line %1: %2.").arg(firstLine + before.count('\n')).arg(causeOf(error)));
    } catch (const Json::exception& error) {
        throw Error(Text::tr("Invalid JSON: %1.").arg(causeOf(error)));
    }
}

Json readJsonFile(const QString& path) {
    const QByteArray text = toPlainUtf8(readFile(path));
    try {
        return parseJson(text);
    } catch (const Error& error) {
        throw Error(Text::tr("Cannot read %1. %2").arg(path, error.message()));
    }
}

void writeJsonFile(const QString& path, const InputFiles& inputs, const Json& json) {
    writeFileAtomically(path, inputs, printJson(json, JsonLayout::Indented) + '\n');
}

QByteArray printJson(const Json& json, JsonLayout layout) {
    QByteArray out;
    print(json, layout, 0, out);
    return out;
}

Json toJson(float value) {
    using Limits = std::numeric_limits<float>;
    for (int digits = Limits::digits10; digits <= Limits::max_digits10; ++digits)
        if (const double decimal = withDigits(value, digits); float(decimal) == value)
            return decimal;
    return value;
}

Json toJson(vec3 value) {
    return Json::array({toJson(value.x), toJson(value.y), toJson(value.z)});
}

Json toJson(const Ramp& ramp) {
    Json keys = Json::array();
    for (const vec2 key : ramp.keys)
        keys.push_back(Json::array({toJson(key.x), toJson(key.y)}));
    return keys;
}

Json toJson(const ColorRamp& ramp) {
    Json keys = Json::array();
    for (const ColorRamp::Key& key : ramp.keys)
        keys.push_back(Json::array({toJson(key.place), toJson(key.color)}));
    return keys;
}

Json toJson(const Color& color) {
    ivec3 bytes(0);
    for (int i = 0; i < 3; ++i)
        bytes[i] = int(std::lround(255 * linearToSrgb(std::fmin(std::fmax(color.rgb[i], 0.0f), 1.0f))));
    if (colorFromSrgb8(bytes) != color)
        return toJson(color.rgb);
    return toJson(QString::asprintf("#%02x%02x%02x", bytes.r, bytes.g, bytes.b));
}

Json toJson(const Bounds& bounds) {
    return bounds.isEmpty() ? Json() : Json{{"min", toJson(bounds.min)}, {"max", toJson(bounds.max)}};
}

Json toJson(const QString& text) {
    return text.toStdString();
}

Json toJson(const QStringList& texts) {
    Json list = Json::array();
    for (const QString& text : texts)
        list.push_back(toJson(text));
    return list;
}

Json measuredJson(double value) {
    return withDigits(value, 6);
}

Color colorFromSrgb8(ivec3 bytes) {
    const vec3 encoded = vec3(bytes) / 255.0f;
    return {{srgbToLinear(encoded.r), srgbToLinear(encoded.g), srgbToLinear(encoded.b)}};
}

} // namespace coif
