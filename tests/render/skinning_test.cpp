#include "core/groom/grown/deformation.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/surface/surface.h"
#include "tests/render/drawing.h"
#include "tests/support/alembic_sheet.h"
#include "tests/support/arm.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

class SkinningTest : public QObject, Drawing {
    Q_OBJECT

public:
    explicit SkinningTest(const Gpu& gpu) : Drawing(gpu) {}

private:
    void simulate(double seconds, double fps) {
        for (long frame = std::lround(seconds * fps); frame > 0; --frame) {
            Recorder recorder(m_device);
            m_renderer->simulate(recorder, 1 / fps);
            recorder.finish();
        }
    }

    GrownScene moment() const { return sceneAt(m_renderer->scene(), m_renderer->playhead()); }

    /// Every strand, in the order that they are drawn in.
    std::vector<vec4> drawnPoints() {
        Recorder recorder(m_device);
        m_renderer->draw(recorder,
                         {.camera = front, .pictureSize = {16, 16}, .sample = 0, .shadowAtlas = {64}});
        recorder.finish();
        m_renderer->tiles().takeOverflow();
        return m_renderer->drawnPoints();
    }

    /// How many times a closed mesh encloses a point: the solid angle of its triangles, over a sphere's.
    static float windingAbout(const Mesh& mesh, vec3 point) {
        float halfAngles = 0;
        for (const uvec3 corners : mesh.triangles) {
            const vec3 a = glm::normalize(mesh.positions[corners.x] - point),
                       b = glm::normalize(mesh.positions[corners.y] - point),
                       c = glm::normalize(mesh.positions[corners.z] - point);
            halfAngles += std::atan2(glm::dot(a, glm::cross(b, c)),
                                     1 + glm::dot(a, b) + glm::dot(b, c) + glm::dot(c, a));
        }
        return halfAngles / (2 * pi);
    }

    QString armEntity() const {
        return R"("mesh": )" + inQuotes(arm::write(m_folder.filePath("arm.gltf"), 20));
    }

private Q_SLOTS:
    void init() { m_renderer = std::make_unique<Renderer>(m_device); }

    void rootsStayOnTheSkin_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<double>("scale");
        QTest::addColumn<QString>("clip");
        QTest::addColumn<bool>("simulates");
        const QString own = arm::write(m_folder.filePath("own.gltf"));
        QTest::newRow("blend shape") << own << 1.0 << "Swell" << false;
        QTest::newRow("spin") << own << -1.5 << "Spin" << true;
        QTest::newRow("cache") << AlembicSheet().write(m_folder.filePath("shot.abc")) << 1.0 << "shot"
                               << true;
        QTest::newRow("fox") << dataFile("rigged/Fox/Fox.gltf") << 0.01 << "Run" << true;
        QTest::newRow("man") << dataFile("rigged/CesiumMan/CesiumMan.gltf") << 1.0 << "Clip" << false;
    }

    void rootsStayOnTheSkin() {
        QFETCH(QString, file);
        QFETCH(double, scale);
        QFETCH(QString, clip);
        QFETCH(bool, simulates);
        COIF_REQUIRE_DATA(file);
        Groomed groomed(
            QString(R"("mesh": %1, "scale": %2)").arg(inQuotes(file)).arg(scale),
            QString(R"("strands": 3000, "guides": 100, "segments": 4, "length": 0.03, "clumps": 50,
                                   "simulate": %1)")
                .arg(simulates ? "true" : "false"));
        run(groomed.session, "timeline_update", R"({"clip": )" + inQuotes(clip) + "}");
        m_renderer->setScene(groomed.scene());
        const std::vector<vec4> first = drawnPoints();
        float furthest = 0;
        float travelled = 0;
        constexpr int looks = 6;
        for (int look = 1; look <= looks; ++look) {
            m_renderer->seek(timelineLength(m_renderer->scene()) * look / looks - 0.05);
            simulate(0.05, 60);
            const std::vector<vec4> points = drawnPoints();
            QCOMPARE(points.size(), 15000);
            std::vector<vec3> roots;
            for (std::size_t i = 0; i < points.size(); i += 5) {
                roots.emplace_back(points[i]);
                travelled = std::max(travelled, glm::distance(roots.back(), vec3(first[i])));
            }
            const PlacedMesh placed = moment().meshes.at(0);
            furthest = std::max(
                furthest, furthestFrom(transformed(deformed(*placed.deformation), placed.toWorld), roots));
        }
        qInfo("%g mm", 1e3 * furthest);
        QCOMPARE_LT(furthest, 1e-4f);
        QCOMPARE_GT(travelled, 0.1f);
    }

    void furStaysOutOfTheBodyWhereALegFolds_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<QString>("overrides");
        QTest::newRow("a coat") << "fox_coat" << R"("strands": 3000)";
        QTest::newRow("simulated") << "fur_long" << R"("strands": 3000, "length": 0.04, "simulate": true)";
    }

    void furStaysOutOfTheBodyWhereALegFolds() {
        QFETCH(QString, preset);
        QFETCH(QString, overrides);
        const QString fox = dataFile("rigged/Fox/Fox.gltf");
        COIF_REQUIRE_DATA(fox);
        Groomed groomed(R"("scale": 0.007, "mesh": )" + inQuotes(fox), overrides, preset);
        if (groomed.session.document().entities[0].grooms.size() > 1)
            run(groomed.session, "groom_clear", R"({"entity": "A", "groom": "Guard hairs"})");
        run(groomed.session, "timeline_update", R"({"clip": "Run"})");
        m_renderer->setScene(groomed.scene());
        for (int look = 0; look < 6; ++look) {
            simulate(0.15, 60);
            const std::vector<vec4> points = drawnPoints();
            const PlacedMesh placed = moment().meshes.at(0);
            const Mesh skin = transformed(deformed(*placed.deformation), placed.toWorld);
            const TriangleTree tree(skin.positions, skin.triangles);
            const std::size_t each = points.size() / 3000;
            int sunk = 0;
            for (std::size_t first = 0; first < points.size(); first += each) {
                const vec3 root(points[first]), tip(points[first + each - 1]);
                const uvec3 under = skin.triangles[tree.closest(root).value_or(TrianglePoint()).triangle];
                // Skinning may put the root itself deeper in the body than the strand is long.
                const bool isRootBuried =
                    windingAbout(skin, root + 2e-4f * glm::normalize(areaVector(skin, under))) > 0.5f;
                sunk += !isRootBuried && !tree.closest(tip, 0.001f) && windingAbout(skin, tip) > 0.5f;
            }
            QCOMPARE_LT(sunk, 30);
        }
    }

    void theGpuDrawsWhatTheCpuExportsAndReturnsToRest() {
        Groomed groomed(armEntity(),
                        R"("strands": 500, "segments": 6, "length": 0.02, "gravity": 0, "clumps": 30,
                                        "directionBlend": 0, "curlRadius": 0.001, "curlFrequency": 40)");
        for (const bool isFromFile : {false, true}) {
            if (isFromFile) {
                writeStrands(m_folder.filePath("own.hair"), groomed.strands(), Progress());
                groomed.set(R"("source": )" + inQuotes(m_folder.filePath("own.hair")));
            }
            m_renderer->setScene(groomed.scene());
            const std::vector<vec4> atRest = drawnPoints();
            run(groomed.session, "timeline_update", R"({"clip": "Spin"})");
            m_renderer->setScene(groomed.scene());
            m_renderer->seek(0.3);
            simulate(0.2, 60);
            const std::vector<vec4> gpu = drawnPoints();
            const GrownGroom grown = moment().grooms.at(0);
            const Strands cpu = evaluateInPose(grown, m_renderer->pose(), Progress());
            QCOMPARE(gpu.size(), cpu.points.size());
            // Each lifts strands out of the skin by a distance grid of its own.
            double sum = 0;
            for (std::size_t i = 0; i < gpu.size(); ++i)
                sum += glm::distance(vec3(gpu[i]),
                                     cpu.points[grown.geometry->binding->drawOrder[i / 7] * 7 + i % 7]);
            QCOMPARE_LT(sum / double(gpu.size()), 1e-4);

            run(groomed.session, "timeline_update", R"({"clip": null})");
            m_renderer->setScene(groomed.scene());
            m_renderer->setPose({});
            QVERIFY(drawnPoints() == atRest);
        }
    }

    void aClipMovesHairAlikeAtAnyFrameRate() {
        Groomed groomed(ball,
                        R"("strands": 64, "guides": 64, "segments": 12, "length": 0.25, "maskAngle": 100)");
        run(groomed.session, "timeline_update", R"({"clip": "shake"})");
        std::vector<Strands> ends;
        for (const double fps : {60, 30, 144}) {
            init();
            m_renderer->setScene(groomed.scene());
            simulate(1, fps);
            COIF_NEAR(m_renderer->playhead(), 1, 1e-6);
            ends.push_back(evaluateInPose(moment().grooms.at(0), m_renderer->pose(), Progress()));
        }
        ends.push_back(evaluateInPose(moment().grooms.at(0), {}, Progress()));
        const auto apart = [&](std::size_t other) {
            float furthest = 0;
            for (std::size_t i = 0; i < ends[0].points.size(); ++i)
                furthest = std::max(furthest, glm::distance(ends[0].points[i], ends[other].points[i]));
            return furthest;
        };
        QCOMPARE_LT(std::max(apart(1), apart(2)), 0.02f * 0.25f);
        QCOMPARE_GT(apart(3), 0.02f);
    }
};

const Registration skinningTest(runOnGpu<SkinningTest>);
#include "skinning_test.moc"
