#include "core/storage/project/presets.h"

#include "core/base/error.h"
#include "core/base/lazy.h"
#include "core/base/spelling.h"
#include "core/io/json/file_format.h"
#include "core/storage/project/coat_json.h"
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
const FileFormat presetFormat{.name = "coif-preset",
                              .migrations = {FileFormat::keysAdded, FileFormat::keysAdded,
                                             migrations::presetFromVersion3, migrations::presetFromVersion4}};

/// The build extracts the built-in presets' words under this context.
constexpr const char* textContext = "coif::Preset";

constexpr const char* colorsFolder = ":/presets/colours";
constexpr const char* version3Folder = ":/presets/version3";
constexpr const char* version4Folder = ":/presets/version4";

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

PresetFile readPresetFile(const QString& path);

/// Presets that are compiled into the program, untranslated. Each is read once, when it is first wanted, so
/// that using one does not unpack them all.
class PresetLibrary {
public:
    explicit PresetLibrary(const QFileInfoList& files)
        : m_names(baseNames(files)), m_presets(std::size_t(files.size())) {
        for (const QFileInfo& file : files)
            m_paths.append(file.filePath());
    }

    const QStringList& names() const { return m_names; }
    const PresetFile& at(qsizetype index) const {
        return m_presets[std::size_t(index)].get([&] { return readPresetFile(m_paths[index]); });
    }

private:
    QStringList m_names;
    QStringList m_paths;
    std::vector<Lazy<PresetFile>> m_presets;
};

const PresetLibrary& builtInPresets() {
    static const PresetLibrary library([] {
        QFileInfoList files = presetFilesIn(":/presets");
        for (const QFileInfo& folder :
             QDir(":/presets").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name)) {
            if (folder.filePath() != version3Folder && folder.filePath() != version4Folder)
                files += presetFilesIn(folder.filePath());
        }
        return files;
    }());
    return library;
}

const QStringList& builtInNames() {
    return builtInPresets().names();
}

const PresetLibrary& version3Presets() {
    static const PresetLibrary library(presetFilesIn(version3Folder));
    return library;
}

/// The names that a user's preset cannot have. A user may have had a preset of any other built-in name before
/// that was built in, so there the user's file wins.
const QStringList& reservedNames() {
    return version3Presets().names();
}

/// `version` is that of the file which names the base.
const Preset* baseOf(const JsonValue& object, int version) {
    const auto base = object.find("base");
    if (!base)
        return nullptr;
    const Preset* old = version <= 3 ? presetOfVersion3(base->toText()) : nullptr;
    // That folder has only those that have changed since.
    static const PresetLibrary version4(presetFilesIn(version4Folder));
    if (const qsizetype index = version4.names().indexOf(base->toText()); version == 4 && index >= 0)
        old = &version4.at(index).preset;
    return old ? old : &builtInPresets().at(base->toChoice(builtInNames())).preset;
}

PresetSection sectionOf(PresetCategory category, const QString& path) {
    switch (category) {
    case PresetCategory::Hair:
    case PresetCategory::Color:
    case PresetCategory::Look:
        return QFileInfo(path).path() == colorsFolder ? PresetSection::Colors : PresetSection::Styles;
    case PresetCategory::Face:
        return PresetSection::Face;
    case PresetCategory::Fur:
        return PresetSection::Fur;
    case PresetCategory::User:
        break;
    }
    return PresetSection::User;
}

PresetGroom readPresetGroom(const JsonValue& object, int version, const BaseFolder& folder,
                            MemoryAllowance& allowance) {
    PresetGroom groom;
    if (const Preset* base = baseOf(object, version)) {
        groom.fields = base->fields;
        groom.paintAndSculpt = base->paintAndSculpt;
        groom.coat = version >= 5 ? base->coat : std::nullopt;
    }
    if (const auto coat = object.find("coat"))
        groom.coat = readCoatRecipe(*coat, groom.coat.value_or(CoatRecipe()));
    restoreFields(object, groom.fields, folder);
    if (const auto paintAndSculpt = object.find("handwork"))
        groom.paintAndSculpt = readPaintAndSculpt(*paintAndSculpt, allowance);
    return groom;
}

std::vector<PresetGroom> readLinkedGrooms(const JsonValue& list, int version, const BaseFolder& folder,
                                          MemoryAllowance& allowance) {
    std::vector<PresetGroom> linkedGrooms;
    for (const JsonValue& object : list.items()) {
        object.allowKeys({"name", "base", "fields", "setByHand", "modifiers", "ties", "handwork", "coat"});
        const QString name = object["name"].toText();
        if (name.trimmed().isEmpty() || namesOf(linkedGrooms).contains(name))
            object["name"].refuse(Text::tr("a name that no other groom of the preset has"));
        linkedGrooms.push_back(readPresetGroom(object, version, folder, allowance));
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
                        "setByHand", "modifiers", "ties", "handwork", "coat", "grooms"});
        preset.label = root.find("label") ? root["label"].toText() : preset.name;
        preset.description = root.textOrEmpty("description");
        if (const auto category = root.find("category"))
            preset.category = PresetCategory(category->toChoice(presetCategoryNames()));
        preset.section = sectionOf(preset.category, path);
        if (const auto order = root.find("order"))
            result.order = order->toInt();

        const BaseFolder folder = BaseFolder::ofStoredPaths(path);
        const int version = root["version"].toInt(); // As it was saved: migrations leave it.
        MemoryAllowance allowance;
        PresetGroom first = readPresetGroom(root, version, folder, allowance);
        preset.fields = std::move(first.fields);
        preset.coat = first.coat;
        preset.paintAndSculpt = std::move(first.paintAndSculpt);
        if (const auto grooms = root.find("grooms"))
            preset.linkedGrooms = readLinkedGrooms(*grooms, version, folder, allowance);
        else if (const Preset* base = baseOf(root, version))
            preset.linkedGrooms = base->linkedGrooms;
    });
    return result;
}

Preset readUserPreset(const QString& path) {
    Preset preset = readPresetFile(path).preset;
    preset.category = PresetCategory::User;
    preset.section = PresetSection::User;
    return preset;
}

std::vector<const PresetFile*> builtInPresetsInOrder() {
    std::vector<const PresetFile*> files;
    files.reserve(std::size_t(builtInNames().size()));
    for (qsizetype i = 0; i < builtInNames().size(); ++i)
        files.push_back(&builtInPresets().at(i));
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
    return {"hair", "color", "look", "face", "fur", "user"};
}

PresetList loadPresets() {
    PresetList list;
    const QFileInfoList userFiles = presetFilesIn(userPresetFolder());
    const QStringList userNames = baseNames(userFiles);
    for (const PresetFile* file : builtInPresetsInOrder()) {
        if (reservedNames().contains(file->preset.name) || !userNames.contains(file->preset.name))
            list.presets.push_back(translated(file->preset));
    }
    for (const QFileInfo& file : userFiles) {
        if (reservedNames().contains(file.completeBaseName())) {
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

    const QFileInfoList userFiles = presetFilesIn(userPresetFolder());
    const QStringList userNames = baseNames(userFiles);
    if (const qsizetype index = userNames.indexOf(nameOrPath);
        index >= 0 && !reservedNames().contains(nameOrPath))
        return readUserPreset(userFiles[index].filePath());
    if (const qsizetype index = builtInNames().indexOf(nameOrPath); index >= 0)
        return translated(builtInPresets().at(index).preset);
    throw Error(Text::tr("There is no preset \"%1\". %2")
                    .arg(nameOrPath, spellingHint(nameOrPath, builtInNames() + userNames)));
}

const Preset* presetOfVersion3(const QString& name) {
    const PresetLibrary& library = version3Presets();
    const qsizetype index = library.names().indexOf(name);
    return index >= 0 ? &library.at(index).preset : nullptr;
}

QString userPresetFolder() {
    const QString chosen = qEnvironmentVariable("COIF_PRESET_DIR");
    if (!chosen.isEmpty())
        return QDir(chosen).absolutePath();
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/presets";
}

QString userPresetFile(const QString& name) {
    if (reservedNames().contains(name, Qt::CaseInsensitive))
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
