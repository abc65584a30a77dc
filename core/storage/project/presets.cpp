#include "core/storage/project/presets.h"

#include "core/base/error.h"
#include "core/base/lazy.h"
#include "core/base/spelling.h"
#include "core/io/json/file_format.h"
#include "core/storage/project/field_json.h"
#include "core/storage/project/migrations.h"
#include "core/storage/project/paint_and_sculpt_json.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <tuple>

namespace coif {

namespace {

/// To change the format, append a migration here and keep a fixture of the old version in the tests.
const FileFormat presetFormat{
    .name = "coif-preset",
    .migrations = {FileFormat::keysAdded, FileFormat::keysAdded, migrations::presetFromVersion3}};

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

const PresetFile& builtInPreset(qsizetype index);

const Preset* baseOf(const JsonValue& object) {
    const auto base = object.find("base");
    return base ? &builtInPreset(base->toChoice(builtInNames())).preset : nullptr;
}

PresetGroom readPresetGroom(const JsonValue& object, const BaseFolder& folder, MemoryAllowance& allowance) {
    PresetGroom groom;
    if (const Preset* base = baseOf(object)) {
        groom.fields = base->fields;
        groom.paintAndSculpt = base->paintAndSculpt;
    }
    restoreFields(object, groom.fields, folder);
    if (const auto paintAndSculpt = object.find("handwork"))
        groom.paintAndSculpt = readPaintAndSculpt(*paintAndSculpt, allowance);
    return groom;
}

std::vector<PresetGroom> readLinkedGrooms(const JsonValue& list, const BaseFolder& folder,
                                          MemoryAllowance& allowance) {
    std::vector<PresetGroom> linkedGrooms;
    for (const JsonValue& object : list.items()) {
        object.allowKeys({"name", "base", "fields", "setByHand", "modifiers", "handwork"});
        const QString name = object["name"].toText();
        if (name.trimmed().isEmpty() || namesOf(linkedGrooms).contains(name))
            object["name"].refuse(Text::tr("a name that no other groom of the preset has"));
        linkedGrooms.push_back(readPresetGroom(object, folder, allowance));
        linkedGrooms.back().name = name;
    }
    return linkedGrooms;
}

void storeGroom(const GroomFields& fields, const PaintAndSculpt& paintAndSculpt, Json& object,
                const BaseFolder& folder) {
    storeFields(fields, object, folder);
    if (!paintAndSculpt.isEmpty())
        object["handwork"] = toJson(paintAndSculpt);
}

PresetFile readPresetFile(const QString& path) {
    PresetFile result;
    Preset& preset = result.preset;
    preset.name = QFileInfo(path).completeBaseName();
    presetFormat.read(path, [&](const JsonValue& root) {
        root.allowKeys({"format", "version", "label", "description", "category", "order", "base", "fields",
                        "setByHand", "modifiers", "handwork", "grooms"});
        preset.label = root.find("label") ? root["label"].toText() : preset.name;
        preset.description = root.textOrEmpty("description");
        if (const auto category = root.find("category"))
            preset.category = PresetCategory(category->toChoice(presetCategoryNames()));
        if (const auto order = root.find("order"))
            result.order = order->toInt();

        const BaseFolder folder = BaseFolder::ofStoredPaths(path);
        MemoryAllowance allowance;
        PresetGroom first = readPresetGroom(root, folder, allowance);
        preset.fields = std::move(first.fields);
        preset.paintAndSculpt = std::move(first.paintAndSculpt);
        if (const auto grooms = root.find("grooms"))
            preset.linkedGrooms = readLinkedGrooms(*grooms, folder, allowance);
        else if (const Preset* base = baseOf(root))
            preset.linkedGrooms = base->linkedGrooms;
    });
    return result;
}

Preset readUserPreset(const QString& path) {
    Preset preset = readPresetFile(path).preset;
    preset.category = PresetCategory::User;
    return preset;
}

/// Untranslated. Each is read once, when it is first wanted, so that using one does not unpack them all.
const PresetFile& builtInPreset(qsizetype index) {
    static const std::vector<Lazy<PresetFile>> files(std::size_t(builtInNames().size()));
    return files[std::size_t(index)].get([&] { return readPresetFile(builtInFile(builtInNames()[index])); });
}

std::vector<const PresetFile*> builtInPresetsInOrder() {
    std::vector<const PresetFile*> files;
    files.reserve(std::size_t(builtInNames().size()));
    for (qsizetype i = 0; i < builtInNames().size(); ++i)
        files.push_back(&builtInPreset(i));
    std::ranges::stable_sort(
        files, {}, [](const PresetFile* file) { return std::tuple(file->preset.category, file->order); });
    return files;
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
    return {"hair", "look", "face", "fur", "user"};
}

PresetList loadPresets() {
    PresetList list;
    for (const PresetFile* file : builtInPresetsInOrder())
        list.presets.push_back(translated(file->preset));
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
    if (const qsizetype index = builtInNames().indexOf(nameOrPath); index >= 0)
        return translated(builtInPreset(index).preset);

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

void writePreset(const QString& file, const InputFiles& inputs, const Preset& preset) {
    const BaseFolder folder = BaseFolder::ofStoredPaths(file);
    Json root = presetFormat.header();
    if (!preset.label.isEmpty())
        root["label"] = toJson(preset.label);
    storeGroom(preset.fields, preset.paintAndSculpt, root, folder);
    for (const PresetGroom& linkedGroom : preset.linkedGrooms) {
        Json object{{"name", toJson(linkedGroom.name)}};
        storeGroom(linkedGroom.fields, linkedGroom.paintAndSculpt, object, folder);
        root["grooms"].push_back(std::move(object));
    }
    writeJsonFile(file, inputs, root);
}

} // namespace coif
