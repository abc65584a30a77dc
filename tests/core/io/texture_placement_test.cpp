#include "core/groom/evaluate/strand_colors.h"
#include "core/io/strand_files.h"
#include "core/model/mesh/udim.h"
#include "tests/support/character.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace coif;
using namespace coif::test;

namespace {

const QString coloredFur = R"("strands": 400, "length": 0.01, "segments": 2, "colorFromSurface": true)";

/// Two quads, at -X in tile 1001 and at +X in tile 1002.
QString twoTilesObj() {
    return sourceFile("tests/core/saved_work/grooms/udim.obj");
}

/// The share of the strands on one side of x = 0, or of all for a side of 0, that are more blue than red.
double blueShare(Groomed& groomed, float side = 0) {
    const Strands strands = groomed.strands();
    const BulkVector<vec3> colors = pointColors(groomed.grown(), strands, std::nullopt);
    double blue = 0, all = 0;
    for (std::size_t i = 0; i < strands.count(); ++i) {
        if (strands.strand(i)[0].x * side >= 0) {
            blue += colors[strands.offsets[i]].b > colors[strands.offsets[i]].r;
            ++all;
        }
    }
    return blue / all;
}

int strandsAtPlusX(Groomed& groomed) {
    const Strands strands = groomed.strands();
    return int(std::lround(double(strands.count()) *
                           meanOver(strands, [](auto strand) { return strand[0].x > 0; })));
}

} // namespace

class TexturePlacementTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }

    /// The members of an entity whose mesh is this OBJ text, with this map_Kd.
    QString textured(const QByteArray& obj, const QByteArray& texture) const {
        written(path("skin.mtl"), "newmtl my skin\r\nmap_Kd " + texture + "\r\n");
        return R"("mesh": )" + inQuotes(written(path("skin.obj"), "mtllib skin.mtl\nusemtl my skin\n" + obj));
    }

    Json onFile(Groomed& groomed, const QString& command, const QString& name,
                const QString& more = {}) const {
        return run(groomed.session, command,
                   R"({"entity": "A", "path": )" + inQuotes(path(name)) + more + "}");
    }

private Q_SLOTS:
    void init() { m_folder.emplace(); }

    void aGltfTransformColorsTheHairButLeavesRootUvs() {
        const QString mesh =
            R"("mesh": )" + inQuotes(sourceFile("tests/core/io/fixtures/texture_transform.gltf"));
        Groomed groomed(mesh, coloredFur);
        QCOMPARE(blueShare(groomed), 1);
        onFile(groomed, "groom_export", "hair.abc");
        const ImportedStrands file = readStrands(path("hair.abc"), Progress());
        QCOMPARE(file.rootUvs.size(), file.strands.count());
        for (std::size_t i = 0; i < file.rootUvs.size(); ++i)
            COIF_NEAR(file.rootUvs[i].x, 0.5 + 4.5 * file.strands.strand(i)[0].x, 1e-4);

        Groomed unplaced(mesh + R"(, "placeTextures": false)", coloredFur);
        COIF_NEAR(blueShare(unplaced), 0.5, 0.05);
    }

    void gltfTransformsAreThoseOfTheSpecification() {
        Json file = readJsonFile(sourceFile("tests/core/io/fixtures/texture_transform.gltf"));
        const auto placed = [&](const Json& transform, vec2 downwardUv) {
            file["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"]
                ["KHR_texture_transform"] = transform;
            const Mesh mesh = importMesh({written(path("a.gltf"), printJson(file))}, Progress()).mesh;
            const vec3 uv = mesh.parts.at(0).placement.toImage() * vec3(downwardUv.x, 1 - downwardUv.y, 1);
            return vec2(uv.x, 1 - uv.y);
        };
        // The extension's own example uses the lower left quarter of the picture.
        const Json example{{"offset", {0, 1}}, {"rotation", pi / 2}, {"scale", {0.5, 0.5}}};
        QCOMPARE_LT(glm::distance(placed(example, vec2(0.5f)), vec2(0.25f, 0.75f)), 1e-5f);
        QRandomGenerator random(2);
        const auto any = [&] { return float(random.bounded(4.0) - 2); };
        for (int round = 0; round < 20; ++round) {
            const vec2 offset{any(), any()}, scale{any(), any()}, uv{any(), any()};
            const float angle = any(), c = std::cos(angle), s = std::sin(angle);
            const vec2 scaled = uv * scale;
            const Json transform{
                {"offset", {offset.x, offset.y}}, {"rotation", angle}, {"scale", {scale.x, scale.y}}};
            QCOMPARE_LT(glm::distance(placed(transform, uv), offset + vec2(c * scaled.x + s * scaled.y,
                                                                           c * scaled.y - s * scaled.x)),
                        1e-4f);
        }

        // The transform is for the UV set that it names, and the other is a fallback.
        file["meshes"][0]["primitives"][0]["attributes"]["TEXCOORD_1"] = 3;
        file["accessors"].push_back(
            {{"bufferView", 0}, {"componentType", 5126}, {"count", 4}, {"type", "VEC2"}});
        placed({{"texCoord", 1}}, vec2(0));
        QCOMPARE_LT(importMesh({path("a.gltf")}, Progress()).mesh.uvs.at(0).x, 0);
    }

    void anMtlTransformAlsoPlacesAMapFromThatTexture() {
        QImage halves(64, 4, QImage::Format_RGB32);
        for (int i = 0; i < 64 * 4; ++i)
            halves.setPixelColor(i % 64, i / 64, i % 64 < 32 ? Qt::red : Qt::blue);
        QVERIFY(halves.save(path("2 halves.png")) && halves.save(path("copy.png")));
        const QByteArray quad =
            "v -1 0 0\nv -1 0 1\nv 1 0 1\nv 1 0 0\nvt .1 0\nvt .1 1\nvt .9 1\nvt .9 0\nf 1/1 2/2 3/3 4/4\n";
        Groomed groomed(textured(quad, "-s 0.5 1 -o .5 0 0 2 halves.png"), coloredFur);
        QCOMPARE(blueShare(groomed), 1);
        onFile(groomed, "map_import", "2 halves.png", R"(, "channel": "b")");
        COIF_NEAR(double(groomed.grown().strandCount()), 400, 10);
        onFile(groomed, "map_import", "copy.png", R"(, "channel": "b")");
        COIF_NEAR(double(groomed.grown().strandCount()), 200, 20);
    }

    void eachTileHasItsOwnTexture_data() {
        QTest::addColumn<QByteArray>("name");
        QTest::newRow("token") << QByteArray("skin.<UDIM>.png");
        QTest::newRow("first tile") << QByteArray("skin.1001.png");
    }

    void eachTileHasItsOwnTexture() {
        QFETCH(QByteArray, name);
        paintTexture(path("skin.1001.png"), Qt::red);
        paintTexture(path("skin.1002.png"), Qt::blue);
        Groomed groomed(textured(readFile(twoTilesObj()), name), coloredFur);
        QCOMPARE(blueShare(groomed, -1), 0);
        QCOMPARE(blueShare(groomed, 1), 1);
        COIF_REFUSED(onFile(groomed, "map_export", "skin.png"), "skin.1001.png");
        paintTexture(path("skin.1002.png"), Qt::darkRed);
        QCOMPARE(blueShare(groomed), 0);
    }

    void oneTextureStillRepeats() {
        paintTexture(path("skin.1001.png"), Qt::blue);
        Groomed groomed(textured(readFile(twoTilesObj()), "skin.1001.png"), coloredFur);
        QCOMPARE(blueShare(groomed), 1);
        paintTexture(path("skin.1002.png"), Qt::red);
        QCOMPARE(blueShare(groomed, 1), 0);
    }

    void aBaldTileStaysBald_data() {
        QTest::addColumn<QString>("exported");
        QTest::addColumn<QString>("imported");
        QTest::newRow("token") << "map.<UDIM>.png" << "map.<UDIM>.png";
        QTest::newRow("plain name") << "map.png" << "map.png";
        QTest::newRow("one tile's name") << "map.png" << "map.1002.png";
    }

    void aBaldTileStaysBald() {
        QFETCH(QString, exported);
        QFETCH(QString, imported);
        Groomed groomed(R"("mesh": )" + inQuotes(twoTilesObj()), coloredFur);
        run(groomed.session, "map_paint",
            R"({"entity": "A", "points": [[0.15, 0, 0]], "radius": 0.2, "falloff": 0, "value": 0})");
        QCOMPARE(strandsAtPlusX(groomed), 0);
        const std::size_t left = groomed.grown().strandCount();
        const Json reply = onFile(groomed, "map_export", exported, R"(, "size": 32)");
        QCOMPARE(text(reply["files"]), text(toJson(QStringList{path("map.1001.png"), path("map.1002.png")})));
        QCOMPARE(text(reply["warnings"]), "[]");
        QCOMPARE(QImage(path("map.1001.png")).pixelColor(16, 16), QColor(Qt::white));
        QCOMPARE(QImage(path("map.1002.png")).pixelColor(16, 16), QColor(Qt::black));

        onFile(groomed, "groom_export", "cards.glb",
               R"(, "as": "cards", "triangles": 200, "atlasSize": 256, "levels": 1)");
        QCOMPARE_GT(QImage(path("cards_scalp.1001.png")).pixelColor(64, 64).red(), 128);
        QCOMPARE(QImage(path("cards_scalp.1002.png")).pixelColor(64, 64), QColor(Qt::black));

        run(groomed.session, "undo");
        QCOMPARE_GT(strandsAtPlusX(groomed), 100);
        QCOMPARE(text(onFile(groomed, "map_import", imported)["warnings"]), "[]");
        QCOMPARE(strandsAtPlusX(groomed), 0);
        QCOMPARE(groomed.grown().strandCount(), left);

        QVERIFY(QFile::remove(path("map.1002.png")));
        QVERIFY(text(onFile(groomed, "map_import", imported)["warnings"]).contains("1002"));
        COIF_REFUSED(onFile(groomed, "map_import", "absent.<UDIM>.png"), "1001, 1002");
    }

    void uvsThatRunAcrossTilesGetOnePictureUnlessTilesAreAskedFor() {
        const QByteArray strip =
            "v -1 0 0\nv -1 0 1\nv 1 0 1\nv 1 0 0\nvt 0 0\nvt 0 1\nvt 2 1\nvt 2 0\nf 1/1 2/2 3/3 4/4\n";
        Groomed groomed(R"("mesh": )" + inQuotes(written(path("strip.obj"), strip)), coloredFur);
        QCOMPARE(text(onFile(groomed, "map_export", "one.png", R"(, "size": 8)")["path"]), path("one.png"));
        QVERIFY(QFile::exists(path("one.png")));

        paintTexture(path("in_1001.png"), Qt::black);
        paintTexture(path("in_1002.png"), Qt::white);
        onFile(groomed, "map_import", "in_<udim>.png");
        COIF_NEAR(strandsAtPlusX(groomed), 200, 20);
    }

    void tilesThatStandInForAPictureAreReported() {
        Groomed groomed(R"("mesh": )" + inQuotes(twoTilesObj()), coloredFur);
        for (const QString name : {"both.png", "both.1001.png", "both.1002.png"})
            paintTexture(path(name), Qt::white);
        QVERIFY(text(onFile(groomed, "map_import", "both.png")["warnings"]).contains("in place of"));
    }

    void aStrayIslandDoesNotMergeTheTiles() {
        const QByteArray stray =
            "v -.3 0 0\nv -.3 0 .01\nv -.29 0 0\nvt -.5 .5\nvt -.5 .4\nvt -.4 .5\nf 9/9 10/10 11/11\n";
        const QString obj =
            written(path("stray.obj"), readFile(twoTilesObj()).replace("vt .05", "vt -.01") + stray);
        Groomed groomed(R"("mesh": )" + inQuotes(obj), coloredFur);
        const Json reply = onFile(groomed, "map_export", "map.png", R"(, "size": 8)");
        QCOMPARE(reply["files"].size(), 2u);
        QVERIFY(text(reply["warnings"]).contains("1 of the mesh's triangles"));
    }

    void builtInMeshesAreNotTiled() {
        Grower grower;
        for (const BuiltInMesh mesh : {BuiltInMesh::Bust, BuiltInMesh::Sphere, BuiltInMesh::Cube,
                                       BuiltInMesh::Cylinder, BuiltInMesh::Plane, BuiltInMesh::Capsule})
            QVERIFY(!isLaidOutInTiles(grower.mesh(mesh, Progress())->mesh));
    }
};

const Registration texturePlacementTest(runHeadless<TexturePlacementTest>);
#include "texture_placement_test.moc"
