#include "core/io/json/json.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/disk/files.h"

#include <QLocale>
#include <QRegularExpression>
#include <QStringDecoder>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <vector>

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

/// Builds a value from the parser's events, and throws an Error for bad syntax, deep nesting or a repeated
/// key. The library's own way to watch a parse, a callback, searches the whole list after each object in it.
class StrictBuilder final : public nlohmann::json_sax<Json> {
public:
    StrictBuilder(Json& root, QByteArrayView text, int firstLine)
        : m_member(&root), m_text(text), m_firstLine(firstLine) {}

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& value) override { return add(std::move(value)); }
    bool start_object(std::size_t) override { return open(Json::object()); }
    bool start_array(std::size_t) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        const auto [member, isNew] = m_open.back()->emplace(name, nullptr);
        if (!isNew)
            throw Error(Text::tr("The JSON gives %1 twice.").arg(QString::fromUtf8(printScalar(name))));
        m_member = &*member;
        return true;
    }

    bool parse_error(std::size_t bytesRead, const std::string&, const Json::exception& error) override {
        const QByteArrayView before =
            m_text.first(std::clamp(qsizetype(bytesRead) - 1, qsizetype(0), m_text.size()));
        throw Error(Text::tr("Invalid JSON on line %1: %2.")
                        .arg(m_firstLine + before.count('\n'))
                        .arg(causeOf(error)));
    }

private:
    Json& nextValue() {
        return !m_open.empty() && m_open.back()->is_array() ? m_open.back()->emplace_back() : *m_member;
    }

    bool add(Json value) {
        nextValue() = std::move(value);
        return true;
    }

    bool open(Json empty) {
        if (std::ssize(m_open) >= limits::jsonDepth)
            throw Error(
                Text::tr("The JSON is nested deeper than the limit of %1 levels.").arg(limits::jsonDepth));
        m_open.push_back(&(nextValue() = std::move(empty)));
        return true;
    }

    bool close() {
        m_open.pop_back();
        return true;
    }

    std::vector<Json*> m_open; ///< The lists and objects that have begun and not ended, the innermost last.
    Json* m_member;            ///< Where a value that is not in a list goes: the root, or the latest key's.
    QByteArrayView m_text;
    int m_firstLine;
};

} // namespace

QByteArray toPlainUtf8(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (!encoding)
        return bytes;
    return *encoding == QStringConverter::Utf8 ? bytes.sliced(3)
                                               : QString(QStringDecoder(*encoding)(bytes)).toUtf8();
}

Json parseJson(QByteArrayView utf8, int firstLine) {
    Json root;
    StrictBuilder builder(root, utf8, firstLine);
    Json::sax_parse(utf8.begin(), utf8.end(), &builder);
    return root;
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

Json toJson(const std::vector<vec3>& points) {
    Json list = Json::array();
    for (const vec3 point : points)
        list.push_back(toJson(point));
    return list;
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
