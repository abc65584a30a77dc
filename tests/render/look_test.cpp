
#include "core/io/disk/files.h"
#include "core/io/pictures/exr.h"
#include "render/detail/detail.h"
#include "tests/render/drawing.h"
#include "tests/support/files.h"
#include "tests/support/registration.h"

using namespace coif;
using namespace coif::test;

namespace {

const QString dark = R"("sunIntensity": 0, "skyIntensity": 0)";

double meanSquaredError(const QImage& a, const QImage& b) {
    double sum = 0;
    for (int y = 0; y < a.height(); ++y) {
        for (int x = 0; x < a.width(); ++x)
            sum += std::pow(floatRow(a, y)[x].a - floatRow(b, y)[x].a, 2);
    }
    return sum / (a.width() * a.height());
}

} // namespace

/// Lights, colours, levels of detail and motion.
class LookTest : public QObject, Drawing {
    Q_OBJECT

public:
    explicit LookTest(const Gpu& gpu) : Drawing(gpu) {}

private:
    static void light(Groomed& groomed, const QString& members) {
        edit(groomed.session, "environment_update", "{" + members + "}");
    }

    /// Returns the number of strands drawn.
    std::size_t drawMoving(Groomed& groomed, const FrameSettings& settings) {
        m_renderer->setScene(groomed.scene());
        for (;;) {
            Recorder recorder(m_device);
            const std::size_t strands = m_renderer->draw(recorder, settings);
            recorder.finish();
            if (!m_renderer->tiles().takeOverflow())
                return strands;
        }
    }

    vec4 pixelAt(int x, int y) {
        const QImage picture = m_renderer->radiance();
        return floatRow(picture, y)[x];
    }

    /// A sky of radiance(x, y), 64 by 32.
    template <class Radiance>
    QString skyOf(const Radiance& radiance) {
        QImage picture = floatPicture(64, 32);
        for (int y = 0; y < 32; ++y) {
            for (int x = 0; x < 64; ++x)
                floatRow(picture, y)[x] = vec4(vec3(radiance(x, y)), 1);
        }
        const QString path = m_folder.filePath(QString::number(++m_files) + ".exr");
        writeFileAtomically(path, encodeExr(picture, ExrPrecision::Full));
        return R"("hdri": )" + inQuotes(path);
    }

private Q_SLOTS:
    void init() { m_renderer = std::make_unique<Renderer>(m_device); }

    void aWhiteFibreLosesNoLightOnTheGpu() {
        const auto groomed = lines({{-0.2f, 0, -0.1f}, {0.2f, 0, 0.1f}},
                                   R"("widthRoot": 60, "widthTip": 60, "melanin": 0, "castShadows": false)");
        for (const double roughness : {0.35, 0.9}) {
            groomed->set(QString(R"("roughness": %1, "radialRoughness": %1)").arg(roughness));
            // Lamps from all around, far away, add up to a sky of radiance 1.
            constexpr int directions = 240;
            double sum = 0;
            for (int first = 0; first < directions; first += mostLamps) {
                auto scene = std::make_shared<GrownScene>(*groomed->scene());
                scene->environment = {.sunIntensity = 0, .skyIntensity = 0};
                for (int i = first; i < first + mostLamps; ++i) {
                    const float y = 1 - 2 * (float(i) + 0.5f) / directions;
                    const vec2 around =
                        std::sqrt(1 - y * y) * vec2(std::cos(2.399963f * i), std::sin(2.399963f * i));
                    scene->environment.lamps.push_back({.position = 100.0f * vec3(around.x, y, around.y),
                                                        .intensity = 1e4f * 4 * pi / directions,
                                                        .radius = 0});
                }
                m_renderer->setScene(scene);
                Recorder recorder(m_device);
                m_renderer->draw(
                    recorder, {.camera = front, .pictureSize = {16, 16}, .sample = 0, .shadowAtlas = {32}});
                recorder.finish();
                const vec4 hair = m_renderer->meanHair();
                sum += hair.g / hair.a;
            }
            COIF_NEAR(sum, 1, 0.05);
        }
    }

    void aDistantLampLightsAndShadowsAsTheSunDoes() {
        Groomed groomed(ball, furBall + R"(, "melanin": 0.3)");
        light(groomed, R"("skyIntensity": 0, "sunDirection": [0.8, 0.6, 0])");
        const vec4 sun = draw(groomed, {front, {64, 64}});
        const QImage sunlit = m_renderer->picture();
        light(groomed, dark + R"(, "lamps": [{"position": [16, 12, 0], "intensity": 1200}])");
        COIF_NEAR(draw(groomed, {front, {64, 64}}).g / sun.g, 1, 0.03);
        QCOMPARE_GT(psnr(sunlit, m_renderer->picture()), 38);
    }

    void aLampFallsOffAndASpotKeepsToItsCone() {
        Groomed groomed(R"("mesh": "plane")", R"("strands": 1, "visible": false)");
        edit(groomed.session, "entity_update",
             R"({"entity": "A", "components": {"mesh": {"visible": false}}})");
        // The floor is Lambertian, with an albedo of 0.35. The picture is a metre wide.
        const FrameSettings above{{{0, 10, 0}, vec3(0), 2 * glm::degrees(std::atan(0.05f))}, {101, 101}};
        light(groomed,
              dark +
                  R"(, "floor": true, "lamps": [{"position": [0, 0.1, 0], "intensity": 0.02, "radius": 0}])");
        draw(groomed, above);
        COIF_NEAR(pixelAt(50, 50).g, 0.35 / pi * 2, 0.002);
        COIF_NEAR(pixelAt(60, 50).g, 0.35 / pi * std::sqrt(0.5), 0.002);
        light(groomed,
              R"("lamps": [{"type": "spot", "position": [0, 0.1, 0], "intensity": 0.02, "angle": 80}])");
        draw(groomed, above);
        COIF_NEAR(pixelAt(50, 50).g, 0.35 / pi * 2, 0.002);
        QCOMPARE(pixelAt(60, 50).g, 0.0f);
    }

    void aLampAmongMeshesCastsShadowsEveryWay() {
        const auto groomed = lines({{-0.01f, 0, 0}, {0.01f, 0, 0}}, R"("widthRoot": 5, "widthTip": 5)");
        edit(groomed->session, "entity_create",
             R"({"name": "Far", "mesh": "cube", "scale": 0.02, "position": [0.05, 0.02, -0.08]})");
        edit(groomed->session, "entity_create",
             R"({"name": "Wall", "mesh": "cube", "scale": 0.01, "position": [0, 0, -0.3]})");
        for (const vec3 way :
             {vec3(1, 0.2, 0), vec3(-1, 0.2, 0), vec3(0, 1, 0), vec3(0, -1, 0), vec3(0, 0.3, -1)}) {
            const auto at = [&](float metres) {
                return QString("[%1, %2, %3]").arg(way.x * metres).arg(way.y * metres).arg(way.z * metres);
            };
            const auto litWithWallAt = [&](float metres) {
                edit(groomed->session, "entity_update",
                     R"({"entity": "Wall", "components": {"transform": {"scale": 0.025, "position": )" +
                         at(metres) + "}}}");
                return draw(*groomed, {front, {64, 64}}).r;
            };
            light(*groomed, dark + R"(, "lamps": [{"radius": 0, "position": )" + at(0.05f) + "}]");
            const float lit = litWithWallAt(0.09f);
            QCOMPARE_LT(litWithWallAt(0.028f), 0.01f * lit);
        }
    }

    void oneGroomShadowsAnotherUnderALamp() {
        // As in Beer's law on a surface: these fibres, seen at 45°, stop 1 - 1 / e of the light.
        const auto groomed = lines({{-0.2f, -0.11f, 0}, {-0.15f, -0.11f, 0}},
                                   R"("widthRoot": 2, "widthTip": 2, "scatter": 0)");
        light(*groomed, dark + R"(, "lamps": [{"position": [20, 20, 0], "intensity": 800}])");
        edit(groomed->session, "entity_create", R"({"name": "B", "mesh": "plane"})");
        edit(groomed->session, "entity_update",
             R"({"entity": "B", "components": {"mesh": {"visible": false}}})");
        const FrameSettings view{{{-0.175f, -0.11f, 0.3f}, {-0.175f, -0.11f, 0}, 10}, {32, 32}};
        const float alone = draw(*groomed, view, 4).g;
        edit(
            groomed->session, "groom_create",
            R"({"entity": "B", "overrides": {"strands": 20000, "segments": 2, "length": 0.1, "lengthVariation": 0, )"
            R"("gravity": 0, "directionBlend": 0, "widthRoot": 0.5, "widthTip": 0.5, "density": 1, "melanin": 1}})");
        COIF_NEAR(draw(*groomed, view, 4).g / alone, std::exp(-1), 0.1);
    }

    void anEvenSkyPictureIsThePlainSky() {
        Groomed groomed(ball, furBall);
        light(groomed, R"("sunIntensity": 0, "skyIntensity": 0.5)");
        draw(groomed, {front, {48, 48}});
        const QImage plain = m_renderer->picture();
        light(groomed, R"("skyIntensity": 0.25, )" + skyOf([](int, int) { return 2.0f; }));
        draw(groomed, {front, {48, 48}});
        QCOMPARE_GT(psnr(plain, m_renderer->picture()), 55);
    }

    void aSunInASkyPictureIsTheSun() {
        Groomed groomed(ball, furBall);
        light(groomed, R"("skyIntensity": 0, "sunDirection": [1, 0, 0], "backdrop": true)");
        const vec4 sun = draw(groomed, {front, {64, 64}});
        const QImage sunlit = m_renderer->picture();
        // Four pixels around -Z, which a quarter turn clockwise from above takes to +X.
        const float radiance = 3 / (4 * pi / 32 * std::sin(pi / 32));
        light(groomed,
              R"("sunIntensity": 0, "skyIntensity": 1, "hdriRotation": -90, )" + skyOf([&](int x, int y) {
                  return (x == 31 || x == 32) && (y == 15 || y == 16) ? radiance : 0;
              }));
        COIF_NEAR(draw(groomed, {front, {64, 64}}).g / sun.g, 1, 0.03);
        QCOMPARE_GT(psnr(sunlit, m_renderer->picture()), 38);

        light(groomed, R"("backdrop": false)");
        draw(groomed, {{{1, 0, 0}, {2, 0, 0}}, {9, 9}});
        COIF_NEAR(pixelAt(4, 4).g / radiance, 1, 0.01);
    }

    void greyIsAShareOfTheStrands() {
        Groomed groomed(ball, furBall + R"(, "melanin": 1, "colorVariation": 0, "grey": 1)");
        const FrameSettings albedo{.camera = front, .pictureSize = {64, 64}, .view = View::Albedo};
        const vec4 white = draw(groomed, albedo);
        QCOMPARE_GT(white.b / white.a, 0.6f);
        groomed.set(R"("grey": 0.3)");
        COIF_NEAR(draw(groomed, albedo).b / white.b, 0.3, 0.04);
    }

    void strandsTakeTheTextureAtTheirRoots() {
        // Two quads side by side, whose UVs lie at opposite ends of a texture that is red, green, blue.
        QImage texture(3, 1, QImage::Format_RGB32);
        for (int x = 0; x < 3; ++x)
            texture.setPixel(x, 0, 0xff000000u | 0xff0000u >> 8 * x);
        QVERIFY(texture.save(m_folder.filePath("t.png")));
        writeFileAtomically(m_folder.filePath("t.mtl"), "newmtl m\nmap_Kd t.png\n");
        writeFileAtomically(
            m_folder.filePath("t.obj"),
            "mtllib t.mtl\nusemtl m\nv -.2 -.2 0\nv 0 -.2 0\nv .2 -.2 0\nv -.2 .2 0\nv 0 .2 0\nv .2 .2 0\n"
            "vt 0 .5\nvt .33 .5\nvt .67 .5\nvt .99 .5\nf 1/1 2/2 5/2 4/1\nf 2/3 3/4 6/4 5/3\n");
        Groomed groomed(
            R"("mesh": )" + inQuotes(m_folder.filePath("t.obj")),
            R"("strands": 3000, "length": 0.01, "segments": 2, "widthRoot": 3, "colorFromSurface": true)");
        FrameSettings albedo{.camera = front, .pictureSize = {64, 64}, .view = View::Albedo};
        const vec4 all = draw(groomed, albedo);
        QCOMPARE_LT(all.g, 0.01f * all.a);
        albedo.region = {0, 0, 30, 64};
        const vec4 left = draw(groomed, albedo);
        COIF_NEAR(left.r / left.a, 1, 0.02);
        COIF_NEAR(all.b / all.a, 0.5, 0.05);
    }

    void paintedDyeAndAFilesColoursAreDrawn() {
        const QString wall = R"("mesh": "plane", "scale": 0.4, "rotation": [90, 0, 0])";
        const QString hair =
            R"("strands": 3000, "length": 0.01, "segments": 2, "widthRoot": 3, "widthTip": 3, "colorVariation": 0, )";
        const auto meanOf = [&](Groomed& groomed, QRect region) {
            const vec4 sum = draw(
                groomed, {.camera = front, .pictureSize = {64, 64}, .region = region, .view = View::Albedo});
            return vec3(sum) / sum.a;
        };
        const QRect left(0, 0, 28, 64), right(36, 0, 28, 64);
        Groomed grown(wall, hair + R"("melanin": 0.2, "tipColor": [0.1, 0.1, 1])");
        run(grown.session, "entity_update", R"({"entity": "A", "components": {"mesh": {"visible": false}}})");
        const vec3 natural = meanOf(grown, right);
        run(grown.session, "groom_export",
            R"({"entity": "A", "path": )" + inQuotes(m_folder.filePath("tinted.hair")) + "}");
        Groomed imported(wall, R"("source": )" + inQuotes(m_folder.filePath("tinted.hair")));
        run(imported.session, "entity_update",
            R"({"entity": "A", "components": {"mesh": {"visible": false}}})");
        COIF_NEAR(glm::distance(meanOf(imported, right), natural), 0, 0.02);

        grown.set(R"("melanin": 0.97, "tipColor": [1, 1, 1])");
        for (Groomed* groomed : {&grown, &imported}) {
            const vec3 undyed = meanOf(*groomed, right);
            run(groomed->session, "map_paint",
                R"({"entity": "A", "map": "dye", "color": [0.1, 0.8, 0.2], "radius": 0.2, "falloff": 0, "points": [[-0.2, -0.2, 0], [-0.2, 0.2, 0]]})");
            COIF_NEAR(glm::distance(meanOf(*groomed, left), vec3(0.1f, 0.8f, 0.2f)), 0, 0.03);
            COIF_NEAR(glm::distance(meanOf(*groomed, right), undyed), 0, 0.01);
        }
    }

    void theSkinShowsItsTilesThroughItsTextureTransform() {
        for (const auto& [tile, color] :
             {std::pair("1011", Qt::red), {"1012", Qt::blue}, {"1001", Qt::green}}) {
            QImage texture(4, 4, QImage::Format_RGB32);
            texture.fill(color);
            QVERIFY(texture.save(m_folder.filePath(QString("u.%1.png").arg(tile))));
        }
        writeFileAtomically(m_folder.filePath("u.mtl"), "newmtl m\nmap_Kd -s 2 1 -o 0 1 u.<UDIM>.png\n");
        writeFileAtomically(m_folder.filePath("u.obj"),
                            "mtllib u.mtl\nusemtl m\nv -.2 -.2 0\nv .2 -.2 0\nv .2 .2 0\nv -.2 .2 0\n"
                            "vt 0 -1\nvt 1 -1\nvt 1 1\nvt 0 1\nf 1/1 2/2 3/3 4/4\n");
        Groomed groomed(R"("mesh": )" + inQuotes(m_folder.filePath("u.obj")),
                        R"("strands": 1, "length": 0.001)");
        draw(groomed, {.camera = front, .pictureSize = {64, 64}});
        const QImage picture = m_renderer->picture();
        const QColor upperLeft = picture.pixelColor(20, 20), upperRight = picture.pixelColor(44, 20),
                     lowerLeft = picture.pixelColor(20, 44);
        QCOMPARE_GT(upperLeft.red(), upperLeft.blue() + 50);
        QCOMPARE_GT(upperRight.blue(), upperRight.red() + 50);
        QCOMPARE_GT(lowerLeft.green(), lowerLeft.red() + 50);
    }

    void stylisedHairRunsFromRootToTip() {
        const auto groomed = lines(
            {{0, -0.2f, 0}, {0, 0.2f, 0}},
            R"("widthRoot": 50, "widthTip": 50, "shading": "stylised", "rootColor": [1, 0, 0], "tipColor": [0, 0, 1], "gloss": 0)");
        light(*groomed, R"("sunDirection": [0, 0, 1])");
        draw(*groomed, {front, {33, 33}});
        QCOMPARE_GT(pixelAt(16, 26).r, 4 * pixelAt(16, 26).b);
        QCOMPARE_GT(pixelAt(16, 6).b, 4 * pixelAt(16, 6).r);
        QCOMPARE_LT(pixelAt(16, 16).g, 0.001f);
        groomed->set(R"("gloss": 0.3, "shift": 0)");
        draw(*groomed, {front, {33, 33}});
        QCOMPARE_GT(pixelAt(16, 16).g, 0.03f);
    }

    void levelsOfDetailLookAlikeWhereTheySwitch_data() {
        QTest::addColumn<QString>("entity");
        QTest::addColumn<QString>("preset");
        QTest::newRow("wavy") << R"("mesh": "bust")" << "hair_wavy";
        QTest::newRow("fur") << R"("mesh": "capsule", "scale": 0.6)" << "fur_short";
    }

    void levelsOfDetailLookAlikeWhereTheySwitch() {
        QFETCH(QString, entity);
        QFETCH(QString, preset);
        Groomed groomed(entity, R"("strands": 30000, "density": 7, "segments": 10)", preset);
        const GrownGroom grown = groomed.grown();
        const auto look = [&](const QString& lod, float pixels) {
            groomed.set(R"("lod": )" + inQuotes(lod));
            const Bounds bounds = grown.bounds();
            const int side = int(1.25f * pixels);
            const float fov =
                2 * glm::degrees(std::atan(0.5f * float(side) / pixels * bounds.longestSide() / 3));
            drawMoving(groomed,
                       {{bounds.centre() + vec3(2.4f, 0, -1.8f), bounds.centre(), fov}, {side, side}});
            return m_renderer->meanHair();
        };
        const float cards = grown.fields.cardsBelow;
        for (const auto& [pixels, finer, coarser] :
             {std::tuple(cards, "clusters", "cards"),
              std::tuple(clustersBelowCards * cards, "strands", "clusters")}) {
            const vec4 a = look(finer, pixels);
            const vec4 b = look(coarser, pixels);
            COIF_NEAR(b.a / a.a, 1, 0.05);
            COIF_NEAR(glm::distance(lab(vec3(a) / a.a), lab(vec3(b) / b.a)), 0, 3);
        }
    }

    void aSlowDevicesClustersStayWithinAPixelOnFewerSegments() {
        // This preset has plain waves. With crinkled hairs among them, no segment could be spared at this
        // size.
        Groomed groomed(R"("mesh": "bust")",
                        R"("strands": 2000, "density": 100, "lod": "clusters", "smooth": true)",
                        sourceFile("presets/version3/hair_wavy.json"));
        const FrameSettings settings{.camera = {{0, 0.3f, 1.5f}, {0, 0.3f, 0}, 30},
                                     .pictureSize = {200, 200},
                                     .strandShare = 0.01f,
                                     .shadowAtlas = {64}};
        const float pixel = 2 * 1.5f * std::tan(glm::radians(15.0f)) / 200;
        const std::size_t strands = drawMoving(groomed, settings);
        const std::vector<vec4> coarse = m_renderer->drawnPoints();
        draw(groomed, settings);
        const std::vector<vec4> fine = m_renderer->drawnPoints();
        QCOMPARE(fine.size(), strands * 32);
        QCOMPARE_LT(coarse.size(), fine.size() * 2 / 3);

        const std::size_t points = coarse.size() / strands;
        std::size_t strays = 0;
        for (std::size_t i = 0; i < fine.size(); ++i) {
            const float place = float(i % 32) / 31 * float(points - 1);
            const std::size_t k = std::min(std::size_t(place), points - 2);
            const vec4* chord = &coarse[i / 32 * points + k];
            strays +=
                glm::distance(vec3(glm::mix(chord[0], chord[1], place - float(k))), vec3(fine[i])) > pixel;
        }
        QCOMPARE_LT(strays, fine.size() / 100);
    }

    void aDistantMeshLooksTheSameOnFewerTriangles() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 1, "visible": false)");
        const FrameSettings settings{
            .camera = {{0.5f, 0.3f, 1}, {0, 0.22f, 0}, 30}, .pictureSize = {160, 160}, .shadowAtlas = {256}};
        drawMoving(groomed, settings);
        const QImage moving = m_renderer->picture();
        draw(groomed, settings);
        qInfo("%g dB", psnr(moving, m_renderer->picture()));
        QCOMPARE_GT(psnr(moving, m_renderer->picture()), 35);

        const PlacedMesh bust = groomed.scene()->meshes.front();
        CoarseMeshes meshes;
        Recorder recorder(m_device);
        const CoarseTriangles* coarse =
            meshes.choose(recorder, bust, {.eye = settings.camera.eye, .focal = 300});
        QVERIFY(coarse);
        QCOMPARE_LT(coarse->partStarts.back(), bust.mesh->triangles.size() / 5);
        QVERIFY(!meshes.choose(recorder, bust, {.eye = settings.camera.eye, .focal = 2000}));
    }

    void detailFollowsSizeWithoutAJump() {
        Detail last{1, 0};
        for (int step = 0; step < 500; ++step) {
            const float size = 2000 * std::pow(0.99f, float(step));
            const Detail detail = chooseDetail({}, {}, {100'000, 1265, size, size / 4000}, false);
            QVERIFY(detail.share < last.share + 1e-7f && detail.share > 0.94f * last.share);
            QVERIFY(detail.coarseness >= last.coarseness && detail.coarseness < last.coarseness + 0.02f);
            QCOMPARE(detail.coarseness == 1, size <= 90);
            last = detail;
        }
    }

    void boundsHoldByGroomAndWherePainted() {
        Groomed groomed(
            ball, R"("strands": 20000, "guides": 1500, "segments": 2, "length": 0.02, "cardsBelow": 500)");
        const FrameSettings levels{.camera = front, .pictureSize = {200, 200}, .view = View::Detail};
        const auto isStrands = [&](int x) { return pixelAt(x, 100).g > 2 * pixelAt(x, 100).r; };
        const auto drawn = [&] {
            m_renderer->resolve().forgetHistory();
            return drawMoving(groomed, levels);
        };
        QCOMPARE(drawn(), groomed.grown().guideCount());
        QVERIFY(!isStrands(66) && !isStrands(134));
        edit(
            groomed.session, "map_paint",
            R"({"entity": "A", "map": "lodCoarsest", "value": 0, "points": [[0.1, 0, 0]], "radius": 0.12, "strength": 1, "falloff": 0})");
        QCOMPARE_GT(drawn(), groomed.grown().guideCount());
        QVERIFY(!isStrands(66) && isStrands(134));
        groomed.set(R"("lodCoarsest": "strands")");
        drawn();
        QVERIFY(isStrands(66));

        draw(groomed, {front, {32, 32}});
        QCOMPARE(m_renderer->drawnPoints().size(), 60000u);
    }

    void movingStrandsLeaveNoTrail_data() {
        QTest::addColumn<Raster>("raster");
        QTest::newRow("compute") << Raster::Compute;
        QTest::newRow("ribbons") << Raster::Ribbons;
    }

    void movingStrandsLeaveNoTrail() {
        QFETCH(Raster, raster);
        // The progressive render is the reference, so it must not add points to the three segments.
        Groomed groomed(ball, R"("strands": 500, "segments": 3, "length": 0.1, "widthRoot": 1, "widthTip": 1,
                                 "density": 1, "smooth": false)");
        edit(groomed.session, "entity_update",
             R"({"entity": "A", "components": {"mesh": {"visible": false}}})");
        const FrameSettings settings{.camera = front,
                                     .pictureSize = {128, 128},
                                     .raster = raster,
                                     .shadowAtlas = {64},
                                     .hidesSky = true};
        // Three pixels a frame. Strands that are bound anew have no past to follow.
        const auto errorAfterMoving = [&](bool isFollowed) {
            m_renderer->resolve().forgetHistory();
            for (int frame = -7; frame <= 0; ++frame) {
                edit(groomed.session, "entity_update",
                     QString(R"({"entity": "A", "components": {"transform": {"position": [%1, 0, 0]}}})")
                         .arg(frame * 0.0125));
                groomed.set(QString(R"("strands": %1)").arg(isFollowed ? 500 : 500 + frame % 2));
                drawMoving(groomed, settings);
            }
            const QImage moving = m_renderer->radiance();
            draw(groomed, settings, 16);
            return meanSquaredError(moving, m_renderer->radiance());
        };
        const double followed = errorAfterMoving(true);
        const double unfollowed = errorAfterMoving(false);
        qInfo("errors: %g followed, %g not", followed, unfollowed);
        QCOMPARE_LT(followed, 0.5 * unfollowed);
    }

    void aMovingMeshLeavesNoTrail() {
        QImage noise(48, 48, QImage::Format_RGB32);
        for (int i = 0; i < 48 * 48; ++i)
            noise.setPixel(i % 48, i / 48, 0xff000000 | 0x010101 * (glsl::hashBits(i) & 255));
        QVERIFY(noise.save(m_folder.filePath("noise.png")));
        for (const auto& [name, text] :
             {std::pair("a.mtl", "newmtl a\nKd 1 1 1\nmap_Kd noise.png\n"),
              {"a.obj", "mtllib a.mtl\nv -.5 -.5 0\nv .5 -.5 0\nv .5 .5 0\nv -.5 .5 0\nvt 0 0\nvt 1 0\nvt 1 "
                        "1\nvt 0 1\nusemtl a\nf 1/1 2/2 3/3 4/4\n"}})
            writeFileAtomically(m_folder.filePath(name), InputFiles::none(), text);
        Groomed wall(R"("mesh": )" + inQuotes(m_folder.filePath("a.obj")), R"("visible": false)");
        // Three pixels a frame. To the eye, a wall that moves one way is a camera that moves the other.
        const auto pictureAfter = [&](float wallStep, float cameraStep) {
            m_renderer->resolve().forgetHistory();
            for (int frame = -7; frame <= 0; ++frame) {
                edit(wall.session, "entity_update",
                     QString(R"({"entity": "A", "components": {"transform": {"position": [%1, 0, 0]}}})")
                         .arg(float(frame) * wallStep));
                const vec3 aside(float(frame) * cameraStep, 0, 0);
                drawMoving(wall, {.camera = {front.eye + aside, aside, 30},
                                  .pictureSize = {128, 128},
                                  .view = View::Albedo});
            }
            return m_renderer->picture();
        };
        QCOMPARE_GT(psnr(pictureAfter(0.0125f, 0), pictureAfter(0, -0.0125f)), 45);
    }
};

const Registration lookTest(runOnGpu<LookTest>);
#include "look_test.moc"
