#include "core/io/presets.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/io/field_json.h"
#include "core/io/file_format.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

namespace coif {

namespace {

/// To change the format, append a migration here and keep a fixture of the old version in the tests.
const FileFormat presetFormat{.name = "coif-preset", .migrations = {}};

/// The build extracts the built-in presets' words under this context.
constexpr const char* textContext = "coif::Preset";

struct PresetFile {
    Preset preset;
    int order = 0;
};

QFileInfoList presetFilesIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name | QDir::IgnoreCase);
}

QStringList baseNames(const QFileInfoList& files) {
    QStringList names;
    for (const QFileInfo& file : files)
        names.append(file.completeBaseName());
    return names;
}

QString builtInFile(const QString& name) {
    return ":/presets/" + name + ".json";
}

const QStringList& builtInNames() {
    static const QStringList names = baseNames(presetFilesIn(":/presets"));
    return names;
}

PresetFile readPresetFile(const QString& path) {
    PresetFile result;
    Preset& preset = result.preset;
    preset.name = QFileInfo(path).completeBaseName();
    presetFormat.read(path, [&](const JsonValue& root) {
        root.allowKeys({"format", "version", "label", "description", "category", "order", "base", "fields",
                        "setByHand"});
        preset.label = root.find("label") ? root["label"].toText() : preset.name;
        preset.description = root.textOrEmpty("description");
        if (const auto category = root.find("category"))
            preset.category = PresetCategory(category->toChoice(presetCategoryNames()));
        if (const auto order = root.find("order"))
            result.order = order->toInt();
        if (const auto base = root.find("base"))
            preset.fields =
                readPresetFile(builtInFile(builtInNames()[base->toChoice(builtInNames())])).preset.fields;
        restoreFields(root, preset.fields, BaseFolder::ofFile(path));
    });
    return result;
}

Preset readUserPreset(const QString& path) {
    Preset preset = readPresetFile(path).preset;
    preset.category = PresetCategory::User;
    return preset;
}

/// Untranslated, in the browser's order.
const std::vector<PresetFile>& builtInPresets() {
    static const std::vector<PresetFile> presets = [] {
        std::vector<PresetFile> files;
        for (const QString& name : builtInNames())
            files.push_back(readPresetFile(builtInFile(name)));
        std::ranges::stable_sort(
            files, {}, [](const PresetFile& file) { return std::tuple(file.preset.category, file.order); });
        return files;
    }();
    return presets;
}

Preset translated(Preset preset) {
    preset.label = QCoreApplication::translate(textContext, qUtf8Printable(preset.label));
    preset.description = QCoreApplication::translate(textContext, qUtf8Printable(preset.description));
    return preset;
}

bool isFitForFile(const QString& name) {
    constexpr int longestBytes = 200;
    static const QRegularExpression unfit(
        R"([<>:"/\\|?*\x00-\x1f]|^[. ]|[. ]$|^(con|prn|aux|nul|com\d|lpt\d)(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && name.toUtf8().size() <= longestBytes && !name.contains(unfit) &&
           !isPresetPath(name);
}

} // namespace

QStringList presetCategoryNames() {
    return {"hair", "look", "fur", "user"};
}

PresetList loadPresets() {
    PresetList list;
    for (const PresetFile& file : builtInPresets())
        list.presets.push_back(translated(file.preset));
    for (const QFileInfo& file : presetFilesIn(userPresetFolder())) {
        if (builtInNames().contains(file.completeBaseName())) {
            list.warnings.append(
                Text::tr("%1 has the name of a built-in preset. Rename it to use it.").arg(file.filePath()));
            continue;
        }
        try {
            list.presets.push_back(readUserPreset(file.filePath()));
        } catch (const Error& error) {
            list.warnings.append(error.message());
        }
    }
    return list;
}

bool isPresetPath(const QString& text) {
    return text.endsWith(".json", Qt::CaseInsensitive);
}

Preset findPreset(const QString& nameOrPath, const BaseFolder& folder) {
    if (isPresetPath(nameOrPath))
        return readUserPreset(folder.resolve(nameOrPath));
    for (const PresetFile& file : builtInPresets())
        if (file.preset.name == nameOrPath)
            return translated(file.preset);

    const QFileInfoList userFiles = presetFilesIn(userPresetFolder());
    const QStringList userNames = baseNames(userFiles);
    if (const qsizetype index = userNames.indexOf(nameOrPath); index >= 0)
        return readUserPreset(userFiles[index].filePath());
    throw Error(Text::tr("There is no preset \"%1\". %2")
                    .arg(nameOrPath, spellingHint(nameOrPath, builtInNames() + userNames)));
}

QString userPresetFolder() {
    const QString chosen = qEnvironmentVariable("COIF_PRESET_DIR");
    if (!chosen.isEmpty())
        return QDir(chosen).absolutePath();
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

QString userPresetFile(const QString& name) {
    if (builtInNames().contains(name, Qt::CaseInsensitive))
        throw Error(Text::tr("\"%1\" is a built-in preset. Choose another name.").arg(name));
    if (!isFitForFile(name))
        throw Error(
            Text::tr("\"%1\" cannot name a preset's file. Use a short name without < > : \" / \\ | ? * "
                     "and with no dot or space at either end.")
                .arg(name));
    return QDir(userPresetFolder()).filePath(name + ".json");
}

void writePreset(const QString& file, const GroomFields& fields, const QString& label) {
    Json root = presetFormat.header();
    if (!label.isEmpty())
        root["label"] = toJson(label);
    storeFields(fields, root, BaseFolder::ofFile(file));
    writeJsonFile(file, root);
}

} // namespace coif
