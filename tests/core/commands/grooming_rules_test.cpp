#include "core/storage/project/presets.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QImage>
#include <QTemporaryDir>

#include <algorithm>

using namespace coif;
using namespace coif::test;

class GroomingRulesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Session> m_session;

    /// Runs a command on the entity A, and grows nothing. `members` are JSON members, without their braces.
    Json send(const QString& command, const QString& members) {
        return edit(*m_session, command, R"({"entity": "A", )" + members + "}");
    }
    QString wear(const QString& preset, const QString& more = {}) {
        return text(send("preset_apply", R"("preset": )" + inQuotes(preset) + more)["groom"]);
    }
    void start(const QString& entity) {
        edit(m_session.emplace(), "entity_create", R"({"name": "A", )" + entity + "}");
    }
    std::vector<Groom> grooms() const { return m_session->document().find("A")->grooms; }
    QString worn() const {
        QStringList all;
        for (const Groom& groom : grooms())
            all.append(groom.name + '=' + groom.preset);
        return all.join(", ");
    }
    GrownGroom lastGrown() {
        const Document document = m_session->document();
        const Entity& entity = *document.find("A");
        return m_session->grower().groom(document, entity, entity.grooms.back(), Progress());
    }

private Q_SLOTS:
    void facePresetsAndHairstylesKeepToTheirOwnGrooms() {
        start(R"("mesh": "bust")");
        QCOMPARE(wear("beard"), "beard");
        send("map_fill", R"("map": "length", "value": 0.5)");
        const PaintAndSculpt painted = grooms()[0].paintAndSculpt;
        QCOMPARE(wear("bob", R"(, "keepWork": true)"), "Groom");
        QVERIFY(!painted.isEmpty() && grooms()[0].paintAndSculpt == painted);
        QVERIFY(grooms()[1].paintAndSculpt.isEmpty());
        QVERIFY(grooms()[1].fields.modifiers == findPreset("bob").fields.modifiers);
        QCOMPARE(wear("eyebrows", R"(, "name": "Groom")"), "Groom 2");
        QCOMPARE(wear("eyebrows", R"(, "groom": "beard")"), "Groom 2");
        QCOMPARE(wear("hair_short", R"(, "groom": "Groom 2")"), "Groom");
        QCOMPARE(worn(), "beard=beard, Groom=hair_short, Groom 2=eyebrows");
        COIF_REFUSED(wear("bob", R"(, "groom": "Tail")"), "no groom");

        start(R"("scale": 1)");
        COIF_REFUSED(wear("bob"), "no mesh");
        QVERIFY(grooms().empty());
    }

    void aLinkedGroomStandsForTheOneThatBroughtIt() {
        start(ball);
        wear("double_coat");
        QCOMPARE(wear("fur_long", R"(, "groom": "Guard hairs")"), "Groom");
        QCOMPARE(worn(), "Groom=fur_long");
    }

    void aGroomKeepsItsStrandFile() {
        start(ball);
        send("groom_create", R"("overrides": {"source": "few.hair", "importScale": 0.01})");
        const GroomFields before = grooms()[0].fields;
        wear("double_coat");
        QCOMPARE(worn(), "Groom=double_coat");
        const GroomFields after = grooms()[0].fields;
        QVERIFY(after.source == before.source && after.importScale == 0.01f &&
                after.setByHand == before.setByHand);
        QCOMPARE(after.melanin, findPreset("double_coat").fields.melanin);
    }

    void furTakesTheMarkingsOfATexturedMesh() {
        QImage hide(2, 2, QImage::Format_RGB32);
        hide.fill(Qt::red);
        QVERIFY(hide.save(m_folder.filePath("hide.png")));
        written(m_folder.filePath("hide.mtl"), "newmtl Hide\nmap_Kd hide.png\n");
        start(meshMember(m_folder.filePath("hide.obj"), "mtllib hide.mtl\nusemtl Hide\nv 0 0 0\nv 0 0 1\nv 1 "
                                                        "0 1\nvt 0 0\nvt 0 1\nvt 1 1\nf 1/1 2/2 3/3\n"));
        const auto marked = [&] {
            return std::ranges::count_if(grooms(),
                                         [](const Groom& groom) { return groom.fields.colorFromSurface; });
        };
        wear("double_coat");
        QCOMPARE(marked(), 2);
        wear("hair_short");
        QCOMPARE(marked(), 0);
        send("groom_update", R"("preset": "fur_short")");
        QCOMPARE(marked(), 0);
        send("entity_update", R"("components": {"mesh": {"color": [0, 0, 1]}})");
        wear("fur_short");
        QCOMPARE(marked(), 0);
    }

    void aScalpGroomLeavesTheFaceClear() {
        start(R"("mesh": "bust")");
        const auto pointsBeforeTheFace = [&](const QString& area) {
            send("groom_create", R"("overrides": {"strands": 2000}, "area": )" + inQuotes(area));
            const GrownGroom groom = lastGrown();
            const Head& head = *groom.geometry->surface->head();
            // From the chin to the eyes, and as wide as the eyes are apart.
            return std::ranges::count_if(evaluateAtRest(groom, Progress()).points, [&](vec3 point) {
                const vec3 place = (point - head.centre) / head.radii;
                return std::abs(place.x) < 0.45f && place.y < -0.2f && place.y > -1.4f && place.z > 0.7f;
            });
        };
        QCOMPARE_GT(pointsBeforeTheFace("mesh"), 200);
        QCOMPARE(pointsBeforeTheFace("scalp"), 0);

        start(ball);
        send("groom_create", R"("area": "scalp")");
        QVERIFY(grooms()[0].fields == GroomFields());
        COIF_REFUSED(send("groom_create", R"("area": "scalp", "preset": "bob")"), "area");
    }

    void aGroomToPaintHasAHundredRootsASquareCentimetre() {
        start(R"("mesh": "plane", "scale": 0.3)");
        send("groom_create", R"("name": "Hair", "overrides": {"melanin": 0.9, "redness": 0.7})");
        send("groom_create",
             R"("name": "Brows", "area": "painted", "colorFrom": "Hair", "overrides": {"redness": 0.1})");
        const GroomFields fields = grooms()[1].fields;
        QVERIFY(fields.melanin == 0.9f && fields.redness == 0.1f && fields.length == 0.012f);
        QCOMPARE(lastGrown().strandCount(), 0u);
        send("map_paint", R"("groom": "Brows", "points": [[0, 0, 0]], "radius": 0.04, "falloff": 0)");
        // A hard brush also covers the pieces at its rim.
        const Strands inside = rootedNear(evaluateAtRest(lastGrown(), Progress()), vec3(0), 0.04f);
        COIF_NEAR(double(inside.count()), 100 * pi * 4 * 4, 150);
    }
};

const Registration groomingRulesTest(runHeadless<GroomingRulesTest>);
#include "grooming_rules_test.moc"
