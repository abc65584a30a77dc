#include "core/base/parallel.h"
#include "core/export/cards/preview.h"
#include "core/export/hair/clustering.h"
#include "core/groom/grown/card_meshes.h"
#include "core/groom/grown/geometry.h"
#include "core/groom/surface/nearest_points.h"
#include "tests/support/cover_view.h"
#include "tests/support/gltf_file.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

#include <numeric>
#include <random>

using namespace coif;
using namespace coif::test;

namespace {

struct Likeness {
    double overlap = 0;   ///< Of the silhouettes, with no head: their intersection over their union.
    double moreScalp = 0; ///< The share of the scalp that the cards show, less that which the strands do.
};

/// For each file, from eight sides, three views from 45° and one from above.
std::vector<Likeness> likenessOf(Groomed& groomed, const QStringList& paths) {
    const Strands strands = groomed.strands();
    const auto scene = groomed.scene();
    const Mesh& skin = *scene->meshes[0].mesh;
    const float density = scene->grooms[0].fields.density;
    Bounds bounds;
    for (const vec3 point : strands.points)
        bounds.add(point);
    std::vector<bool> isScalp(skin.triangles.size());
    for (const Root& root : scene->grooms[0].geometry->roots->flattened())
        isScalp[root.triangle] = true;
    const std::vector<GltfFile> files(paths.begin(), paths.end());
    const QImage texture = files[0].baseColor();

    std::vector<std::array<glm::dvec4, 12>> sums(files.size(), std::array<glm::dvec4, 12>{});
    parallelFor(12, [&](std::size_t v) {
        const vec2 angles(v < 8 ? 45 * v : 120 * v + 30, v < 8 ? 5 : (v < 11 ? 45 : 90));
        const CoverView alone(Mesh(), bounds, angles.x, angles.y), worn(skin, bounds, angles.x, angles.y);
        const CoverView::Cover outline = alone.coverOf(strands, density),
                               hidden = worn.coverOf(strands, density);
        for (std::size_t f = 0; f < files.size(); ++f) {
            const CoverView::Cover ownOutline = alone.coverOf(files[f], texture),
                                   ownHidden = worn.coverOf(files[f], texture);
            for (std::size_t i = 0; i < outline.size(); ++i) {
                const bool onScalp = worn.skinAt(i) >= 0 && isScalp[worn.skinAt(i)];
                sums[f][v] += glm::dvec4(std::min(outline[i], ownOutline[i]) >= 0.5f,
                                         std::max(outline[i], ownOutline[i]) >= 0.5f,
                                         onScalp ? hidden[i] - ownHidden[i] : 0, onScalp);
            }
        }
    });
    std::vector<Likeness> all;
    all.reserve(sums.size());
    for (const auto& views : sums) {
        const glm::dvec4 sum = std::accumulate(views.begin(), views.end(), glm::dvec4(0));
        all.push_back({sum.x / sum.y, sum.z / sum.w});
    }
    return all;
}

/// Linear, of the texture times the vertex colours, at the middles of a mesh's triangles.
vec3 meanColorOf(const GltfFile& file, std::size_t mesh) {
    const QImage texture = file.baseColor();
    const auto uvs = file.attribute<vec2>("TEXCOORD_0", mesh);
    const auto tints = file.attribute<vec3>("COLOR_0", mesh);
    vec4 sum(0);
    for (const uvec3 t : file.triangles(mesh)) {
        const ivec2 texel((uvs[t.x] + uvs[t.y] + uvs[t.z]) / 3.0f * float(texture.width()));
        const QColor color = texture.pixelColor(texel.x, texel.y);
        const vec3 linear(srgbToLinear(color.redF()), srgbToLinear(color.greenF()),
                          srgbToLinear(color.blueF()));
        sum += color.alphaF() * vec4(tints[t.x] * linear, 1);
    }
    return vec3(sum) / sum.w;
}

const QString hanging = R"("strands": 4000, "length": 0.2, "gravity": 0.9, "clumps": 30, "maskAngle": 70)";

} // namespace

class CardsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Json exportCards(Groomed& groomed, const QString& name, const QString& arguments) {
        return run(groomed.session, "groom_export",
                   R"({"entity": "A", "as": "cards", "path": )" + inQuotes(m_folder.filePath(name)) + ", " +
                       arguments + "}");
    }
    QImage picture(const QString& name) { return QImage(m_folder.filePath(name + ".png")); }

private Q_SLOTS:
    void clustersFindSeparateGroups() {
        std::mt19937 random(3);
        std::normal_distribution<float> noise(0, 0.05f);
        std::vector<Features> items(700);
        for (std::size_t i = 0; i < items.size(); ++i) {
            for (std::size_t d = 0; d < items[i].size(); ++d)
                items[i][d] = (d == i % 7 ? 3.0f : 0.0f) + noise(random);
        }
        const std::vector<Cluster> clusters = clustersOf(items, 7, Progress());
        QCOMPARE(clusters.size(), 7u);
        for (const Cluster& cluster : clusters) {
            QCOMPARE(cluster.members.size(), 100u);
            QVERIFY(std::ranges::all_of(cluster.members,
                                        [&](uint32_t i) { return i % 7 == cluster.members[0] % 7; }));
        }
        QCOMPARE(clustersOf(std::vector<Features>(9), 5, Progress()).size(), 1u);
    }

    void cardsHideWhatTheStrandsDo_data() {
        QTest::addColumn<QString>("preset");
        QTest::addColumn<int>("closeLevels");
        QTest::newRow("wavy") << "hair_wavy" << 3;
        QTest::newRow("short") << "hair_short" << 3;
        QTest::newRow("tubes") << "box_braids" << 2;
    }
    void cardsHideWhatTheStrandsDo() {
        QFETCH(QString, preset);
        QFETCH(int, closeLevels);
        Groomed groomed(R"("mesh": "bust")", "", preset);
        const Json reply = exportCards(groomed, "style.glb", R"("triangles": 20000)");
        QCOMPARE(reply["levels"].size(), 4u);
        QStringList paths;
        for (int level = 0; level < 4; ++level) {
            const GltfFile file(paths.emplace_back(text(reply["levels"][level]["path"])));
            const std::size_t triangles = file.triangleCount(), budget = 20'000u >> level;
            QCOMPARE(triangles, reply["levels"][level]["triangles"].get<std::size_t>());
            QVERIFY(triangles <= budget && triangles > budget / 2);
        }
        const std::vector<Likeness> levels = likenessOf(groomed, paths);
        for (const Likeness& level : levels)
            qInfo("overlap %.3f, more scalp %.3f", level.overlap, level.moreScalp);
        for (int level = 0; level < 4; ++level) {
            QCOMPARE_GE(levels[level].overlap, level < closeLevels ? 0.9 : 0.85);
            QCOMPARE_LE(levels[level].moreScalp, 0.01);
        }
    }

    void theLastLevelIsASolidHelmet() {
        Groomed groomed(ball, hanging + R"(, "density": 20)");
        exportCards(groomed, "helmet.glb", R"("triangles": 8000, "atlasSize": 256)");
        const GltfFile file(m_folder.filePath("helmet_LOD3.glb"));
        const QImage texture = file.baseColor();
        for (const vec2 uv : file.attribute<vec2>("TEXCOORD_0"))
            QCOMPARE(qAlpha(texture.pixel(int(uv.x * 256), int(uv.y * 256))), 255);
        QCOMPARE_GT(likenessOf(groomed, {m_folder.filePath("helmet_LOD3.glb")})[0].overlap, 0.8);
    }

    void tubesFollowThePlaitsBundles() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 6000)", "braid");
        exportCards(groomed, "plait.glb", R"("triangles": 20000, "atlasSize": 256, "levels": 1)");
        const GltfFile file(m_folder.filePath("plait.glb"));
        const auto positions = file.attribute<vec3>("POSITION");
        const Strands strands = groomed.strands();
        const NearestPoints points({strands.points.begin(), strands.points.end()});
        const std::vector<uvec3> triangles = file.triangles();
        vec2 alignment(0);
        // The first triangle of each quad has an edge along the tube. These heights are below the head.
        for (std::size_t t = 0; t < triangles.size(); t += 2) {
            const vec3 from = positions[triangles[t].x], to = positions[triangles[t].z];
            const uint32_t near = std::max(points.nearest(0.5f * (from + to)), 1u);
            if (from.y > 0.1f && from.y < 0.22f)
                alignment += vec2(std::abs(glm::dot(to - from, glm::normalize(strands.points[near] -
                                                                              strands.points[near - 1]))),
                                  glm::distance(from, to));
        }
        QCOMPARE_GT(alignment.y, 1.0f);
        // One tube around the whole plait comes to 0.82.
        QCOMPARE_GT(alignment.x / alignment.y, 0.87f);
    }

    void bandsAreExportedInPlace() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 3000)", "pigtails");
        exportCards(groomed, "tails.glb", R"("triangles": 10000, "atlasSize": 256, "levels": 1)");
        const GltfFile file(m_folder.filePath("tails.glb"));
        QVERIFY(file.triangleCount() <= 10000);
        const auto scene = groomed.scene();
        const std::vector<PlacedTie>& ties = scene->grooms[0].geometry->ties;
        QCOMPARE(ties.size(), 2u);
        for (std::size_t i = 0; i < ties.size(); ++i) {
            QCOMPARE(file.json["meshes"][1 + i]["name"].get<std::string>(),
                     "Groom band " + std::to_string(i + 1));
            for (const vec3 position : file.attribute<vec3>("POSITION", 1 + i))
                QVERIFY(ties[i].band->bounds.expanded(1e-4f).contains(position));
            QCOMPARE_LT(glm::distance(meanColorOf(file, 1 + i), ties[i].bandColor.rgb), 0.02f);
        }
    }

    void tuftsOfTwoGroomsMingleOnASeamlessCap() {
        const QString fur =
            R"("strands": 30000, "length": 0.015, "segments": 3, "gravity": 0, "directionBlend": 0.3,
                               "widthRoot": 0.5, "widthTip": 0.3, "melanin": 0, "maskAngle": 180)";
        Groomed groomed(ball, fur + R"(, "dye": [0.6, 0.05, 0.05])");
        edit(groomed.session, "groom_create",
             R"({"entity": "A", "overrides": {"seed": 1, "dye": [0.05, 0.05, 0.6], )" + fur + "}}");
        exportCards(groomed, "fur.glb", R"("triangles": 3000, "atlasSize": 1024, "levels": 1)");
        const GltfFile file(m_folder.filePath("fur.glb"));
        for (const std::size_t groom : {0, 1})
            COIF_NEAR(meanColorOf(file, groom).r / meanColorOf(file, groom).b, 1, 0.2);

        const QImage texture = file.baseColor();
        const auto uvs = file.attribute<vec2>("TEXCOORD_0", 2);
        const auto isOpaque = [&](vec2 uv) {
            return qAlpha(texture.pixel(int(uv.x * 1024), int(uv.y * 1024))) > 230;
        };
        QCOMPARE_GT(double(std::ranges::count_if(uvs, isOpaque)) / double(uvs.size()), 0.97);
    }

    void noCardCrossesAParting() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 20000, "partingSoftness": 0, "partingOffset": 0)",
                        "hair_straight");
        exportCards(groomed, "parted.glb", R"("triangles": 4000, "atlasSize": 256, "levels": 1)");
        const GltfFile file(m_folder.filePath("parted.glb"));
        const auto positions = file.attribute<vec3>("POSITION");
        const Bounds bust = groomed.scene()->meshes[0].mesh->bounds;
        int onTop = 0;
        for (const uvec3 t : file.triangles()) {
            const vec3 middle = (positions[t.x] + positions[t.y] + positions[t.z]) / 3.0f;
            if (middle.y < bust.max.y - 0.03f || middle.z < 0.01f)
                continue;
            ++onTop;
            const auto [left, right] = std::minmax({positions[t.x].x, positions[t.y].x, positions[t.z].x});
            QCOMPARE_LT(std::min(-left, right), 0.006f);
        }
        QCOMPARE_GT(onTop, 50);
    }

    void paintSendsTrianglesWhereItIsHigh() {
        Groomed groomed(ball, hanging);
        const auto shareOnRight = [&] {
            exportCards(groomed, "detail.glb", R"("triangles": 3000, "atlasSize": 256, "levels": 1)");
            const auto positions = GltfFile(m_folder.filePath("detail.glb")).attribute<vec3>("POSITION");
            return double(std::ranges::count_if(positions, [](vec3 point) { return point.x > 0; })) /
                   double(positions.size());
        };
        COIF_NEAR(shareOnRight(), 0.5, 0.1);
        edit(
            groomed.session, "map_paint",
            R"({"entity": "A", "map": "cardDetail", "value": 4, "points": [[0.1, 0, 0]], "radius": 0.14, "strength": 1, "falloff": 0})");
        QCOMPARE_GT(shareOnRight(), 0.65);
    }

    void mipmapsKeepTheirCoverage() {
        Groomed groomed(ball, R"("strands": 600, "length": 0.2, "gravity": 0.9, "maskAngle": 70)");
        exportCards(groomed, "mips.glb", R"("triangles": 600, "atlasSize": 512, "levels": 1, "cap": false)");
        const QByteArray dds = readFile(m_folder.filePath("mips_color.dds"));
        QVERIFY(dds.startsWith("DDS ") && qFromLittleEndian<quint32>(dds.constData() + 28) == 10);
        const auto coverageOf = [](const QImage& level) {
            double covered = 0;
            for (int i = 0; i < level.width() * level.height(); ++i)
                covered += qAlpha(level.pixel(i % level.width(), i / level.width())) > 102;
            return covered / level.width() / level.height();
        };
        const double full = coverageOf(picture("mips_color"));
        qsizetype offset = 128;
        for (int side = 512; side >= 64; offset += 4 * qsizetype(side) * side, side /= 2)
            COIF_NEAR(coverageOf(QImage(reinterpret_cast<const uchar*>(dds.constData()) + offset, side, side,
                                        QImage::Format_ARGB32)) /
                          full,
                      1, 0.12);
    }

    void enginesGetTheirChannels() {
        Groomed groomed(ball, hanging);
        for (const QString engine : {"unreal", "unity"})
            exportCards(groomed, "packed.glb",
                        R"("triangles": 300, "atlasSize": 256, "levels": 1, "packing": )" + inQuotes(engine));
        const float roughness = GltfFile(m_folder.filePath("packed.glb"))
                                    .json["materials"][0]["pbrMetallicRoughness"]["roughnessFactor"];
        std::map<QString, QImage> maps;
        for (const QString name :
             {"orm", "mask", "strands", "normal_dx", "normal", "occlusion", "root", "id", "depth", "alpha"})
            maps[name] = picture("packed_" + name);
        const int rough = int(std::lround(255 * roughness));
        for (int i = 0; i < 256 * 256; i += 97) {
            const auto at = [&](const char* name) { return maps[name].pixel(i % 256, i / 256); };
            QCOMPARE(at("orm"), qRgb(qRed(at("occlusion")), rough, 0));
            QCOMPARE(at("mask"), qRgba(0, qRed(at("occlusion")), 0, 255 - rough));
            QCOMPARE(qGreen(at("normal_dx")), 255 - qGreen(at("normal")));
            QCOMPARE(at("strands"),
                     qRgba(qRed(at("root")), qRed(at("id")), qRed(at("depth")), qRed(at("alpha"))));
        }
    }

    void cardsFaceOutAndStayOffTheSkin() {
        Groomed groomed(ball, hanging);
        exportCards(groomed, "ball.gltf", R"("triangles": 3000, "atlasSize": 256, "levels": 1)");
        const GltfFile file(m_folder.filePath("ball.gltf"));
        const auto positions = file.attribute<vec3>("POSITION");
        const auto normals = file.attribute<vec3>("NORMAL");
        const auto tangents = file.attribute<vec4>("TANGENT");
        const auto uvs = file.attribute<vec2>("TEXCOORD_0");
        for (const vec3 position : positions)
            QVERIFY(glm::length(position) > 0.995f * ballRadius);

        double outward = 0, area = 0, agreeing = 0;
        for (const uvec3 t : file.triangles()) {
            const vec3 e1 = positions[t.y] - positions[t.x], e2 = positions[t.z] - positions[t.x];
            const vec2 d1 = uvs[t.y] - uvs[t.x], d2 = uvs[t.z] - uvs[t.x];
            const vec3 face = glm::cross(e1, e2);
            // Below its equator, away from the ball is away from its axis.
            const vec3 away =
                glm::normalize(vec3(positions[t.x].x, std::max(positions[t.x].y, 0.0f), positions[t.x].z));
            outward += glm::dot(face, away);
            area += glm::length(face);
            const float determinant = d1.x * d2.y - d1.y * d2.x;
            const vec3 alongU = (e1 * d2.y - e2 * d1.y) / determinant;
            const vec3 upTheTexture = (e1 * d2.x - e2 * d1.x) / determinant;
            const vec3 bitangent = glm::cross(normals[t.x], vec3(tangents[t.x])) * tangents[t.x].w;
            if (glm::dot(face, normals[t.x]) > 0 && glm::dot(alongU, vec3(tangents[t.x])) > 0 &&
                glm::dot(upTheTexture, bitangent) > 0)
                agreeing += glm::length(face);
        }
        QVERIFY2(outward / area > 0.75, qPrintable(QString::number(outward / area)));
        QVERIFY2(agreeing / area > 0.99, qPrintable(QString::number(agreeing / area)));
        QCOMPARE(file.json["materials"][0]["doubleSided"].get<bool>(), true);
    }

    void theAtlasHoldsWhatItsMapsAreCalled() {
        Groomed groomed(
            ball, hanging + R"(, "melanin": 0, "rootColor": [1, 0.02, 0.02], "tipColor": [0.02, 0.02, 1])");
        exportCards(groomed, "maps.glb", R"("triangles": 2000, "atlasSize": 512, "levels": 1, "cap": false)");
        const QImage color = picture("maps_color"), alpha = picture("maps_alpha"),
                     root = picture("maps_root"), flow = picture("maps_flow"),
                     normal = picture("maps_normal"), depth = picture("maps_depth"), id = picture("maps_id");
        std::array<glm::dvec3, 2> ends{};
        glm::dvec3 flows(0);
        std::set<int> ids, depths;
        int clear = 0;
        for (int y = 0; y < 512; ++y) {
            for (int x = 0; x < 512; ++x) {
                const QRgb texel = color.pixel(x, y);
                QCOMPARE(qAlpha(texel), qRed(alpha.pixel(x, y)));
                // Padded: no texel is black, clear or not.
                QVERIFY(qRed(texel) + qGreen(texel) + qBlue(texel) > 60);
                const QRgb n = normal.pixel(x, y);
                COIF_NEAR(glm::length(vec3(qRed(n), qGreen(n), qBlue(n)) / 127.5f - 1.0f), 1, 0.02);
                clear += qAlpha(texel) == 0;
                if (qAlpha(texel) < 200)
                    continue;
                if (const int along = qRed(root.pixel(x, y)); along < 25 || along > 215)
                    ends[along > 128] += glm::dvec3(qRed(texel), qBlue(texel), 1);
                flows += glm::dvec3(qRed(flow.pixel(x, y)), qGreen(flow.pixel(x, y)), 1);
                ids.insert(qRed(id.pixel(x, y)));
                depths.insert(qRed(depth.pixel(x, y)));
            }
        }
        QVERIFY(ends[0].x > 2 * ends[0].y && ends[1].y > 2 * ends[1].x);
        COIF_NEAR(flows.x / flows.z, 127.5, 8);
        QVERIFY(flows.y / flows.z < 8);
        QVERIFY(ids.size() > 100 && depths.size() > 100 && clear > 512 * 512 / 10);

        // A card's root is at the top of its strip.
        const auto uvs = GltfFile(m_folder.filePath("maps.glb")).attribute<vec2>("TEXCOORD_0");
        const ivec2 top(0.5f * (uvs[0] + uvs[1]) * 512.0f);
        QVERIFY(uvs[2].y > uvs[0].y && qRed(root.pixel(top.x, top.y)) < 25);
    }

    void theScalpMaskIsWhiteWhereRootsGrow() {
        Groomed groomed(ball, hanging + R"(, "maskSoftness": 0)");
        exportCards(groomed, "cap.glb", R"("triangles": 500, "atlasSize": 512, "levels": 1)");
        const QImage mask = picture("cap_scalp");
        const Mesh& mesh = *groomed.scene()->meshes[0].mesh;
        for (std::size_t v = 0; v < mesh.positions.size(); ++v) {
            const float degrees = glm::degrees(std::acos(glm::clamp(mesh.normals[v].y, -1.0f, 1.0f)));
            const ivec2 texel = glm::clamp(ivec2(vec2(mesh.uvs[v].x, 1 - mesh.uvs[v].y) * 256.0f), 0, 255);
            const int value = qRed(mask.pixel(texel.x, texel.y));
            QVERIFY2(degrees < 64 ? value > 220 : degrees < 76 || value == 0,
                     qPrintable(QString::number(degrees)));
        }
    }

    void anyGroomFitsItsBudget_data() {
        QTest::addColumn<QString>("fields");
        QTest::newRow("one strand") << R"("strands": 1)";
        QTest::newRow("one segment") << R"("strands": 50, "segments": 1)";
        QTest::newRow("stubble") << R"("strands": 5000, "length": 0.001, "segments": 2)";
        QTest::newRow("standing") << R"("strands": 900, "gravity": 0, "directionBlend": 0)";
        QTest::newRow("very wide strands")
            << R"("strands": 900, "length": 0.05, "widthRoot": 1000, "widthTip": 1000, "density": 100)";
        QTest::newRow("coils")
            << R"("strands": 900, "curlRadius": 0.006, "curlFrequency": 30, "segments": 90)";
    }
    void anyGroomFitsItsBudget() {
        QFETCH(QString, fields);
        Groomed groomed(ball, fields);
        edit(groomed.session, "groom_create",
             R"({"entity": "A", "name": "Tuft", "overrides": {"strands": 30, "length": 0.01}})");
        const Json reply = exportCards(groomed, "any.glb", R"("triangles": 101, "atlasSize": 300)");
        for (int level = 0; level < 4; ++level) {
            const GltfFile file(text(reply["levels"][level]["path"]));
            QCOMPARE(file.json["meshes"].size(), 2u);
            QVERIFY(file.triangleCount() <= 101u >> level);
            for (const std::size_t mesh : {0, 1}) {
                for (const vec3 normal : file.attribute<vec3>("NORMAL", mesh))
                    COIF_NEAR(glm::length(normal), 1, 1e-4);
                for (const vec3 position : file.attribute<vec3>("POSITION", mesh))
                    QVERIFY(glm::length(position) < 0.6f);
            }
        }
    }

    void thePreviewShowsWhatIsExported() {
        Groomed groomed(ball + R"(, "position": [1, 2, 3])", hanging);
        exportCards(groomed, "same.glb", R"("triangles": 800)");
        const auto scene = groomed.scene();
        CardsPreview preview;
        const auto shown = [&](const GrownScene& from, CardsPlace place) {
            GrownScene moment = *preview.shownIn(from, {place, 800, 1}, Progress());
            addCardMeshes(moment);
            return moment;
        };
        const GrownScene instead = shown(*scene, CardsPlace::Instead);
        const PlacedMesh& cards = instead.meshes.at(1);
        QVERIFY(!instead.grooms[0].fields.visible && cards.mesh->parts[0].isCutOut);
        QVERIFY(cards.mesh->positions ==
                GltfFile(m_folder.filePath("same_LOD1.glb")).attribute<vec3>("POSITION"));
        QVERIFY(vec3(cards.toWorld[3]) == vec3(1, 2, 3));

        const GrownScene beside = shown(*scene, CardsPlace::Beside);
        QVERIFY(beside.grooms[0].fields.visible && beside.meshes.at(2).mesh == cards.mesh);
        QVERIFY(beside.meshes[2].toWorld[3].x > 1 + 2 * ballRadius &&
                beside.meshes[1].mesh == scene->meshes[0].mesh);
        groomed.set(R"("length": 0.1)");
        QVERIFY(shown(*groomed.scene(), CardsPlace::Beside).meshes.at(2).mesh != cards.mesh);
    }
};

const Registration cardsTest(runHeadless<CardsTest>);
#include "cards_test.moc"
