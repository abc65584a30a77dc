#include "core/io/disk/files.h"
#include "core/storage/project/project_file.h"
#include "tests/core/io/fixture_style.h"
#include "tests/support/commands.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

using namespace coif;

namespace {

/// Saved by that version of the format. It must never be edited or saved again.
QString fixture(int version = 1) {
    return test::sourceFile(QString("tests/core/io/fixtures/project_v%1.coif").arg(version));
}

Document withMeshAt(const QString& path) {
    return {.entities = {{.id = EntityId(1), .name = "Head", .mesh = MeshComponent{MeshFile{path}}}},
            .nextId = 2};
}

QString meshPath(const Document& document) {
    return std::get<MeshFile>(document.entities.at(0).mesh->source).path;
}

} // namespace

class ProjectFileTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void version1Opens() {
        const Document document = readProject(fixture());
        QCOMPARE(document.entities.size(), 3);
        QCOMPARE(document.environment.windSpeed, 6.5f);
        const Entity& head = *document.find("Tête");
        QVERIFY(head.parent == document.find("Rig")->id);
        QVERIFY(head.transform == (Transform{{0, 1.5f, 0.25f}, {10, 20, 30}, {-0.1f, 0.1f, 0.2f}}));
        const MeshFile file{.path = QFileInfo(fixture()).dir().filePath("meshes/my head.obj"),
                            .parts = {"skin", "ears"},
                            .upAxis = UpAxis::Z,
                            .restPose = RestPose::Saved,
                            .defaultBlendShapes = false,
                            .placeTextures = false,
                            .usesMaterials = false};
        QVERIFY(head.mesh->source == MeshSource(file));

        const GroomFields& scalp = head.grooms.at(0).fields;
        QCOMPARE(scalp.strands, 12345);
        QCOMPARE(scalp.colliders, (QStringList{"Torso"}));
        QVERIFY(scalp.maskChannel == MaskChannel::G && scalp.hasOwnCone());
        const GroomFields& brows = head.grooms.at(1).fields;
        QVERIFY(brows.capsSourceStrands() && !brows.hasOwnCone() && !brows.ponytailPosition);
        QCOMPARE(missingFileWarnings(document).size(), 2);
    }

    void version1LosesNothing() {
        const QTemporaryDir folder;
        const QString copy = folder.filePath("copy.coif");
        writeFileAtomically(copy, readFile(fixture()));
        writeProject(copy, readProject(copy));
        const Json saved = readJsonFile(copy).flatten();
        const Json original = readJsonFile(fixture()).flatten();
        for (const auto& item : original.items())
            if (item.key() != "/version")
                QVERIFY2(saved.contains(item.key()) && saved[item.key()] == item.value(), item.key().c_str());
    }

    void version5OpensWhole() {
        const Document document = readProject(fixture(5));
        const Groom& groom = document.find("Ball")->grooms.at(0);
        test::checkVersion5Groom(groom.fields, groom.paintAndSculpt);
        const Environment& environment = document.environment;
        QCOMPARE(environment.reference, QFileInfo(fixture()).dir().filePath("pictures/front.png"));
        QVERIFY(environment.referenceOpacity == 0.25f && environment.referenceHeight == 1.5f &&
                environment.referencePosition == vec3(1, 2, 3));
        const QDir beside = QFileInfo(fixture()).dir();
        const MeshComponent& mesh = *document.find("Character")->mesh;
        QVERIFY(mesh.source == MeshSource(MeshFile{.path = beside.filePath("morph.fbx"),
                                                   .usesMaterials = false,
                                                   .uvSet = "Fur",
                                                   .subdivision = 2,
                                                   .clipFiles = {beside.filePath("cliponly.fbx")}}));
        QCOMPARE(mesh.hiddenParts, QStringList{"Coat"});

        const QTemporaryDir folder;
        writeProject(folder.filePath("copy.coif"), document);
        QVERIFY(readProject(folder.filePath("copy.coif")) == document);
    }

    void aDamagedTieIsRefused() {
        const QTemporaryDir folder;
        for (const auto& [key, value, cause] :
             {std::tuple("style", Json("plait"), "ties[0].style"),
              std::tuple("divide", Json(0), "ties[0].divide"),
              std::tuple("points", parseJson("[[9000, 0, 0]]"), "near the head"),
              std::tuple("name", Json("Rows"), "already"), std::tuple("knot", Json(1), "ties[0].knot")}) {
            Json json = readJsonFile(fixture(5));
            json["entities"][0]["grooms"][0]["ties"][0][key] = value;
            writeJsonFile(folder.filePath("bad.coif"), json);
            COIF_REFUSED(readProject(folder.filePath("bad.coif")), cause);
        }
    }

    void onlyTheTiesOfOlderVersionsAreClassic() {
        const QTemporaryDir folder;
        for (const int version : {4, 5}) {
            for (const bool isTied : {false, true}) {
                Json json = readJsonFile(fixture(4));
                json["version"] = version;
                json["entities"][0]["grooms"][0]["fields"]["ponytail"] = isTied;
                writeJsonFile(folder.filePath("tied.coif"), json);
                QCOMPARE(readProject(folder.filePath("tied.coif")).entities[0].grooms[0].fields.classicTie,
                         isTied && version == 4);
            }
        }
    }

    void version4OpensWhole() {
        const Document document = readProject(fixture(4));
        const Groom& groom = document.find("Ball")->grooms.at(0);
        test::checkVersion4Groom(groom.fields, groom.paintAndSculpt);
        const MeshFile file{.path = QFileInfo(fixture()).dir().filePath("morph.fbx"),
                            .restPose = RestPose::Saved,
                            .blendShapes = {{"Tall", 0.25f}},
                            .defaultBlendShapes = false,
                            .placeTextures = false,
                            .usesMaterials = false};
        QVERIFY(document.find("Face")->mesh->source == MeshSource(file));

        const QTemporaryDir folder;
        writeProject(folder.filePath("copy.coif"), document);
        QVERIFY(readProject(folder.filePath("copy.coif")) == document);
    }

    void version3Opens() {
        const Document document = readProject(fixture(3));
        QVERIFY(document.timeline == (Timeline{0.35, false, 6}));
        QVERIFY(document.tracks == (Tracks{{"windSpeed", {{3, 7.5f}}}}));
        QVERIFY(document.find("Head")->clip == ClipChoice(TestMove::Nod));
        QVERIFY(document.find("Fox")->clip == ClipChoice(QString("Run")));
        const Entity& ball = *document.find("Ball");
        QVERIFY(ball.tracks == (Tracks{{"rotation", {{1.1, vec3(0, 720, 0)}}}}));
        QVERIFY(ball.grooms.at(0).tracks ==
                (Tracks{{"dye", {{0, Color{{1, 0, 0}}}, {2, Color{{0, 0, 1}}}}}}));
        QCOMPARE(ball.grooms[0].fields.wetness, 0.4f);

        const QTemporaryDir folder;
        writeProject(folder.filePath("copy.coif"), document);
        QVERIFY(readProject(folder.filePath("copy.coif")) == document);
    }

    void version2Opens() {
        const Document document = readProject(fixture(2));
        const std::vector<Groom>& grooms = document.find("Ball")->grooms;
        QVERIFY(grooms.size() == 2 && !grooms[0].linkedTo && grooms[1].linkedTo == grooms[0].id);
        test::checkFixtureStyle(grooms[0].paintAndSculpt);
        QVERIFY(grooms[0].paintAndSculpt.countedDensity != grooms[0].paintAndSculpt.map(MapKind::Density));

        const QTemporaryDir folder;
        writeProject(folder.filePath("copy.coif"), document);
        QVERIFY(readProject(folder.filePath("copy.coif")) == document);
    }

    void version2OpensWithItsLightAndLook() {
        const QString path = test::sourceFile("tests/core/io/fixtures/project_v2_lit.coif");
        const Document document = readProject(path);
        const Environment& environment = document.environment;
        QCOMPARE(environment.hdri, QFileInfo(path).dir().filePath("skies/early dawn.exr"));
        QCOMPARE(environment.hdriRotation, -75);
        const std::vector<Lamp> lamps{
            {LampType::Spot, {1, 2, 3}, {-1, -2, -2.5f}, {{1, 0.5f, 0.25f}}, 12, 0.2f, 35, 0.75f},
            {.position = {-0.5f, 0.25f, 1}, .intensity = 0.5f}};
        QVERIFY(environment.lamps == lamps);
        const std::vector<SavedCamera> cameras{{"Près", {0, 0.5f, 1}, {0, 0.25f, 0}, 20},
                                               {"Wide", {2, 1, 4}, {0, 0, 0}, 55}};
        QVERIFY(environment.cameras == cameras);

        const GroomFields& fields = document.find("Ball")->grooms.at(0).fields;
        QVERIFY(fields.grey == 0.25f && fields.colorFromSurface);
        QVERIFY(fields.shading == ShadingModel::Stylised && fields.gloss == 0.75f &&
                fields.highlight == 1.5f && fields.shift == -0.25f);
        QVERIFY(fields.lod == DetailChoice::Clusters && fields.cardsBelow == 120);
        QVERIFY(fields.lodFinest == DetailLevel::Clusters && fields.lodCoarsest == DetailLevel::Clusters);

        const QTemporaryDir folder;
        writeProject(folder.filePath("copy.coif"), document);
        QVERIFY(readProject(folder.filePath("copy.coif")) == document);
    }

    void aMissingSkyIsAWarning() {
        const QTemporaryDir folder;
        const Document document{.environment = {.hdri = folder.filePath("dawn.exr")}};
        QVERIFY(missingFileWarnings(document).join(' ').contains("dawn.exr"));
    }

    void aLeaderMustBeAGroomBesideIt() {
        const QTemporaryDir folder;
        Json json = readJsonFile(fixture(2));
        Json& linkedGroom = json["entities"][0]["grooms"][1];
        for (const Json& id : {Json(99), Json(linkedGroom["id"]), Json(json["entities"][0]["id"])}) {
            linkedGroom["leader"] = id;
            writeJsonFile(folder.filePath("bad.coif"), json);
            COIF_REFUSED(readProject(folder.filePath("bad.coif")), "leader");
        }
    }

    void aProjectMovesWithItsFiles() {
        const QTemporaryDir temporary;
        const QDir root(QDir(temporary.path()).canonicalPath());
        // A file may have the name of a built-in mesh.
        for (const QString mesh : {"scenes/bust", "scenes/~/a.obj", "meshes/tête 1.OBJ"}) {
            writeProject(root.filePath("old/scenes/a.coif"), withMeshAt(root.filePath("old/" + mesh)));
            writeFileAtomically(root.filePath("new/scenes/a.coif"),
                                readFile(root.filePath("old/scenes/a.coif")));
            QCOMPARE(meshPath(readProject(root.filePath("new/scenes/a.coif"))), root.filePath("new/" + mesh));
        }
    }

    void aLinkedFolderFindsTheSameFiles() {
#ifdef Q_OS_WIN
        QSKIP("This platform makes shortcuts with QFile::link, not links");
#endif
        const QTemporaryDir temporary;
        const QDir root(QDir(temporary.path()).canonicalPath());
        writeProject(root.filePath("show/shots/a.coif"), withMeshAt(root.filePath("show/head.obj")));
        QVERIFY(QFile::link(root.filePath("show/shots"), root.filePath("link")));
        QCOMPARE(meshPath(readProject(root.filePath("link/a.coif"))), root.filePath("show/head.obj"));
    }

    void aPathNamesAFileOrAFolder() {
        const QTemporaryDir folder;
        QCOMPARE(projectFileAt(folder.path()), folder.filePath("scene.coif"));
        QCOMPARE(projectFileAt(folder.filePath("new.v2")), folder.filePath("new.v2/scene.coif"));
        QCOMPARE(projectFileAt(folder.filePath("new.COIF")), folder.filePath("new.COIF"));
    }

    void windowsTextReadsTheSame() {
        const QTemporaryDir folder;
        writeFileAtomically(folder.filePath("a.coif"), readFile(fixture()));
        writeFileAtomically(folder.filePath("b.coif"),
                            "\xef\xbb\xbf" + readFile(fixture()).replace("\n", "\r\n"));
        QVERIFY(readProject(folder.filePath("a.coif")) == readProject(folder.filePath("b.coif")));
    }

    void damageIsRefused_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "/version" << "99" << "newer Coif";
        QTest::newRow("not ours") << "/format" << "\"coif-preset\"" << "coif-project";
        QTest::newRow("unknown key") << "/entities/0/lamp" << "1" << "entities[0].lamp";
        QTest::newRow("range") << "/entities/2/grooms/0/fields/melanin" << "7" << "grooms[0].fields.melanin";
        QTest::newRow("type") << "/entities" << "{}" << "entities must be a list";
        QTest::newRow("cycle") << "/entities/0/parent" << "3" << "cycle";
        QTest::newRow("orphan") << "/entities/0/parent" << "77" << "does not exist";
        QTest::newRow("same id") << "/entities/1/id" << "1" << "unique";
        QTest::newRow("same name") << "/entities/0/name" << "\"Torso\"" << "already";
        QTest::newRow("set by hand") << "/entities/2/grooms/1/setByHand/0" << "\"strand\"" << "\"strands\"?";
    }

    void damageIsRefused() {
        QFETCH(QString, place);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        Json json = readJsonFile(fixture());
        json[Json::json_pointer(place.toStdString())] = parseJson(value.toUtf8());
        const QTemporaryDir folder;
        writeJsonFile(folder.filePath("bad.coif"), json);
        COIF_REFUSED(readProject(folder.filePath("bad.coif")), cause);
        COIF_REFUSED(readProject(folder.filePath("bad.coif")), "bad.coif");
    }

    void aTruncatedFileIsRefused() {
        const QTemporaryDir folder;
        const QByteArray whole = readFile(fixture()).trimmed();
        for (qsizetype size = 0; size < whole.size(); size += 397) {
            writeFileAtomically(folder.filePath("cut.coif"), whole.first(size));
            COIF_REFUSED(readProject(folder.filePath("cut.coif")), "cut.coif. Invalid JSON");
        }
    }
};

const coif::test::Registration projectFileTest(coif::test::runHeadless<ProjectFileTest>);
#include "project_file_test.moc"
