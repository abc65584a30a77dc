#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/strands/format.h"

#include <QRegularExpression>

#include <nlohmann/json.hpp>

#include <istream>
#include <optional>

namespace coif::formats {
namespace {

constexpr std::size_t bufferBytes = 1 << 16;

bool isGroomJson(const QByteArray& firstBytes) {
    static const QRegularExpression opening(
        R"(\A\x{FEFF}?\s*\{.*("format"\s*:\s*"skywalker-groom"|"strands"\s*:\s*\[\s*\[))",
        QRegularExpression::DotMatchesEverythingOption);
    return opening.match(QString::fromUtf8(firstBytes)).hasMatch();
}

class InputBuffer : public std::streambuf {
public:
    explicit InputBuffer(Input& input) : m_input(input) {}

protected:
    int_type underflow() override {
        m_bytes.resize(std::min<uint64_t>(bufferBytes, m_input.remaining()));
        m_input.readBytes(std::as_writable_bytes(std::span(m_bytes)));
        setg(m_bytes.data(), m_bytes.data(), m_bytes.data() + m_bytes.size());
        return m_bytes.empty() ? traits_type::eof() : traits_type::to_int_type(m_bytes.front());
    }

private:
    Input& m_input;
    std::vector<char> m_bytes;
};

/// Takes the numbers as they stream by: a tree of them would need several times the memory.
class GroomJsonReader final : public nlohmann::json_sax<nlohmann::json> {
public:
    Strands finish() && {
        if (!m_formatMatches)
            throw Error(Text::tr("its \"format\" is not \"skywalker-groom\"."));
        if (m_widthsMm && m_widthsMm->size() != m_strands.count())
            throw Error(Text::tr("the counts of its \"widths\" (%1) and its \"strands\" (%2) differ.")
                            .arg(m_widthsMm->size())
                            .arg(m_strands.count()));
        if (m_widthsMm)
            setWidthPerStrand(m_strands, *m_widthsMm);
        return std::move(m_strands);
    }

    bool null() override { return (m_member == Member::Widths && m_depth == 1) || unexpected(); }
    bool boolean(bool) override { return unexpected(); }
    bool binary(binary_t&) override { return unexpected(); }
    bool number_integer(number_integer_t value) override { return number(double(value)); }
    bool number_unsigned(number_unsigned_t value) override { return number(double(value)); }
    bool number_float(number_float_t value, const string_t&) override { return number(value); }

    bool string(string_t& value) override {
        if (m_member != Member::Format)
            return unexpected();
        m_formatMatches = value == "skywalker-groom";
        return true;
    }

    bool key(string_t& name) override {
        if (m_depth != 1)
            return true;
        m_member = name == "format"    ? Member::Format
                   : name == "version" ? Member::Version
                   : name == "strands" ? Member::Strands
                   : name == "widths"  ? Member::Widths
                                       : Member::Other;
        return true;
    }

    bool start_object(std::size_t) override { return (m_depth == 0 || unexpected()) && descend(); }
    bool end_object() override { return ascend(); }

    bool start_array(std::size_t) override {
        if (m_member == Member::Widths && m_depth == 1)
            m_widthsMm.emplace();
        else if (m_member != Member::Strands || m_depth > 2)
            unexpected();
        return descend();
    }

    bool end_array() override {
        if (m_member == Member::Strands && m_depth == 3)
            endStrand();
        return ascend();
    }

    bool parse_error(std::size_t position, const std::string&,
                     const nlohmann::json::exception& error) override {
        // The library's message opens with its own error code in brackets.
        const QString cause = QString::fromUtf8(error.what()).section("] ", 1).left(200);
        throw Error(Text::tr("its JSON is truncated or malformed at byte %1 (%2).")
                        .arg(QString::number(position), cause));
    }

private:
    enum class Member { None, Format, Version, Strands, Widths, Other };

    bool descend() {
        if (++m_depth > limits::jsonDepth)
            throw Error(
                Text::tr("its JSON is nested deeper than the limit of %1 levels.").arg(limits::jsonDepth));
        return true;
    }

    bool ascend() {
        --m_depth;
        return true;
    }

    /// Handles a value of an unexpected type. Any value is allowed in a member that Coif does not read.
    bool unexpected() const {
        switch (m_member) {
        case Member::None:
        case Member::Format:
            throw Error(Text::tr("its \"format\" is not \"skywalker-groom\"."));
        case Member::Version:
            throw Error(Text::tr("its \"version\" is not a number."));
        case Member::Strands:
            throw Error(Text::tr("strand %1 is not a flat list of numbers.").arg(m_strands.count() + 1));
        case Member::Widths:
            throw Error(Text::tr("its \"widths\" are not a flat list of numbers."));
        case Member::Other:
            break;
        }
        return true;
    }

    bool number(double value) {
        if (m_member == Member::Strands && m_depth == 3) {
            m_point[m_axis++] = float(value);
            if (m_axis == 3) {
                checkCounts(m_strands.count() + 1, m_strands.points.size() + 1);
                m_strands.points.push_back(m_point);
                m_axis = 0;
            }
        } else if (m_member == Member::Widths && m_depth == 2) {
            checkCounts(m_widthsMm->size() + 1, 0);
            m_widthsMm->push_back(float(value));
        } else if (m_member != Member::Version) {
            unexpected();
        } else if (value != 1) {
            throw Error(Text::tr("it is version %1, and only version %2 is known.").arg(value).arg(1));
        }
        return true;
    }

    void endStrand() {
        const std::size_t number = m_strands.count() + 1;
        if (m_axis != 0)
            throw Error(Text::tr("the count of numbers in strand %1 is not a multiple of 3.").arg(number));
        if (m_strands.points.size() - m_strands.offsets.back() < 2)
            throw Error(Text::tr("strand %1 has fewer than two points.").arg(number));
        m_strands.offsets.push_back(uint32_t(m_strands.points.size()));
    }

    Strands m_strands;
    std::optional<std::vector<float>> m_widthsMm;
    bool m_formatMatches = false;
    Member m_member = Member::None;
    int m_depth = 0;
    vec3 m_point{0};
    int m_axis = 0;
};

ImportedStrands readGroomJson(Input& input, FileColors) {
    InputBuffer buffer(input);
    std::istream stream(&buffer);
    GroomJsonReader reader;
    nlohmann::json::sax_parse(stream, &reader);
    return {{{std::move(reader).finish()}}};
}

void appendItem(std::string& text, float value) {
    appendNumber(text, value);
    text += ',';
}

/// Takes the place of the comma after the last item.
void closeList(std::string& text) {
    text.back() = ']';
}

QStringList writeGroomJson(Output& output, const Contents& contents) {
    const Strands& strands = contents.set.strands;
    std::string text = R"({"format": "skywalker-groom", "version": 1, "strands": [)";
    for (std::size_t i = 0; i < strands.count(); ++i) {
        if (text.size() > bufferBytes) {
            output.writeArray(text);
            text.clear();
        }
        text += "\n[";
        for (const vec3 point : strands.strand(i)) {
            for (const float coordinate : {point.x, point.y, point.z})
                appendItem(text, coordinate);
        }
        closeList(text);
        text += ',';
    }
    closeList(text);

    QStringList warnings;
    if (!strands.widthsMm.empty()) {
        text += ",\n\"widths\": [";
        for (const float width : rootWidthsMm(strands, warnings))
            appendItem(text, width);
        closeList(text);
    }
    text += "}\n";
    output.writeArray(text);
    return warnings;
}

} // namespace

const Format groomJson{"groom.json",
                       QT_TRANSLATE_NOOP("coif::Text", "Skywalker groom, JSON"),
                       isGroomJson,
                       readGroomJson,
                       writeGroomJson,
                       {.widths = true},
                       {.strand = 8, .position = 34}};

} // namespace coif::formats
