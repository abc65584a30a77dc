#include "tests/core/characters/posing.h"
#include "tests/support/alembic_sheet.h"
#include "tests/support/registration.h"

#include <QRandomGenerator>

using namespace coif;
using namespace coif::test;

class AlembicMeshTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    static std::vector<vec3> sheetPoints(float frame) {
        std::vector<vec3> points;
        for (int row = 0; row <= 8; ++row) {
            for (int column = 0; column <= 8; ++column)
                points.push_back(AlembicSheet::pointAt(vec2(column, row) / 8.0f, frame));
        }
        return points;
    }

private Q_SLOTS:
    void aCachePlaysItsFramesInAnyOrder() {
        Session session;
        run(session, "entity_create",
            "{" + meshOption(AlembicSheet().write(m_folder.filePath("Tête 1.ABC"))) + "}");
        const Json clip = run(session, "scene_info")["entities"][0]["clips"].at(0);
        QCOMPARE(clip["fps"].get<double>(), 25);
        QCOMPARE(clip["firstFrame"].get<double>(), 1001);
        QRandomGenerator random(1);
        for (int look = 0; look < 20; ++look) {
            const int frame = random.bounded(11);
            const auto share = float(look % 2 * random.generateDouble());
            std::vector<vec3> expected = sheetPoints(float(frame));
            std::ranges::transform(expected, sheetPoints(float(frame + 1)), expected.begin(),
                                   [&](vec3 from, vec3 to) { return glm::mix(from, to, share); });
            const Mesh mesh = meshAt(session, (frame + double(share)) / 25);
            QCOMPARE_LT(gapBetween(mesh.positions, expected), 1e-6f);
            QVERIFY(std::ranges::all_of(mesh.normals, [](vec3 normal) { return normal.y > 0.8f; }));
        }
    }

    void rootsStayOnACache_data() {
        QTest::addColumn<bool>("isSmooth");
        QTest::newRow("polygons") << false;
        QTest::newRow("subdivision surface") << true;
    }

    void rootsStayOnACache() {
        QFETCH(bool, isSmooth);
        const QString path = AlembicSheet{.isSubdivisionSurface = isSmooth}.write(
            m_folder.filePath(isSmooth ? "b.abc" : "a.abc"));
        Groomed groomed(meshOption(path), R"("strands": 2000, "length": 0.03, "clumps": 30)");
        for (const double seconds : {0.1, 0.44}) {
            const Mesh mesh = meshAt(groomed.session, seconds);
            QCOMPARE(mesh.triangles.size(), isSmooth ? 128u * 16 : 128u);
            COIF_NEAR(mesh.bounds.min.x, 0.02 * 25 * seconds, 1e-5);
            const Strands hair = evaluateInPose(momentOf(groomed.session).grooms.at(0), {}, Progress());
            QCOMPARE_LT(furthestFrom(mesh, strandRoots(hair)), 1e-4f);
        }
    }

    void aChangeOfTopologyIsRefusedWithItsFrame() {
        const QString path = AlembicSheet{.tornAt = 7}.write(m_folder.filePath("torn.abc"));
        COIF_REFUSED(importMesh({path}, {}), "changes at frame 1008,");
    }

    void anInstanceIsACopyThatMovesWithItsSource() {
        std::vector<vec3> expected = sheetPoints(5);
        for (const vec3 point : sheetPoints(5))
            expected.push_back(point + vec3(0, 1, 0));
        for (const char* source : {"/sheet", "/sheet/sheetShape"}) {
            Session session;
            run(session, "entity_create",
                "{" + meshOption(AlembicSheet{.instanced = source}.write(m_folder.filePath("two.abc"))) +
                    "}");
            const Mesh mesh = meshAt(session, 5 / 25.0);
            QCOMPARE(mesh.triangles.size(), 2u * 128);
            QCOMPARE_LT(gapBetween(mesh.positions, expected), 1e-6f);
        }
    }

    void anInstanceOfItselfOrOfNothingIsRefused() {
        const auto read = [&](const char* source) {
            importMesh({AlembicSheet{.instanced = source}.write(m_folder.filePath("bad.abc"))}, {});
        };
        COIF_REFUSED(read("/copy/instance"), "cycle");
        COIF_REFUSED(read("/copy"), "instances make more than");
        COIF_REFUSED(read("/shete"), "/shete");
    }

    void aFileThatIsCutShortIsRefused() {
        const QByteArray whole = AlembicSheet().bytes();
        for (qsizetype size = 0; size < whole.size(); size += 997)
            COIF_REFUSED(importMesh({written(m_folder.filePath("cut.abc"), whole.first(size))}, {}),
                         "cut.abc");
    }

    void aUvSetIsChosenByName() {
        const QString path = AlembicSheet().write(m_folder.filePath("uvs.abc"));
        for (const auto& [name, scale] : {std::pair("", 1.0f), std::pair("half", 0.5f)}) {
            const Mesh mesh = importMesh({.path = path, .uvSet = name}, {}).mesh;
            for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
                const vec2 place(mesh.positions[i].x, mesh.positions[i].z);
                QVERIFY(mesh.uvs[i] == scale * place && mesh.uvsOfTextures()[i] == place);
            }
        }
        COIF_REFUSED(importMesh({.path = path, .uvSet = "hlaf"}, {}), "half");
    }

    void aFaceSetIsAPartOfItsOwn() {
        Groomed groomed(meshOption(AlembicSheet().write(m_folder.filePath("parts.abc"))),
                        R"("strands": 500)");
        const auto depthOf = [](vec3 root) { return root.z; };
        QCOMPARE_GE(std::ranges::min(strandRoots(groomed.strands()), {}, depthOf).z, 0.125f);
        groomed.set(R"("parts": ["collar"])");
        QCOMPARE_LE(std::ranges::max(strandRoots(groomed.strands()), {}, depthOf).z, 0.125f);
    }

    /// The counts are abcecho's, and the bounds those of the points as the Alembic library places them.
    void otherProgramsFilesAgreeWithAlembicsOwnReader() {
        struct Case {
            QString name;
            std::size_t triangles;
            double seconds;
            Bounds bounds;
        };
        for (const Case& expected :
             {Case{"animatedCube", 12, 3 / 24.0, {{-0.16666667f, -0.5f, -0.5f}, {0.83333333f, 1, 0.5f}}},
              Case{"rotatingCube", 12, 13 / 24.0, {{-0.5f, -0.5f, -0.5f}, {0.5f, 0.5f, 0.5f}}},
              Case{"sphereWithShadingGroups", 760, 0, {vec3(-1), vec3(1)}},
              Case{"subdPlane", 2, 0, {{-0.5f, 0, -0.5f}, {0.5f, 0, 0.5f}}}}) {
            const QString path = dataFile("alembic_meshes/" + expected.name + ".abc");
            COIF_REQUIRE_DATA(path);
            Session session;
            run(session, "entity_create", "{" + meshOption(path) + R"(, "subdivision": 0})");
            const Mesh mesh = expected.seconds > 0 ? meshAt(session, expected.seconds)
                                                   : *momentOf(session).meshes.at(0).mesh;
            QCOMPARE(mesh.triangles.size(), expected.triangles);
            QCOMPARE_LT(glm::distance(mesh.bounds.min, expected.bounds.min), 1e-6f);
            QCOMPARE_LT(glm::distance(mesh.bounds.max, expected.bounds.max), 1e-6f);
        }
    }
};

const Registration alembicMeshTest(runHeadless<AlembicMeshTest>);
#include "alembic_mesh_test.moc"
