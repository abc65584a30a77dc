#include "core/commands/script.h"

#include <nlohmann/json.hpp>

namespace coif {

namespace {

class Scanner {
public:
    explicit Scanner(QByteArray text) : m_text(std::move(text)) {
        m_text.replace("\r\n", "\n").replace('\r', '\n');
    }

    std::vector<ScriptStep> steps() {
        std::vector<ScriptStep> result;
        for (skipBlankLines(); !atEnd(); skipBlankLines())
            result.push_back(step());
        return result;
    }

private:
    bool atEnd() const { return m_at == m_text.size(); }
    char peek() const { return atEnd() ? '\n' : m_text[m_at]; }
    char take() {
        const char letter = m_text.at(m_at++);
        m_line += letter == '\n';
        return letter;
    }

    void skipComment() {
        if (peek() == '#')
            while (peek() != '\n')
                take();
    }

    void skipSpaces() {
        while (peek() == ' ' || peek() == '\t')
            take();
        skipComment();
    }

    void skipBlankLines() {
        for (skipSpaces(); !atEnd() && peek() == '\n'; skipSpaces())
            take();
    }

    [[noreturn]] void refuseRestOfLine() const {
        constexpr int longestShown = 40;
        const QString rest = QString::fromUtf8(m_text.mid(m_at, longestShown)).section('\n', 0, 0);
        throw Error(
            Text::tr("Unexpected \"%2\" on line %1. Each command is its name, then its arguments as {JSON}.")
                .arg(m_line)
                .arg(rest));
    }

    QString name() {
        QByteArray word;
        while (!QByteArrayView(" \t\n#{}[]\"'").contains(peek()))
            word += take();
        if (word.isEmpty())
            refuseRestOfLine();
        return QString::fromUtf8(word);
    }

    /// An unterminated string ends at the end of its line, so that the JSON parser reports the error there.
    void copyString(QByteArray& out) {
        out += take();
        while (peek() != '\n') {
            out += take();
            if (out.back() == '"')
                return;
            if (out.back() == '\\' && peek() != '\n')
                out += take();
        }
    }

    /// The text from an opening brace to the matching one, or to the end of the script. Comments are removed,
    /// and line breaks are kept.
    QByteArray object() {
        QByteArray out;
        int depth = 0;
        do {
            if (peek() == '"') {
                copyString(out);
            } else {
                depth += int(peek() == '{') - int(peek() == '}');
                out += take();
            }
            skipComment();
        } while (depth > 0 && !atEnd());
        return out;
    }

    Json arguments(const ScriptStep& step) {
        const int firstLine = m_line;
        try {
            return parseJson(object(), firstLine);
        } catch (const Error& error) {
            throw Error(Text::tr("In %2, which starts on line %1: %3")
                            .arg(step.line)
                            .arg(step.command, error.message()));
        }
    }

    ScriptStep step() {
        ScriptStep result{.line = m_line, .command = name()};
        skipBlankLines();
        const bool hasArguments = peek() == '{';
        result.arguments = std::make_shared<const Json>(hasArguments ? arguments(result) : Json::object());
        if (hasArguments || m_line == result.line) {
            skipSpaces();
            if (peek() != '\n')
                refuseRestOfLine();
        }
        return result;
    }

    QByteArray m_text;
    qsizetype m_at = 0;
    int m_line = 1;
};

} // namespace

std::vector<ScriptStep> parseScript(const QByteArray& bytes) {
    return Scanner(toPlainUtf8(bytes)).steps();
}

} // namespace coif
