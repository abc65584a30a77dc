#include "core/io/disk/files.h"
#include "tests/support/program.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

const QByteArray measuredScene = R"(
    entity_create {"name": "Ball", "mesh": "sphere", "scale": 0.2}
    groom_create {"entity": "Ball", "name": "Coat", "overrides": {"strands": 300, "segments": 4, "length": 0.05}}
)";

QByteArray small(const char* command, const QByteArray& members) {
    return QByteArray(command) + R"( {"width": 48, "height": 48, )" + members + "}\n";
}

} // namespace

class BudgetCommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRunHasShotsAndGrooms() {
        const Program coif;
        const Outcome outcome = coif.run(
            {"run", "-"},
            measuredScene +
                R"(groom_create {"entity": "Ball", "name": "Guard", "overrides": {"strands": 50, "segments": 6}})" +
                "\n" +
                small("fx_benchmark",
                      R"("frames": 1, "shots": ["close", "far"], "budgetMs": 1e9, "report": "out/r.json")"));
        COIF_EXITS(outcome, 0, "");
        Json reply = outcome.replies().back();
        QCOMPARE(text(reply["withinBudget"]), "true");
        QCOMPARE(reply["shots"].size(), 2u);
        QVERIFY(reply["shots"][0]["hairCoverage"] > reply["shots"][1]["hairCoverage"]);
        QCOMPARE(text(reply["shots"][0]["pointsDrawn"]), QString::number(300 * 5 + 50 * 7));
        QCOMPARE(text(reply["grooms"][1]["name"]), "Guard");
        QVERIFY(reply["grooms"][1]["gpuMs"].is_number());
        QCOMPARE(text(readJsonFile(coif.path("out/r.json"))["shots"]), text(reply["shots"]));
    }

    void overBudgetFailsWithItsFigures() {
        const Program coif;
        const Outcome outcome =
            coif.run({"run", "-", "--project", "p.coif"},
                     measuredScene +
                         small("fx_benchmark",
                               R"("frames": 1, "budgetMs": 1e-6, "budgetFor": "frame", "report": "r.csv")"));
        COIF_EXITS(outcome, 1, "line 4: fx_benchmark: Over budget");
        auto replies = outcome.replies();
        QCOMPARE(replies.size(), 3u);
        QCOMPARE(text(replies[2]["ok"]), "false");
        QCOMPARE(text(replies[2]["withinBudget"]), "false");
        QVERIFY(replies[2]["frameMs"]["median"] > 0 && replies[2]["error"].is_string());
        QCOMPARE(readFile(coif.path("r.csv")).count('\n'), 2);
        QVERIFY(!QFileInfo::exists(coif.path("p.coif")));
    }

    void cardsAreMeasuredBesideStrands() {
        const Program coif;
        const Outcome outcome = coif.run(
            {"run", "-"}, measuredScene + small("fx_benchmark", R"("frames": 1, "cardTriangles": 200)"));
        COIF_EXITS(outcome, 0, "");
        QVERIFY(outcome.replies().back()["cardsMs"].is_number());
    }

    void aModifiersCostIsReported() {
        const Program coif;
        const Outcome outcome = coif.run(
            {"run", "-"},
            measuredScene + R"(modifier_add {"entity": "Ball", "type": "noise", "name": "Sway"})" + '\n' +
                small("fx_benchmark", R"("frames": 1, "perModifier": true, "report": "r.csv")"));
        COIF_EXITS(outcome, 0, "");
        const Json modifier = outcome.replies().back()["grooms"][0]["modifiers"].at(0);
        QVERIFY(modifier["name"] == "Sway" && modifier["gpuMs"].is_number());
        QVERIFY(readFile(coif.path("r.csv")).contains("gpuMs.Ball/Coat/Sway"));
    }

    void aFitThatChangesNothingIsNoStep() {
        const Program coif;
        const Outcome outcome =
            coif.run({"run", "-"}, measuredScene + small("fx_fit_budget", R"("frames": 1, "budgetMs": 1e9)") +
                                       "undo\ngroom_list");
        COIF_EXITS(outcome, 0, "");
        QCOMPARE(text(outcome.replies().at(2)["changes"]), "[]");
        QCOMPARE(text(outcome.replies().at(4)["grooms"]), "[]");
        COIF_EXITS(
            coif.run({"run", "-"},
                     measuredScene +
                         small("fx_fit_budget",
                               R"("frames": 1, "budgetMs": 0, "budgetFor": "frame", "keep": ["lod"])")),
            1, "No setting meets a budget of 0 ms");
    }

    void draggingSlidersLeavesTheProject() {
        const Outcome outcome = Program().run(
            {"run", "-"},
            measuredScene +
                small("fx_sliders", R"("entity": "Ball", "fields": ["length", "clumps"], "steps": 2)") +
                "groom_info");
        COIF_EXITS(outcome, 0, "");
        Json times = outcome.replies().at(2)["wallMs"];
        QCOMPARE(times.size(), 2u);
        QVERIFY(times["length"]["growing"] > 0 && times["length"]["growing"] < times["length"]["median"]);
        QCOMPARE(text(outcome.replies().at(3)["grooms"][0]["fields"]["length"]), "0.05");
    }

    void aModifiersSlidersAreDragged() {
        const QByteArray scene =
            measuredScene + R"(modifier_add {"entity": "Ball", "type": "noise", "name": "Rough"})" + '\n';
        const QByteArray rough = R"("entity": "Ball", "modifier": "Rough", "steps": 1)";
        const Outcome outcome = Program().run(
            {"run", "-"}, scene + "groom_info\n" + small("fx_sliders", rough) +
                              small("fx_sliders", rough + R"(, "fields": "seed")") + "groom_info");
        COIF_EXITS(outcome, 0, "");
        const auto replies = outcome.replies();
        const Json stack = replies.at(3)["grooms"][0]["modifiers"];
        const Json times = replies.at(4)["wallMs"];
        std::size_t numbers = 0;
        for (const auto& field : stack.at(0).at("fields").items()) {
            numbers += field.value().is_number();
            QCOMPARE(times.contains(field.key()), field.value().is_number());
        }
        QVERIFY(numbers > 2 && times.size() == numbers && times["seed"]["median"] > 0);
        QCOMPARE(replies.at(5)["wallMs"].size(), 1u);
        QVERIFY(replies.at(6)["grooms"][0]["modifiers"] == stack);

        COIF_EXITS(
            Program().run({"run", "-"}, scene + R"(fx_sliders {"entity": "Ball", "modifier": "Ruogh"})"), 1,
            "Did you mean \"Rough\"");
        COIF_EXITS(
            Program().run({"run", "-"}, scene + small("fx_sliders", rough + R"(, "fields": "strands")")), 1,
            "no slider \"strands\"");
    }

    void refusalsNameTheCause() {
        Program coif;
        const QStringList noDevice{"run", "-", "--device", "Imaginary 9000"};
        COIF_EXITS(coif.run(noDevice, R"(fx_benchmark {"report": "a.txt"})"), 1, ".json or .csv");
        COIF_EXITS(coif.run(noDevice, R"(fx_benchmark {"budgetMs": -1})"), 1, "budgetMs");
        COIF_EXITS(coif.run(noDevice, R"(fx_fit_budget {"budgetMs": 2})"), 1, "no visible hair");
        COIF_EXITS(coif.run(noDevice, measuredScene + R"(fx_sliders {"entity": "Ball", "fields": "lenght"})"),
                   1, "length");

        coif.environment.insert("COIF_TIMESTAMPS", "none");
        const Outcome outcome =
            coif.run({"run", "-"}, measuredScene + small("fx_benchmark", R"("frames": 1)"));
        COIF_EXITS(outcome, 1, "no GPU timestamps");
        QVERIFY(!outcome.output.contains("frameMs"));
    }
};

const Registration budgetCommandsTest(runHeadless<BudgetCommandsTest>);
#include "budget_commands_test.moc"
