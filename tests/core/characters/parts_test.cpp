#include "core/groom/grown/root_colors.h"
#include "core/groom/grown/skin_look.h"
#include "tests/core/characters/posing.h"
#include "tests/support/character.h"
#include "tests/support/registration.h"

#include <set>

using namespace coif;
using namespace coif::test;

class PartsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Four level squares in a row along X, the nth from x = 2n to 2n + 1.
    QString writeCreature() const {
        written(m_folder.filePath("creature.mtl"),
                "newmtl red\nKd 1 0 0\nnorm bumps.png\nnewmtl blue\nKd 0 0 1\n"
                "newmtl Jacket_MAT\nKd 0 1 0\n");
        paintTexture(m_folder.filePath("bumps.png"), Qt::blue);
        QString obj = "mtllib creature.mtl\nvt 0 0\nvt 0 1\nvt 1 1\nvt 1 0\n";
        int x = 0;
        for (const auto& [part, material] :
             {std::pair("body", "red"), {"leftEye", "red"}, {"tail", "blue"}, {"mesh3", "Jacket_MAT"}}) {
            obj += QString("o %1\nusemtl %2\nv %3 0 0\nv %3 0 1\nv %4 0 1\nv %4 0 0\nf -4/1 -3/2 -2/3 -1/4\n")
                       .arg(part, material)
                       .arg(x)
                       .arg(x + 1);
            x += 2;
        }
        return written(m_folder.filePath("creature.obj"), obj.toUtf8());
    }

    static std::set<int> squaresWithHair(Groomed& groomed) {
        std::set<int> squares;
        for (const vec3 root : strandRoots(groomed.strands()))
            squares.insert(int(root.x / 2));
        return squares;
    }

private Q_SLOTS:
    void namesSayWhatAPartIs() {
        for (const char* name :
             {"eyebrow", "Eye_Brow", "eyelid", "body", "head_without_eyes", "thorn", "chat"})
            QVERIFY2(kindOfPart(name, {}) == PartKind::Skin, name);
        for (const char* name : {"L_eye_geo", "body_eyeLeft", "upperTeeth", "Tongue", "claws2", "T-Shirt"})
            QVERIFY2(kindOfPart(name, "skin") != PartKind::Skin, name);
    }

    void eyesAndClothesStartBareAndAGroomChoosesItsParts() {
        Groomed groomed(meshOption(writeCreature()), R"("strands": 400, "length": 0.02)");
        QCOMPARE(squaresWithHair(groomed), std::set({0, 2}));
        groomed.set(R"("parts": ["tail", "Jacket_MAT"])");
        QCOMPARE(squaresWithHair(groomed), std::set({2, 3}));
        groomed.set(R"("parts": [], "skinOnly": false)");
        QCOMPARE(squaresWithHair(groomed), std::set({0, 1, 2, 3}));
    }

    void aHiddenPartKeepsItsHairAndIsSaved() {
        Groomed groomed(meshOption(writeCreature()) + R"(, "hiddenParts": ["tail"])", R"("strands": 400)");
        QCOMPARE(squaresWithHair(groomed), std::set({0, 2}));
        groomed.session.save(m_folder.filePath("hidden.coif"));
        Session again;
        again.open(m_folder.filePath("hidden.coif"));
        QCOMPARE(again.document().entities.at(0).mesh->hiddenParts, QStringList{"tail"});
        COIF_REFUSED(run(again, "entity_update",
                         R"({"entity": "A", "components": {"mesh": {"hiddenParts": ["tial"]}}})"),
                     "tail");
    }

    void materialsColourTheirPartsAndTheFurOnThem() {
        Groomed groomed(meshOption(writeCreature()), R"("strands": 400, "colorFromSurface": true)");
        const std::vector<uint32_t> colors = rootColors(groomed.grown(), {});
        QCOMPARE(std::set(colors.begin(), colors.end()), std::set({0xff0000ffu, 0xffff0000u}));
        const PlacedMesh placed = groomed.scene()->meshes.at(0);
        QVERIFY(lookOf(placed, placed.mesh->parts.at(3)).color.rgb == vec3(0, 1, 0));
        QCOMPARE(placed.mesh->parts.at(0).normalMap.pixelColor(0, 0), QColor(Qt::blue));
    }

    void skinWithNoColourTakesItsFurs() {
        Groomed groomed(ball, R"("strands": 300, "colorsSkin": true, "melanin": 0, "dye": [0, 0, 1])");
        const auto skin = [&] {
            const PlacedMesh placed = groomed.scene()->meshes.at(0);
            return lookOf(placed, placed.mesh->parts.at(0)).color.rgb;
        };
        QVERIFY(skin().b > 0.1f && skin().r == 0);
        groomed.set(R"("maskAngle": 30)");
        QCOMPARE_GT(skin().r, skin().b);
    }

    void aBarePartDoesNotTakeTheFursColour() {
        const QString path = written(m_folder.filePath("prop.obj"),
                                     "v 0 0 0\nv 0 0 1\nv 1 0 0\nv 0 1 0\nv 0 1 0.1\nv 0.1 1 0\n"
                                     "o body\nf 1 2 3\no stick\nf 4 5 6\n");
        Groomed groomed(meshOption(path),
                        R"("strands": 300, "colorsSkin": true, "dye": [0, 0, 1], "parts": ["body"])");
        const PlacedMesh placed = groomed.scene()->meshes.at(0);
        QCOMPARE(lookOf(placed, placed.mesh->parts.at(0)).color.rgb.r, 0.0f);
        QCOMPARE_GT(lookOf(placed, placed.mesh->parts.at(1)).color.rgb.r, 0.3f);
    }

    void aFileOfClipsAloneSaysHowToUseIt() {
        COIF_REFUSED(importMesh({sourceFile("tests/core/io/fixtures/cliponly.fbx")}, {}), "clipFiles");
    }

    void aClipInAFileOfItsOwnPlaysAsItDoesInTheCharacters() {
        const QString character = meshOption(sourceFile("tests/core/saved_work/grooms/posed.fbx"));
        const QString clips =
            R"(, "clipFiles": [)" + inQuotes(sourceFile("tests/core/io/fixtures/cliponly.fbx")) + "]";
        Session session;
        run(session, "entity_create", "{" + character + clips + "}");
        const Json list = run(session, "scene_info")["entities"][0]["clips"];
        QCOMPARE(list.size(), 2u);
        const auto at = [&](int clip, double share) {
            return meshAt(session, share * list[0]["seconds"].get<double>(), text(list[clip]["name"]))
                .positions;
        };
        const float travel = gapBetween(at(0, 0), at(0, 0.5));
        QCOMPARE_GT(travel, 0);
        for (const double share : {0.0, 0.3, 0.5, 1.0})
            QCOMPARE_LT(gapBetween(at(0, share), at(1, share)), 1e-4f * travel);

        COIF_REFUSED(run(session, "entity_create",
                         "{" + meshOption(arm::write(m_folder.filePath("arm.gltf"))) + clips + "}"),
                     "another skeleton");
        COIF_REFUSED(run(session, "entity_create", "{" + meshOption(writeCreature()) + clips + "}"),
                     "no skeleton");
    }
};

const Registration partsTest(runHeadless<PartsTest>);
#include "parts_test.moc"
