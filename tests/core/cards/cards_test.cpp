#include "core/export/cards/preview.h"
#include "core/export/hair/clustering.h"
#include "tests/support/gltf_file.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QTemporaryDir>

#include <random>

using namespace coif;
using namespace coif::test;

namespace {

/// An orthographic view of the bust's hair, of a millimetre a pixel, from one of four sides.
struct SideView {
    static constexpr int side = 640;
    static constexpr float pixelMetres = 0.001f;

    int quarterTurns = 0;

    vec2 toPixel(vec3 point) const {
        const float across = std::array{point.x, point.z, -point.x, -point.z}[quarterTurns];
        return vec2(across, point.y - 0.25f) / pixelMetres + 0.5f * side;
    }
};

using Silhouette = std::vector<bool>;

/// Where strands that are scattered within a pixel would hide at least half of it.
Silhouette silhouetteOf(const Strands& strands, float density, const SideView& view) {
    std::vector<float> depths(std::size_t(SideView::side) * SideView::side);
    for (std::size_t i = 0; i < strands.count(); ++i) {
        for (std::size_t k = strands.offsets[i] + 1; k < strands.offsets[i + 1]; ++k) {
            const vec2 from = view.toPixel(strands.points[k - 1]);
            const vec2 way = view.toPixel(strands.points[k]) - from;
            const int steps = 1 + int(glm::length(way));
            const float area =
                glm::length(way) * 1e-3f * strands.widthsMm[k] * density / SideView::pixelMetres;
            for (int step = 0; step < steps; ++step) {
                const ivec2 pixel(from + way * ((float(step) + 0.5f) / float(steps)));
                depths.at(pixel.y * SideView::side + pixel.x) += area / float(steps);
            }
        }
    }
    Silhouette result(depths.size());
    for (std::size_t i = 0; i < depths.size(); ++i)
        result[i] = 1 - std::exp(-depths[i]) >= 0.5f;
    return result;
}

/// Where a triangle passes the material's alpha test at a pixel's centre.
Silhouette silhouetteOf(const GltfFile& file, const QImage& texture, const SideView& view) {
    const auto positions = file.attribute<vec3>("POSITION");
    const auto uvs = file.attribute<vec2>("TEXCOORD_0");
    const float cutoff = file.json["materials"][0]["alphaCutoff"];
    const auto cross = [](vec2 a, vec2 b) { return a.x * b.y - a.y * b.x; };
    Silhouette result(std::size_t(SideView::side) * SideView::side);
    for (const uvec3 t : file.triangles()) {
        const vec2 a = view.toPixel(positions[t.x]), b = view.toPixel(positions[t.y]),
                   c = view.toPixel(positions[t.z]);
        const ivec2 low(glm::min(a, glm::min(b, c))), high(glm::max(a, glm::max(b, c)));
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const vec2 p = vec2(x, y) + 0.5f - a;
                const vec2 w = vec2(cross(p, c - a), cross(b - a, p)) / cross(b - a, c - a);
                if (!(w.x >= 0 && w.y >= 0 && w.x + w.y <= 1))
                    continue;
                const vec2 uv = uvs[t.x] * (1 - w.x - w.y) + uvs[t.y] * w.x + uvs[t.z] * w.y;
                const ivec2 texel(uv * float(texture.width()));
                if (float(qAlpha(texture.pixel(texel.x, texel.y))) >= 255 * cutoff)
                    result.at(y * SideView::side + x) = true;
            }
        }
    }
    return result;
}

/// The intersection over the union.
double overlapOf(const Silhouette& a, const Silhouette& b) {
    double both = 0, either = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        both += a[i] && b[i];
        either += a[i] || b[i];
    }
    return both / either;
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

    void wavyHairKeepsItsSilhouette() {
        Groomed wavy(R"("mesh": "bust")", "", "hair_wavy");
        const Json reply = exportCards(wavy, "wavy.glb", R"("triangles": 20000)");
        const Strands strands = wavy.strands();
        std::vector<Silhouette> wanted;
        for (const int turns : {0, 1, 2, 3})
            wanted.push_back(silhouetteOf(strands, wavy.grown().fields.density, {turns}));
        QCOMPARE(reply["levels"].size(), 3u);
        for (int level = 0; level < 3; ++level) {
            const GltfFile file(text(reply["levels"][level]["path"]));
            const std::size_t budget = 20'000u >> level;
            QVERIFY(file.triangles().size() <= budget && file.triangles().size() > budget * 9 / 10);
            QCOMPARE(file.triangles().size(), reply["levels"][level]["triangles"].get<std::size_t>());
            const QImage texture = file.baseColor();
            for (const int turns : {0, 1, 2, 3}) {
                const double overlap = overlapOf(wanted[turns], silhouetteOf(file, texture, {turns}));
                qInfo("level %d, side %d: overlap %.3f", level, turns, overlap);
                QVERIFY(overlap >= 0.9);
            }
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
        exportCards(groomed, "maps.glb", R"("triangles": 2000, "atlasSize": 512, "levels": 1)");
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
        for (int level = 0; level < 3; ++level) {
            const GltfFile file(text(reply["levels"][level]["path"]));
            QCOMPARE(file.json["meshes"].size(), 2u);
            QVERIFY(file.triangles(0).size() + file.triangles(1).size() <= 101u >> level);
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
        const auto instead = preview.shownIn(*scene, {CardsPlace::Instead, 800, 1}, Progress());
        const PlacedMesh& cards = instead->meshes.at(1);
        QVERIFY(!instead->grooms[0].fields.visible && cards.mesh->parts[0].isCutOut);
        QVERIFY(cards.mesh->positions ==
                GltfFile(m_folder.filePath("same_LOD1.glb")).attribute<vec3>("POSITION"));
        QVERIFY(vec3(cards.toWorld[3]) == vec3(1, 2, 3));

        const auto beside = preview.shownIn(*scene, {CardsPlace::Beside, 800, 1}, Progress());
        QVERIFY(beside->grooms[0].fields.visible && beside->meshes.at(1).mesh == cards.mesh);
        QVERIFY(beside->meshes[1].toWorld[3].x > 1 + 2 * ballRadius &&
                beside->meshes.back().mesh == scene->meshes[0].mesh);
        groomed.set(R"("length": 0.1)");
        QVERIFY(
            preview.shownIn(*groomed.scene(), {CardsPlace::Beside, 800, 1}, Progress())->meshes.at(1).mesh !=
            cards.mesh);
    }
};

const Registration cardsTest(runHeadless<CardsTest>);
#include "cards_test.moc"
