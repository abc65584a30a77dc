#include "app/reference.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/commands/command.h"
#include "core/storage/project/field_json.h"

#include <QTextBoundaryFinder>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace coif {

namespace {

struct Row {
    QString name;
    QString accepts;
    QString fallback; ///< As JSON, or empty.
    QString help;
};

QString typeText(const Argument& argument) {
    const QString low = numberText(argument.range.min);
    const QString high = numberText(argument.range.max);
    switch (argument.type) {
    case ArgumentType::Bool:
        return Text::tr("true or false");
    case ArgumentType::Int:
        return Text::tr("whole number, %1 to %2").arg(low, high);
    case ArgumentType::Float:
        return Text::tr("%1 to %2").arg(low, high);
    case ArgumentType::Vector:
        return "[x, y, z]";
    case ArgumentType::Direction:
        return Text::tr("[x, y, z], not zero");
    case ArgumentType::Scale:
        return Text::tr("number or [x, y, z]");
    case ArgumentType::Color:
        return Text::tr("colour");
    case ArgumentType::Choice:
        return '"' + argument.options.join("\", \"") + '"';
    case ArgumentType::Choices:
        return Text::tr("true, or a list of %1").arg('"' + argument.options.join("\", \"") + '"');
    case ArgumentType::Text:
        return Text::tr("text");
    case ArgumentType::Names:
        return Text::tr("list of names");
    case ArgumentType::Path:
        return Text::tr("path");
    case ArgumentType::Points:
        return Text::tr("list of [x, y, z]");
    case ArgumentType::Ids:
        return Text::tr("list of ids");
    case ArgumentType::Numbers:
        return Text::tr("list of numbers");
    case ArgumentType::NamedNumbers:
        return Text::tr("object of numbers");
    case ArgumentType::Ramp:
        return Text::tr("list of [place, value]");
    case ArgumentType::ColorRamp:
        return Text::tr("list of [place, colour]");
    case ArgumentType::Objects:
        return Text::tr("list of objects");
    case ArgumentType::Object:
        return Text::tr("object");
    case ArgumentType::GroomFields:
        return Text::tr("object of groom fields");
    case ArgumentType::ModifierFields:
        return Text::tr("object of modifier fields");
    case ArgumentType::KeyValue:
        return Text::tr("what the field accepts");
    }
    return {};
}

Row rowFor(const Argument& argument, const Json& fallback, const QString& prefix = {}) {
    QString accepts = typeText(argument);
    if (argument.unit != Unit::None)
        accepts += ' ' + unitSymbol(argument.unit);
    if (argument.presence == Presence::Required)
        accepts = Text::tr("%1, required").arg(accepts);
    return {prefix + toQString(argument.name), accepts,
            fallback.is_null() ? QString() : QString::fromUtf8(printJson(fallback)), argument.help};
}

void addArgumentRows(std::span<const Argument> arguments, const QString& prefix, std::vector<Row>& rows) {
    for (const Argument& argument : arguments) {
        rows.push_back(rowFor(argument, fallbackJson(argument), prefix));
        addArgumentRows(argument.members, prefix + toQString(argument.name) + '.', rows);
    }
}

std::vector<Row> argumentRows(const Command& command) {
    std::vector<Row> rows;
    addArgumentRows(command.arguments, {}, rows);
    return rows;
}

struct FieldSection {
    FieldGroup group;
    std::vector<Row> rows;
};

template <class Owner>
std::vector<FieldSection> fieldSections(std::span<const Field<Owner>> table) {
    std::vector<FieldSection> sections;
    for (const Field<Owner>& field : table) {
        if (sections.empty() || sections.back().group != field.group)
            sections.push_back({field.group, {}});
        sections.back().rows.push_back(rowFor(argumentFor(field), toJson(field, field.defaultValue())));
    }
    return sections;
}

std::vector<Row> modifierRows(std::span<const ModifierField> fields) {
    std::vector<Row> rows;
    for (const ModifierField& field : fields)
        rows.push_back(rowFor(argumentFor(field), toJson(field, field.defaultValue)));
    return rows;
}

bool takesGroomFields(const Argument& argument) {
    return argument.type == ArgumentType::GroomFields ||
           std::ranges::any_of(argument.members, takesGroomFields);
}

/// A terminal gives two columns to kana, kanji and their punctuation.
qsizetype columnsOf(const QString& text) {
    return text.size() + std::ranges::count_if(text, [](QChar letter) { return letter.unicode() >= 0x2e80; });
}

/// `lead`, then the text in lines that fit a terminal, each starting in the column where `lead` ends.
QString wrapped(const QString& lead, const QString& text) {
    constexpr int columns = 100;
    QString result;
    QString line = lead;
    QTextBoundaryFinder breaks(QTextBoundaryFinder::Line, text);
    for (qsizetype start = 0; breaks.toNextBoundary() > 0; start = breaks.position()) {
        const QString word = text.mid(start, breaks.position() - start);
        if (start > 0 && columnsOf(line + word.trimmed()) > columns) {
            result += line.chopped(line.endsWith(' ') ? 1 : 0) + '\n';
            line = QString(columnsOf(lead), ' ');
        }
        line += word;
    }
    return result + line + '\n';
}

QString rowsText(const std::vector<Row>& rows) {
    QString text;
    for (const Row& row : rows) {
        const QString value = row.fallback.isEmpty() ? QString() : " = " + row.fallback;
        text += "  " + row.name + value + "  (" + row.accepts + ")\n" + wrapped("      ", row.help);
    }
    return text;
}

QString rowsMarkdown(const std::vector<Row>& rows) {
    QString text = Text::tr("| Name | Accepts | Default | Meaning |") + "\n|---|---|---|---|\n";
    for (const Row& row : rows) {
        const QString fallback = row.fallback.isEmpty() ? QString() : '`' + row.fallback + '`';
        text += QString("| `%1` | %2 | %3 | %4 |\n").arg(row.name, row.accepts, fallback, row.help);
    }
    return text;
}

QString sectionsMarkdown(const QString& title, const std::vector<FieldSection>& sections) {
    QString text = "\n## " + title + '\n';
    for (const FieldSection& section : sections)
        text += "\n### " + groupLabel(section.group) + "\n\n" + rowsMarkdown(section.rows);
    return text;
}

QString modifiersMarkdown() {
    QString text = "\n## " + Text::tr("Modifier fields") + "\n\n" + Text::tr("Every type has these:") +
                   "\n\n" + rowsMarkdown(modifierRows(modifierTypes().front().commonFields()));
    for (const ModifierType& type : modifierTypes())
        text += "\n### `" + toQString(type.name) + "`\n\n" + type.help() + "\n\n" +
                rowsMarkdown(modifierRows(type.ownFields()));
    return text;
}

QString modifiersText() {
    QString text = '\n' + Text::tr("Every type has these:") + '\n' +
                   rowsText(modifierRows(modifierTypes().front().commonFields()));
    for (const ModifierType& type : modifierTypes())
        text += '\n' + wrapped(toQString(type.name) + ": ", type.help()) +
                rowsText(modifierRows(type.ownFields()));
    return text;
}

} // namespace

QString commandListText(const Session& session) {
    constexpr int nameColumns = 20;
    QString text;
    for (const auto& command : session.commands())
        text += wrapped(command->name.leftJustified(nameColumns), command->help);
    return text + '\n' + Text::tr("\"coif commands NAME\" gives a command's arguments.") + '\n';
}

QString commandText(const Command& command) {
    QString text = wrapped(command.name + ": ", command.help) + '\n';
    if (!command.arguments.empty())
        text += Text::tr("Arguments:") + '\n' + rowsText(argumentRows(command)) + '\n';
    text += wrapped(Text::tr("Replies:") + ' ', command.replies.join(", "));
    if (std::ranges::any_of(command.arguments, takesGroomFields))
        for (const FieldSection& section : fieldSections(groomFields()))
            text += '\n' + Text::tr("Groom fields, %1:").arg(groupLabel(section.group)) + '\n' +
                    rowsText(section.rows);
    if (std::ranges::count(command.arguments, ArgumentType::ModifierFields, &Argument::type) > 0)
        text += modifiersText();
    return text;
}

QString referenceMarkdown(const Session& session) {
    QString text =
        Text::tr("# Commands and fields\n\n"
                 "This page is the output of `coif commands --markdown`. [Scripting](scripting.md) "
                 "explains how to run commands, and how colours, paths and lists are written.\n\n"
                 "## Commands\n");
    for (const auto& command : session.commands()) {
        text += "\n### `" + command->name + "`\n\n" + command->help + "\n\n";
        if (!command->arguments.empty())
            text += rowsMarkdown(argumentRows(*command)) + '\n';
        text += Text::tr("Replies:") + " `" + command->replies.join("`, `") + "`.\n";
    }
    return text + sectionsMarkdown(Text::tr("Groom fields"), fieldSections(groomFields())) +
           modifiersMarkdown() +
           sectionsMarkdown(Text::tr("Environment fields"), fieldSections(environmentFields()));
}

} // namespace coif
