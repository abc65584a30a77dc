#include "app/invocation.h"

#include "core/base/spelling.h"
#include "core/commands/export/export_commands.h"

#include <QCommandLineParser>
#include <QFileInfo>
#include <nlohmann/json.hpp>

#include <cmath>
#include <map>

namespace coif {

namespace {

const QStringList verbs{"call", "run", "convert", "commands", "help"};

/// convert has an option for each argument of groom_export but its path: --up-axis for upAxis.
std::map<QString, Argument> exportOptions() {
    std::map<QString, Argument> options;
    for (Argument& argument : groomExportCommand({}).arguments) {
        QString name;
        for (const QChar letter : toQString(argument.name))
            name += letter.isUpper() ? u'-' + QString(letter.toLower()) : QString(letter);
        options.emplace(name, std::move(argument));
    }
    options.erase("path");
    return options;
}

class Words {
public:
    explicit Words(const QStringList& arguments) {
        QStringList valueOptions{"project", "backend", "device"};
        QStringList flagOptions{"z-up", "markdown", "help", "h", "version"};
        for (const auto& [name, argument] : exportOptions())
            (argument.type == ArgumentType::Bool ? flagOptions : valueOptions) << name;
        for (const QString& name : valueOptions)
            m_parser.addOption({name, QString(), "value"});
        for (const QString& name : flagOptions)
            m_parser.addOption(QCommandLineOption(name));
        m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
        if (m_parser.parse(QStringList{"coif"} + arguments))
            return;
        if (m_parser.unknownOptionNames().isEmpty())
            throw Error(m_parser.errorText());
        const QString unknown = "--" + m_parser.unknownOptionNames().front();
        QStringList known;
        for (const QString& name : valueOptions + flagOptions)
            if (name.size() > 1)
                known.append("--" + name);
        throw Error(Text::tr("There is no option %1. %2").arg(unknown, spellingHint(unknown, known)));
    }

    QString word(int index) const { return m_parser.positionalArguments().value(index); }
    bool has(const QString& option) const { return m_parser.isSet(option); }

    /// Empty if the option is absent.
    QString value(const QString& option) const {
        if (has(option) && m_parser.value(option).isEmpty())
            throw Error(Text::tr("--%1 needs a value.").arg(option));
        return m_parser.value(option);
    }

    /// Refuses what does not fit `form`. The counts include the verb; the GPU may be chosen for any form.
    void expect(const QString& form, int fewestWords, int mostWords, const QStringList& options) const {
        const qsizetype count = m_parser.positionalArguments().size();
        if (count < fewestWords)
            throw Error(Text::tr("An argument is missing. Usage: %1").arg(form));
        if (count > mostWords)
            throw Error(Text::tr("Unexpected argument \"%1\". Usage: %2").arg(word(mostWords), form));
        for (const QString& given : m_parser.optionNames())
            if (!options.contains(given) && given != "backend" && given != "device")
                throw Error(Text::tr("--%1 does not apply here. Usage: %2").arg(given, form));
    }

private:
    QCommandLineParser m_parser;
};

GpuChoice gpuChoice(const Words& words) {
    GpuChoice choice{.device = words.value("device")};
    if (!words.has("backend"))
        return choice;
    const QString wanted = words.value("backend");
    QStringList names;
    for (const Backend backend : {Backend::Vulkan, Backend::Metal, Backend::D3D12}) {
        choice.backend = backend;
        if (backendName(backend).compare(wanted, Qt::CaseInsensitive) == 0)
            return choice;
        names.append(backendName(backend));
    }
    throw Error(Text::tr("--backend cannot be \"%1\". %2").arg(wanted, spellingHint(wanted, names)));
}

/// Throws an Error that names the option if the argument would refuse the value.
Json optionValue(const Words& words, const QString& option, Argument argument) {
    if (argument.type == ArgumentType::Bool)
        return true;
    const QString text = words.value(option);
    bool isNumber = false;
    const double number = text.toDouble(&isNumber);
    Json value = toJson(text);
    if (argument.type == ArgumentType::Choices)
        value = toJson(text == "none" ? QStringList() : text.split(','));
    else if ((argument.type == ArgumentType::Int || argument.type == ArgumentType::Float) && isNumber &&
             std::isfinite(number))
        value = number;
    const std::string spelled = "--" + option.toStdString();
    argument.name = spelled;
    checkArguments({&argument, 1}, JsonValue(Json{{spelled, value}}));
    return value;
}

ConvertRequest convertRequest(const Words& words, const GpuChoice& gpu) {
    const QString input = words.word(1);
    const bool isProject =
        input.endsWith(".coif", Qt::CaseInsensitive) || QFileInfo::exists(input + "/scene.coif");
    QStringList options = isProject ? QStringList() : QStringList{"z-up"};
    Json arguments = Json::object();
    for (const auto& [name, argument] : exportOptions()) {
        if (isProject || (name != "entity" && name != "groom" && name != "pose"))
            options << name;
        // A strand file is scaled as it is read.
        if (words.has(name) && (isProject || name != "scale"))
            arguments[std::string(argument.name)] = optionValue(words, name, argument);
    }
    words.expect(isProject ? "coif convert PROJECT OUT [--entity NAME] [--for TARGET] [...]"
                           : "coif convert IN OUT [--scale S] [--z-up] [--for TARGET] [...]",
                 3, 3, options);
    ConvertRequest request{.input = input,
                           .output = words.word(2),
                           .zUp = words.has("z-up"),
                           .isProject = isProject,
                           .arguments = std::make_shared<const Json>(std::move(arguments)),
                           .gpu = gpu};
    if (words.has("scale")) {
        request.scale = words.value("scale").toFloat();
        if (!std::isfinite(request.scale) || request.scale <= 0)
            throw Error(Text::tr("--scale must be a number above 0, such as 0.01, not \"%1\".")
                            .arg(words.value("scale")));
    }
    return request;
}

/// Refuses an argument that is neither an existing file nor like a path, since it was meant as a verb.
void refuseMistypedVerb(const QString& word) {
    if (word.isEmpty() || word.contains('.') || word.contains('/') || QFileInfo::exists(word))
        return;
    throw Error(Text::tr("\"%1\" is neither a file nor something that coif does. %2")
                    .arg(word, spellingHint(word, verbs)));
}

} // namespace

Invocation parseInvocation(const QStringList& arguments) {
    const Words words(arguments);
    const QString verb = words.word(0);
    const bool wantsHelp = words.has("help") || words.has("h");
    if ((verb == "help" || (verb == "call" && wantsHelp)) && !words.word(1).isEmpty() &&
        !verbs.contains(words.word(1)))
        return ReferenceRequest{.command = words.word(1)};
    if (wantsHelp || verb == "help")
        return HelpRequest{};
    if (words.has("version"))
        return VersionRequest{};

    const GpuChoice gpu = gpuChoice(words);
    if (verb == "call") {
        words.expect("coif call NAME ['JSON'] [--project P]", 2, 3, {"project"});
        return CallRequest{words.word(1), words.word(2), words.value("project"), gpu};
    }
    if (verb == "run") {
        words.expect("coif run SCRIPT [--project P]", 2, 2, {"project"});
        return ScriptRequest{words.word(1), words.value("project"), gpu};
    }
    if (verb == "convert")
        return convertRequest(words, gpu);
    if (verb == "commands") {
        words.expect("coif commands [NAME | --markdown]", 1, words.has("markdown") ? 1 : 2, {"markdown"});
        return ReferenceRequest{words.word(1), words.has("markdown")};
    }
    refuseMistypedVerb(verb);
    words.expect("coif [FILE]", 0, 1, {});
    return EditRequest{verb, gpu};
}

QString usageText() {
    return Text::tr("Coif grows, simulates, shades and exports hair and fur.\n"
                    "\n"
                    "Usage:\n"
                    "  coif [FILE]              Opens the editor on a project, a mesh or a strand file.\n"
                    "  coif call NAME ['JSON']  Runs one command.\n"
                    "  coif run SCRIPT          Runs a script of commands; - is standard input.\n"
                    "  coif convert IN OUT      Exports a strand file, or a project's hair.\n"
                    "  coif commands [NAME]     Lists the commands, or describes one.\n"
                    "\n"
                    "Options:\n"
                    "  --project P     call, run: a .coif file, or a folder that holds scene.coif. It\n"
                    "                  starts empty if missing, and is saved if changed.\n"
                    "  --backend API   vulkan, metal or d3d12. The default is the platform's.\n"
                    "  --device NAME   Part of a GPU's name. The default is the best one.\n"
                    "  --scale S       convert: multiplies points and widths; 0.01 for centimetres.\n"
                    "  --z-up          convert: the input has Z up.\n"
                    "  --strands N     convert: keeps an even subset of at most N strands.\n"
                    "  --for TARGET    convert: unreal, unity, blender or tressfx.\n"
                    "  --as FORM       convert: strands, ribbons, cards or rig.\n"
                    "  --dry-run       convert: gives the counts and the size, and writes nothing.\n"
                    "                  Every argument that coif commands groom_export lists is an\n"
                    "                  option too: --units cm, --up-axis z, --attributes uvs,ids.\n"
                    "  --markdown      commands: prints the whole reference as Markdown.\n"
                    "  --help, --version\n"
                    "\n"
                    "Each command prints one line of JSON. The exit code is 0, 1 for a failure, or 2 for\n"
                    "bad usage. Only the editor needs a display.\n");
}

} // namespace coif
