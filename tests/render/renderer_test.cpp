#include "core/groom/grown/geometry.h"
#include "core/io/strand_files.h"
#include "render/governor.h"
#include "tests/render/drawing.h"
#include "tests/support/random_stack.h"
#include "tests/support/registration.h"
#include "tests/support/strokes.h"

#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

class RendererTest : public QObject, Drawing {
    Q_OBJECT

public:
    explicit RendererTest(const Gpu& gpu) : Drawing(gpu) {}

private:
    void comparePoints(Groomed& groomed, const Camera& camera) {
        draw(groomed, {camera, {16, 16}});
        const GrownGroom grown = groomed.grown();
        const Strands cpu = evaluateInPose(grown, m_renderer->pose(), Progress());
        const std::vector<vec4> gpu = m_renderer->drawnPoints();
        // A progressive render may divide each segment, which leaves the exported points among its own.
        const std::size_t each = cpu.points.size() / cpu.count();
        const std::size_t drawnEach = gpu.size() / cpu.count();
        const std::size_t pieces = (drawnEach - 1) / (each - 1);
        QCOMPARE(gpu.size(), cpu.count() * ((each - 1) * pieces + 1));
        // The file in this test has widths of its own, which are drawn as they are.
        const float widening = grown.fields.showsSource() ? 1 : grown.fields.density;
        for (std::size_t i = 0; i < cpu.points.size(); ++i) {
            const vec4 drawn = gpu[i / each * drawnEach + i % each * pieces];
            const std::size_t same = grown.geometry->binding->drawOrder[i / each] * each + i % each;
            QCOMPARE_LT(glm::distance(vec3(drawn), cpu.points[same]), 5e-5f);
            COIF_NEAR(drawn.w * 1000 / widening, cpu.widthsMm[same], 1e-3);
        }
    }

    void compareWithCpu(Groomed& groomed) {
        m_renderer->setScene(groomed.scene());
        m_renderer->setPose({});
        comparePoints(groomed, front);
        edit(groomed.session, "environment_update", R"({"windSpeed": 8})");
        m_renderer->setScene(groomed.scene());
        for (int frame = 0; frame < 5; ++frame) {
            Recorder recorder(m_device);
            m_renderer->simulate(recorder, 0.1);
            recorder.finish();
        }
        // A moving strand keeps the length of the points that it has, so this is too far away to gain any.
        comparePoints(groomed, {{0, 0, 1000}, {0, 0, 0}, 30});
        const GrownGroom grown = groomed.grown();
        const Strands cpu = evaluateInPose(grown, m_renderer->pose(), Progress());
        const Strands still = evaluateInPose(grown, {}, Progress());
        float meanTipMove = 0;
        for (std::size_t i = 0; i < cpu.count(); ++i)
            meanTipMove += glm::distance(cpu.strand(i).back(), still.strand(i).back()) / float(cpu.count());
        QCOMPARE_GT(meanTipMove, 0.001f);
    }

private Q_SLOTS:
    void init() { m_renderer = std::make_unique<Renderer>(m_device); }

    void theGpuDrawsTheStrandsThatTheCpuExports() {
        Groomed grown(ball + R"(, "rotation": [10, 40, 0], "position": [0.1, 0.2, 0])",
                      R"("strands": 400, "wave": 0.005)", "hair_curly");
        compareWithCpu(grown);

        const QString path = m_folder.filePath("curly.hair");
        writeStrands(path, grown.strands(), Progress());
        Groomed imported(ball + R"(, "rotation": [10, 40, 0])", R"("source": )" + inQuotes(path));
        compareWithCpu(imported);

        for (Groomed* groomed : {&grown, &imported})
            stroke(*groomed, "groom_brush", {{0.1f, 0.3f, 0}, {0.2f, 0.33f, 0}},
                   R"("brush": "comb", "radius": 0.08)");
        compareWithCpu(imported);
        grown.set(R"("subClumps": 150, "strays": 0.2, "curlRamp": [0, 2], "widthRamp": [1, 2, 0])");
        for (const char* map : {"length", "width", "curlRadius"})
            stroke(grown, "map_paint", {{0.1f, 0.3f, 0}},
                   R"("radius": 0.1, "value": 0.4, "map": )" + inQuotes(map));
        compareWithCpu(grown);
        Groomed braid(ball, R"("strands": 200)", "braid");
        compareWithCpu(braid);
    }

    void theGpuAgreesOnEveryTypeOfModifier() {
        const QString fields =
            R"("strands": 200, "segments": 12, "length": 0.15, "clumps": 9, "subClumps": 30)";
        Groomed grown(ball, fields);
        const QString path = m_folder.filePath("plain.hair");
        writeStrands(path, grown.strands(), Progress());
        Groomed imported(ball, R"("source": )" + inQuotes(path));
        std::mt19937 random(4);
        for (Groomed* groomed : {&grown, &imported}) {
            for (const ModifierType& type : modifierTypes()) {
                addRandomModifier(*groomed, type, random);
                addRandomModifier(*groomed, type, random);
            }
            groomed->set(R"("messiness": 0.6)");
            compareWithCpu(*groomed);
        }
    }

    void aProgressiveRenderAddsThePointsThatItsPixelsNeed() {
        Groomed groomed(ball, R"("strands": 50, "segments": 12, "wave": 0.01)");
        const auto pointsAt = [&](QSize size) {
            draw(groomed, {front, size});
            return m_renderer->drawnPoints().size() / 50;
        };
        QCOMPARE(pointsAt({16, 16}), 13u);
        const std::size_t some = pointsAt({16, 200});
        QCOMPARE_GT(some, 13u);
        // A chord's distance from its curve falls with the square of its length.
        COIF_NEAR(double(pointsAt({16, 800})) / double(some), 2, 0.15);
        groomed.set(R"("smooth": false)");
        QCOMPARE(pointsAt({16, 800}), 13u);
    }

    void aStrandCoversItsOwnArea_data() {
        QTest::addColumn<Raster>("raster");
        QTest::addColumn<double>("widthMm");
        for (const double width : {1.0, 20.0}) {
            QTest::addRow("compute %g", width) << Raster::Compute << width;
            QTest::addRow("ribbons %g", width) << Raster::Ribbons << width;
        }
    }

    void aStrandCoversItsOwnArea() {
        QFETCH(Raster, raster);
        QFETCH(double, widthMm);
        const auto groomed = lines({{-0.15f, -0.2f, 0}, {0.15f, 0.2f, 0}},
                                   QString(R"("widthRoot": %1, "widthTip": %1)").arg(widthMm));
        const double pictureArea = std::pow(2 * std::tan(glm::radians(15.0)), 2);
        const double coverage =
            draw(*groomed, {.camera = front, .pictureSize = {101, 101}, .raster = raster}, 8).a;
        COIF_NEAR(coverage / (0.5 * widthMm * 1e-3 / pictureArea), 1, 0.04);
    }

    void aStrandThatPassesTheCameraIsCutAndNotLost() {
        const auto groomed = lines({{0, -0.05f, 0}, {0, -0.05f, 3}}, R"("widthRoot": 4, "widthTip": 4)");
        // A wedge from depth 1 to the bottom edge: at height y in the picture its width is y * 4 / 50.
        const double half = std::tan(glm::radians(15.0));
        const double expected = 0.08 * (half * half - 0.05 * 0.05) / 2 / (4 * half * half);
        COIF_NEAR(draw(*groomed, {front, {128, 128}}, 2).a / expected, 1, 0.03);
    }

    void computeAndRibbonsAgree() {
        Groomed groomed(ball, furBall);
        draw(groomed, {.camera = front, .pictureSize = {96, 96}, .raster = Raster::Compute}, 24);
        const QImage compute = m_renderer->picture();
        draw(groomed, {.camera = front, .pictureSize = {96, 96}, .raster = Raster::Ribbons}, 24);
        QCOMPARE_GT(psnr(compute, m_renderer->picture()), 35);
    }

    void aRegionIsPartOfThePicture() {
        Groomed groomed(ball, furBall);
        edit(groomed.session, "environment_update", R"({"backdrop": true, "floor": true})");
        draw(groomed, {front, {96, 80}});
        const QRect region(43, 21, 50, 37);
        const QImage expected = m_renderer->picture().copy(region);
        draw(groomed, {front, {96, 80}, region});
        QCOMPARE_GT(psnr(expected, m_renderer->picture()), 42);
    }

    void fewerStrandsOrAFullPoolKeepTheCoverage() {
        Groomed groomed(ball, R"("strands": 12000, "segments": 4, "length": 0.1, "widthRoot": 0.05)");
        const float all = draw(groomed, {front, {128, 128}}).a;
        COIF_NEAR(draw(groomed, {.camera = front, .pictureSize = {128, 128}, .strandShare = 0.2f}, 2).a / all,
                  1, 0.03);
        init();
        m_renderer->tiles().pool().limit(25000);
        const float squeezed = draw(groomed, {front, {128, 128}}).a;
        QCOMPARE_LT(m_renderer->tiles().drawnShare(), 0.5f);
        COIF_NEAR(squeezed / all, 1, 0.03);
    }

    void roundsOfASmallPoolDrawTheSamePicture() {
        Groomed groomed(ball, furBall);
        draw(groomed, {front, {256, 256}});
        const QImage whole = m_renderer->picture();
        init();
        m_renderer->tiles().pool().prefer(6000);
        draw(groomed, {front, {256, 256}});
        QCOMPARE_GT(m_renderer->tiles().pool().rounds(), 2u);
        QCOMPARE(m_renderer->tiles().drawnShare(), 1.0f);
        QCOMPARE_GT(psnr(whole, m_renderer->picture()), 55);
    }

    void leavingOutHiddenHairChangesNoPixelByMuch() {
        // Clumps with gaps between them, in front of more clumps and of the sky.
        Groomed groomed(
            ball, R"("strands": 40000, "segments": 6, "length": 0.12, "widthRoot": 1, "widthTip": 0.6, )"
                  R"("clumps": 60, "clumpStrength": 0.9, "melanin": 0.2)");
        const vec4 all = draw(groomed, {front, {160, 160}});
        const std::size_t allEntries = m_renderer->tiles().pool().entriesNeeded();
        const QImage expected = m_renderer->picture();
        m_renderer->tiles().setOcclusionPrepassThreshold(0);
        COIF_NEAR(draw(groomed, {front, {160, 160}}).a / all.a, 1, 0.001);
        QCOMPARE_LT(m_renderer->tiles().pool().entriesNeeded(), allEntries * 3 / 4);
        QCOMPARE_GT(psnr(expected, m_renderer->picture()), 50);
    }

    void eachOfManyGroomsIsDrawn() {
        // More than one table of runs holds. Each is one strand, in a place of its own.
        constexpr int count = 260;
        const auto groomed = lines({{0, 0, 0}, {0.1f, 0, 0}}, R"("widthRoot": 1, "widthTip": 1)");
        auto scene = std::make_shared<GrownScene>(*groomed->scene());
        const GrownGroom one = scene->grooms.front();
        scene->grooms.clear();
        for (int i = 0; i < count; ++i) {
            GrownGroom& each = scene->grooms.emplace_back(one);
            each.id = GroomId(i + 1);
            each.toWorld[3] = vec4(-0.25f + 0.125f * float(i % 4), 0.006f * float(i >> 2) - 0.2f, 0, 1);
        }
        m_renderer->setScene(scene);
        Recorder recorder(m_device);
        m_renderer->draw(recorder, {.camera = front, .pictureSize = {128, 128}, .shadowAtlas = {64}});
        recorder.finish();
        const double pictureArea = std::pow(2 * std::tan(glm::radians(15.0)), 2);
        COIF_NEAR(m_renderer->meanHair().a * pictureArea / (0.1 * 1e-3), count, 0.5);
    }

    void aMeshHidesAndShadowsHair() {
        const auto groomed = lines({{-0.05f, 0, 0}, {0.05f, 0, 0}}, R"("widthRoot": 5, "widthTip": 5)");
        edit(groomed->session, "environment_update", R"({"skyIntensity": 0, "sunDirection": [0, 1, 0]})");
        const vec4 lit = draw(*groomed, {front, {64, 64}});
        edit(groomed->session, "entity_create",
             R"({"name": "Roof", "mesh": "cube", "scale": 0.2, "position": [0, 0.2, 0]})");
        const vec4 shaded = draw(*groomed, {front, {64, 64}});
        QCOMPARE(shaded.a, lit.a);
        QCOMPARE_LT(shaded.r, 0.01f * lit.r);
        QCOMPARE(draw(*groomed, {{{0, 1, 0}, vec3(0)}, {64, 64}}).a, 0.0f);
    }

    void hairShadowsASurfaceByBeersLaw() {
        // Black fibres that stand on a plane, under a sun at 45°, stop 1 - exp(-count x length x width /
        // area).
        Groomed groomed(
            R"("mesh": "plane", "color": [0.5, 0.5, 0.5])",
            R"("strands": 20000, "segments": 2, "length": 0.1, "lengthVariation": 0, "gravity": 0, "directionBlend": 0, )"
            R"("widthRoot": 0.5, "widthTip": 0.5, "density": 1, "melanin": 1)");
        edit(groomed.session, "environment_update", R"({"skyIntensity": 0, "sunDirection": [1, 1, 0]})");
        const auto brightness = [&] {
            draw(groomed, {{{0, 20, 0}, vec3(0), 0.5f}, {32, 32}}, 4);
            return srgbToLinear(m_renderer->picture()
                                    .scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                    .pixelColor(0, 0)
                                    .redF());
        };
        const float shadowed = brightness();
        groomed.set(R"("castShadows": false)");
        COIF_NEAR(shadowed / brightness(), std::exp(-20000 * 0.1 * 0.0005), 0.06);
    }

    void dyeTintsHairAndLeavesBlondPinkNotBeige() {
        Groomed groomed(ball, furBall + R"(, "melanin": 0.15)");
        const vec4 blond = draw(groomed, {front, {48, 48}});
        QVERIFY(blond.r > blond.g && blond.g > blond.b);
        groomed.set(R"("dye": [1, 0.434, 0.686])");
        const vec4 pink = draw(groomed, {front, {48, 48}});
        QVERIFY(pink.r > pink.b && pink.b > pink.g);
        COIF_NEAR(pink.r / blond.r, 1, 0.01);
    }

    void aGroomOutOfViewChangesNothing() {
        Groomed groomed(ball, furBall);
        const vec4 alone = draw(groomed, {front, {48, 48}});
        edit(groomed.session, "entity_create", R"({"name": "B", "mesh": "sphere", "position": [30, 0, 0]})");
        edit(groomed.session, "groom_create", R"({"entity": "B", "overrides": {"strands": 10}})");
        COIF_NEAR(draw(groomed, {front, {48, 48}}).r / alone.r, 1, 0.02);
    }

    void whiteHairVanishesUnderAWhiteSky() {
        Groomed groomed(ball, furBall + R"(, "melanin": 0)");
        edit(groomed.session, "entity_update",
             R"({"entity": "A", "components": {"mesh": {"visible": false}}})");
        edit(groomed.session, "environment_update", R"({"skyIntensity": 1, "sunIntensity": 0})");
        const vec4 hair = draw(groomed, {front, {64, 64}}, 2);
        COIF_NEAR(hair.g / hair.a, 1, 0.05);
    }

    /// The same strands, path-traced with Blender Cycles' Principled Hair.
    void colourIsNearAPathTracers_data() {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("light");
        QTest::addColumn<vec3>("traced");
        const QString both = R"("sunDirection": [0.4, 0.7, -0.6], "skyIntensity": 0.3)";
        QTest::newRow("platinum") << R"("melanin": 0.1)" << both << vec3(0.3150, 0.2453, 0.1522);
        QTest::newRow("blond") << R"("melanin": 0.2)" << both << vec3(0.2164, 0.1483, 0.0764);
        QTest::newRow("light brown") << R"("melanin": 0.5)" << both << vec3(0.0868, 0.0488, 0.0229);
        QTest::newRow("dark brown") << R"("melanin": 0.85)" << both << vec3(0.0292, 0.0185, 0.0152);
        QTest::newRow("copper") << R"("melanin": 0.5, "redness": 0.9)" << both
                                << vec3(0.1146, 0.0547, 0.0209);
        QTest::newRow("sky") << R"("melanin": 0.2)" << R"("sunIntensity": 0, "skyIntensity": 1)"
                             << vec3(0.4429, 0.3115, 0.1655);
        QTest::newRow("backlit") << R"("melanin": 0.2)"
                                 << R"("sunDirection": [-0.4, 0.3, 0.85], "skyIntensity": 0)"
                                 << vec3(0.0691, 0.0500, 0.0277);
    }

    void colourIsNearAPathTracers() {
        QFETCH(QString, fields);
        QFETCH(QString, light);
        QFETCH(vec3, traced);
        const QString path = dataFile("strands/sintel_hair.16points.tfx");
        COIF_REQUIRE_DATA(path);
        Groomed groomed(
            R"("scale": 1)",
            R"("density": 1, "widthRoot": 0.3, "widthTip": 0.3, "colorVariation": 0, "source": )" +
                inQuotes(path) + ", " + fields);
        edit(groomed.session, "environment_update", "{" + light + "}");
        const vec4 hair = draw(groomed, {{{0.35f, 1.62f, -0.6f}, {0, 1.54f, 0}, 30}, {192, 192}}, 2);
        COIF_NEAR(hair.a / 0.3625, 1, 0.03);
        COIF_NEAR(glm::distance(lab(vec3(hair) / hair.a), lab(traced)), 0, 4);
    }

    void realFurDraws() {
        const QString path = dataFile("strands/optix_fur.hair");
        COIF_REQUIRE_DATA(path);
        Groomed groomed(R"("scale": 1)", R"("source": )" + inQuotes(path));
        QCOMPARE_GT(draw(groomed, {framing(groomed.scene()->bounds(), 30, 1), {96, 96}}).a, 0.1f);
        QCOMPARE(m_renderer->drawnPoints().size(), 200000u);
    }

    void theGovernorSettlesOnWhatTheDeviceCanDo() {
        constexpr std::size_t points = 4'000'000;
        const auto settled = [&](double fullFrameMs) {
            Governor governor(false);
            for (int frame = 0; frame < 200; ++frame)
                governor.observe(fullFrameMs * governor.moving(points).strandShare);
            return governor.moving(points);
        };
        QCOMPARE(settled(5).strandShare, 1.0f);
        QCOMPARE(settled(5).resolutionScale, 1.0f);
        COIF_NEAR(400 * settled(400).strandShare, 25, 11);
        QCOMPARE_LT(settled(400).resolutionScale, 1.0f);
    }
};

const Registration rendererTest(runOnGpu<RendererTest>);
#include "renderer_test.moc"
