#include "core/base/spelling.h"
#include "core/io/disk/files.h"
#include "core/io/json/file_format.h"
#include "core/storage/project/field_json.h"
#include "core/storage/project/presets.h"
#include "tests/core/io/fixture_style.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <QDirListing>
#include <QTemporaryDir>

using namespace coif;

class PresetFileTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

private Q_SLOTS:
    void init() { qputenv("COIF_PRESET_DIR", m_folder.emplace().path().toUtf8()); }

    void everyShippedFileIsListed() {
        const PresetList list = loadPresets();
        QStringList shipped;
        for (const auto& file :
             QDirListing(test::sourceFile("presets"), {"*.json"}, QDirListing::IteratorFlag::Recursive)) {
            if (!file.fileInfo().dir().dirName().startsWith("version"))
                shipped.append(file.completeBaseName());
        }
        QStringList listed = namesOf(list.presets);
        shipped.sort();
        listed.sort();
        QCOMPARE(listed, shipped);
        QCOMPARE(listed.removeDuplicates(), 0);
        QVERIFY(std::ranges::is_sorted(list.presets, {}, &Preset::category));
        for (const Preset& preset : list.presets) {
            QVERIFY(preset.category != PresetCategory::User && !preset.description.isEmpty());
            QVERIFY(preset.fields.setByHand.empty());
        }
    }

    /// Version 1 of the format saved the fixture. It must never be edited or saved again.
    void version1OpensWhole() {
        const QString fixture = test::sourceFile("tests/core/io/fixtures/preset_v1.json");
        const Preset preset = findPreset(fixture);
        QCOMPARE(preset.label, "Crème brûlée");
        QCOMPARE(preset.fields.curlRadius, 0.011f);

        const Json original = readJsonFile(fixture);
        Json stored;
        storeFields(preset.fields, stored, {});
        QCOMPARE(test::text(stored["setByHand"]), test::text(original["setByHand"]));
        for (const auto& field : original["fields"].items())
            QCOMPARE(test::text(stored["fields"][field.key()]), test::text(field.value()));
    }

    void version5OpensWhole() {
        const Preset preset = findPreset(test::sourceFile("tests/core/io/fixtures/preset_v5.json"));
        test::checkVersion5Groom(preset.fields, preset.paintAndSculpt);

        writePreset(userPresetFile("copy"), InputFiles::none(), preset);
        const Preset copy = findPreset("copy");
        QVERIFY(copy.fields == preset.fields && copy.paintAndSculpt == preset.paintAndSculpt);
    }

    void version4OpensWhole() {
        const Preset preset = findPreset(test::sourceFile("tests/core/io/fixtures/preset_v4.json"));
        test::checkVersion4Groom(preset.fields, preset.paintAndSculpt);

        writePreset(userPresetFile("copy"), InputFiles::none(), preset);
        const Preset copy = findPreset("copy");
        QVERIFY(copy.fields == preset.fields && copy.paintAndSculpt == preset.paintAndSculpt);
    }

    void version3OpensWhole() {
        const GroomFields fields =
            findPreset(test::sourceFile("tests/core/io/fixtures/preset_v3.json")).fields;
        QVERIFY(fields.friction == 0.7f && fields.selfCollision == 0.2f);
        QVERIFY(fields.hold == 0.3f && fields.wetness == 0.4f);
    }

    /// Version 2 saved this one, and the same holds.
    void version2OpensWhole() {
        const Preset preset = findPreset(test::sourceFile("tests/core/io/fixtures/preset_v2.json"));
        test::checkFixtureStyle(preset.paintAndSculpt);
        QCOMPARE(preset.linkedGrooms.size(), 1);
        QVERIFY(preset.linkedGrooms[0].name == "Guard" && preset.linkedGrooms[0].fields.strands == 100);

        writePreset(userPresetFile("copy"), InputFiles::none(), preset);
        const Preset copy = findPreset("copy");
        QVERIFY(copy.fields == preset.fields && copy.paintAndSculpt == preset.paintAndSculpt);
        QVERIFY(copy.linkedGrooms.at(0).fields == preset.linkedGrooms[0].fields &&
                copy.linkedGrooms[0].paintAndSculpt == preset.linkedGrooms[0].paintAndSculpt);
    }

    void aBaseGivesItsWorkAndGroomsUnlessReplaced() {
        const QString file = m_folder->filePath("derived.json");
        for (const Preset& base : loadPresets().presets) {
            Json json{{"format", "coif-preset"},
                      {"version", 5},
                      {"base", toJson(base.name)},
                      {"fields", Json::object()}};
            writeJsonFile(file, json);
            QVERIFY(findPreset(file).paintAndSculpt == base.paintAndSculpt);
            QCOMPARE(findPreset(file).linkedGrooms.size(), base.linkedGrooms.size());

            const Json further{{"name", "More"}, {"base", toJson(base.name)}, {"fields", Json::object()}};
            json["handwork"] = nullptr;
            json["grooms"] = Json::array({further});
            writeJsonFile(file, json);
            const Preset derived = findPreset(file);
            QVERIFY(derived.paintAndSculpt.isEmpty() && derived.linkedGrooms.size() == 1);
            QVERIFY(derived.linkedGrooms[0].fields == base.fields &&
                    derived.linkedGrooms[0].paintAndSculpt == base.paintAndSculpt);

            json["grooms"].push_back(further);
            writeJsonFile(file, json);
            COIF_REFUSED(findPreset(file), "grooms[1].name");
        }
    }

    void aBaseGivesTheOtherFields() {
        writeFileAtomically(
            m_folder->filePath("Mine.JSON"),
            R"({"format": "coif-preset", "version": 1, "base": "fur_short", "fields": {"seed": 9}})");
        GroomFields expected = presetOfVersion3("fur_short")->fields;
        expected.seed = 9;
        QVERIFY(findPreset("Mine").fields == expected);
    }

    void oneBadFileDoesNotHideTheRest() {
        writePreset(userPresetFile("good"), InputFiles::none(), {.fields = {.length = 0.7f}});
        writeFileAtomically(m_folder->filePath("broken.json"), "{");
        writePreset(m_folder->filePath("hair_wavy.json"), InputFiles::none(), {});
        const PresetList list = loadPresets();
        QCOMPARE(list.presets.back().label, "good");
        QCOMPARE(list.presets.back().fields.length, 0.7f);
        QCOMPARE(list.warnings.size(), 2);
        QVERIFY(list.warnings[0].contains("broken.json") && list.warnings[1].contains("built-in"));
        COIF_REFUSED(findPreset("broken"), "Invalid JSON");
        COIF_REFUSED(findPreset("goood"), "\"good\"?");
    }

    void aUsersPresetWinsOverANewerBuiltIn() {
        writePreset(userPresetFile("layered"), InputFiles::none(), {.fields = {.length = 0.7f}});
        QCOMPARE(findPreset("layered").fields.length, 0.7f);
        const PresetList list = loadPresets();
        QCOMPARE(std::ranges::count(list.presets, QString("layered"), &Preset::name), 1);
        QVERIFY(list.warnings.filter("layered").isEmpty());
        QVERIFY(QFile::remove(userPresetFile("layered")));
        QVERIFY(findPreset("layered").category != PresetCategory::User);
    }

    void namesMustSuitEveryPlatform() {
        QCOMPARE(userPresetFile("Crème 2.0"), m_folder->filePath("Crème 2.0.json"));
        COIF_REFUSED(userPresetFile("Hair_Wavy"), "built-in");
        for (const QString name :
             {"", "../up", "a/b", "a\\b", "what?", "NUL", "com1.x", ".hidden", "end ", "a.json"})
            COIF_REFUSED(userPresetFile(name), "cannot name");
    }

    void migrationsRunFromTheFilesVersion() {
        const FileFormat format{"sample",
                                {[](Json& file) { file["n"] = file["n"].get<int>() + 1; },
                                 [](Json& file) { file["n"] = file["n"].get<int>() * 10; }}};
        const auto read = [&](int version) {
            writeJsonFile(m_folder->filePath("sample"),
                          {{"format", "sample"}, {"version", version}, {"n", 1}});
            int n = 0;
            format.read(m_folder->filePath("sample"), [&](const JsonValue& file) { n = file["n"].toInt(); });
            return n;
        };
        QCOMPARE(read(1), 20);
        QCOMPARE(read(2), 10);
        QCOMPARE(read(3), 1);
        COIF_REFUSED(read(4), "up to version 3");
    }
};

const coif::test::Registration presetFileTest(coif::test::runHeadless<PresetFileTest>);
#include "preset_file_test.moc"
