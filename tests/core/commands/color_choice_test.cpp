#include "core/groom/animation/moment.h"
#include "core/groom/evaluate/strand_colors.h"
#include "core/groom/grown/root_colors.h"
#include "core/io/disk/files.h"
#include "core/model/fields/color_fields.h"
#include "core/storage/project/presets.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QTemporaryDir>

#include <functional>

using namespace coif;
using namespace coif::test;

/// Which colour a groom shows: a preset's, the artist's or its strand file's.
class ColorChoiceTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static std::vector<Groom> groomsOf(Groomed& groomed) {
        return groomed.session.document().find("A")->grooms;
    }
    static void wear(Groomed& groomed, const QString& preset, const QString& color = "preset") {
        edit(groomed.session, "preset_apply",
             R"({"entity": "A", "preset": )" + inQuotes(preset) + R"(, "color": )" + inQuotes(color) + "}");
    }
    static BulkVector<vec3> colorsOf(Groomed& groomed) {
        return pointColors(groomed.grown(), groomed.strands(), std::nullopt);
    }
    /// Exports hair whose colour differs between strands and along them, and returns its colours.
    BulkVector<vec3> exportColored(const QString& name) {
        Groomed groomed(
            flatGround,
            R"("strands": 200, "segments": 5, "melanin": 0.3, "rootColor": [0.2, 0.05, 0.02], "tipColor": [0.2, 0.5, 1], "colorVariation": 0.5, "grey": 0.2)");
        onGroom(groomed, "groom_export", R"("path": )" + inQuotes(m_folder.filePath(name)));
        return colorsOf(groomed);
    }
    QString sourceMember(const QString& name) const {
        return R"("source": )" + inQuotes(m_folder.filePath(name));
    }

private Q_SLOTS:
    void aColourChangesNothingElse() {
        Groomed groomed(flatGround, R"("strands": 300)", "double_coat");
        stroke(groomed, "map_paint", {{0, 0.1f, 0}}, R"("groom": "Groom", "map": "length", "value": 2)");
        const std::vector<Groom> before = groomsOf(groomed);
        const auto geometry = groomed.grown().geometry;
        for (const Preset& preset : loadPresets().presets) {
            if (preset.section != PresetSection::Colors)
                continue;
            wear(groomed, preset.name, "only");
            const std::vector<Groom> after = groomsOf(groomed);
            QCOMPARE(after.size(), 2u);
            for (std::size_t i = 0; i < after.size(); ++i) {
                const GroomFields& fields = after[i].fields;
                QVERIFY(fields.melanin == preset.fields.melanin && fields.dye == preset.fields.dye &&
                        fields.tipColor == preset.fields.tipColor &&
                        fields.roughness == preset.fields.roughness);
                QVERIFY(fields.length == before[i].fields.length &&
                        fields.density == before[i].fields.density);
                QVERIFY(after[i].preset == "double_coat" &&
                        after[i].paintAndSculpt == before[i].paintAndSculpt);
            }
            QVERIFY(groomed.grown().geometry == geometry);
        }
    }

    void looksStayWholeInScriptsAndPlainColoursDoNot() {
        Groomed groomed(flatGround, "", "hair_short");
        wear(groomed, "chestnut");
        edit(groomed.session, "groom_update",
             R"({"entity": "A", "preset": "white", "fields": {"grey": 0.5}})");
        QCOMPARE(groomsOf(groomed)[0].fields.length, 0.035f);
        QVERIFY(groomsOf(groomed)[0].fields.melanin < 0.05f && groomsOf(groomed)[0].fields.grey == 0.5f);
        wear(groomed, "copper");
        QCOMPARE(groomsOf(groomed)[0].fields.length, 0.38f);
        for (const QString name : {"copper", "glossy_black", "blond_dark_roots", "pastel_pink"})
            QVERIFY(findPreset(name).category == PresetCategory::Look &&
                    findPreset(name).section == PresetSection::Colors);
        for (const QString name : {"tight_coils", "beach_waves", "bob"})
            QVERIFY(findPreset(name).section == PresetSection::Styles);
    }

    void aStyleKeepsOnlyAColourThatWasChosen() {
        Groomed groomed(flatGround, "", "hair_wavy");
        const auto melanin = [&] { return groomsOf(groomed)[0].fields.melanin; };
        wear(groomed, "hair_curly", "keep");
        QCOMPARE(melanin(), findPreset("hair_curly").fields.melanin);
        groomed.set(R"("melanin": 0.123)");
        wear(groomed, "hair_short", "keep");
        QCOMPARE(melanin(), 0.123f);
        for (const QString color : {"only", "preset"}) {
            wear(groomed, "copper", color);
            wear(groomed, "hair_curly", "keep");
            wear(groomed, "hair_short", "keep");
            QCOMPARE(melanin(), findPreset("copper").fields.melanin);
            QCOMPARE(groomsOf(groomed)[0].fields.length, 0.035f);
        }
        wear(groomed, "hair_wavy");
        QCOMPARE(melanin(), findPreset("hair_wavy").fields.melanin);
    }

    void theArtistsModifiersAreKeptOrReported() {
        Groomed groomed(flatGround, R"("strands": 50)", "hair_short");
        onGroom(groomed, "modifier_add", R"("type": "noise", "name": "Mine")");
        onGroom(groomed, "modifier_add", R"("type": "color", "name": "Streaks")");
        const auto count = [&](const QString& name) {
            const std::vector<Groom> grooms = groomsOf(groomed);
            return std::ranges::count(grooms[0].fields.modifiers, name, &Modifier::name);
        };
        edit(groomed.session, "groom_update", R"({"entity": "A", "preset": "hair_curly", "keepWork": true})");
        QVERIFY(count("Mine") == 1 && count("Streaks") == 1 && count("Shades 2") == 0);
        const QString reply = text(edit(groomed.session, "preset_apply",
                                        R"({"entity": "A", "preset": "hair_short", "color": "keep"})"));
        QVERIFY(count("Mine") == 0 && count("Streaks") == 1);
        QVERIFY(reply.contains("Mine") && !reply.contains("Streaks"));
    }

    void copiedColourModifiersFitTheStack() {
        GroomFields from;
        from.modifiers.emplace_back(modifierType("color"), "Taken");
        from.modifiers.emplace_back(modifierType("color"), "Masked").set("mask", QString("patch"));
        GroomFields to;
        to.modifiers.emplace_back(modifierType("noise"), "Taken");
        copyColor(from, to);
        QCOMPARE(to.modifiers.size(), 2u);
        QCOMPARE(to.modifiers[1].name, "Taken 2");
        to.modifiers.clear();
        for (std::size_t i = 0; i < mostModifiers; ++i)
            to.modifiers.emplace_back(modifierType("noise"), QString::number(i));
        copyColor(from, to);
        QCOMPARE(to.modifiers.size(), mostModifiers);
    }

    void anExportComesBackInItsColours() {
        for (const QString name : {"a.hair", "a.abc"}) {
            const BulkVector<vec3> exported = exportColored(name);
            Groomed imported(flatGround, sourceMember(name));
            const BulkVector<vec3> shown = colorsOf(imported);
            QCOMPARE(shown.size(), exported.size());
            for (std::size_t i = 0; i < shown.size(); ++i)
                COIF_NEAR(glm::distance(shown[i], exported[i]), 0, 0.001);
        }
    }

    void aChosenColourShowsInPlaceOfTheFiles() {
        exportColored("b.hair");
        Groomed groomed(flatGround, sourceMember("b.hair"));
        const BulkVector<vec3> ofFile = colorsOf(groomed);
        groomed.set(R"("roughness": 0.5)");
        wear(groomed, "hair_short", "keep");
        QVERIFY(colorsOf(groomed) == ofFile);
        const std::vector<std::function<void()>> choices{[&] { groomed.set(R"("melanin": 0.9)"); },
                                                         [&] { wear(groomed, "black"); },
                                                         [&] { wear(groomed, "copper"); }};
        for (const auto& choose : choices) {
            choose();
            QVERIFY(colorsOf(groomed) != ofFile);
            groomed.set(R"("colorFromFile": true)");
            // A preset's colour modifiers stay in the stack, where they act on a file's colours too.
            for (const Modifier& modifier : std::vector(groomsOf(groomed)[0].fields.modifiers))
                onGroom(groomed, "modifier_delete", R"("modifier": )" + inQuotes(modifier.name));
            QVERIFY(colorsOf(groomed) == ofFile);
        }
        onGroom(groomed, "key_set", R"("groom": "Groom", "field": "melanin", "value": 0.2)");
        QVERIFY(!keyedAt(groomed.session.document(), 0).find("A")->grooms[0].fields.colorFromFile);
    }

    void aColourChosenBeforeTheFileStillShows() {
        exportColored("d.hair");
        Groomed byHand(flatGround, R"("strands": 50, "melanin": 0.9)");
        Groomed byPreset(flatGround, R"("strands": 50)", "hair_short");
        Groomed plain(flatGround, R"("strands": 50)");
        for (Groomed* groomed : {&byHand, &byPreset, &plain}) {
            groomed->set(sourceMember("d.hair"));
            QCOMPARE(showsFileColors(groomed->grown()), groomed == &plain);
        }
    }

    void anOldProjectKeepsItsOwnColour() {
        Session session;
        session.open(sourceFile("tests/core/saved_work/grooms/file_strands.coif"));
        QVERIFY(!session.document().entities.at(0).grooms.at(0).fields.colorFromFile);
    }

    void damagedColoursDoNotRefuseTheStrands() {
        exportColored("c.hair");
        QByteArray bytes = readFile(m_folder.filePath("c.hair"));
        written(m_folder.filePath("c.hair"), bytes.replace(bytes.size() - 4, 4, QByteArray(4, char(0xff))));
        const GrownGroom grown = Groomed(flatGround, sourceMember("c.hair")).grown();
        QVERIFY(grown.strandCount() == 200 && !showsFileColors(grown));
        QVERIFY(grown.warnings.join(' ').contains("not finite"));
    }
};

const Registration colorChoiceTest(runHeadless<ColorChoiceTest>);
#include "color_choice_test.moc"
