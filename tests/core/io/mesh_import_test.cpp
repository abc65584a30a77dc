#include "core/io/meshes/mesh_import.h"
#include "tests/support/registration.h"

#include "core/io/disk/files.h"
#include "tests/support/checks.h"
#include "tests/support/files.h"

#include <QBuffer>
#include <QScopeGuard>
#include <QTemporaryDir>

#include <clocale>

using namespace coif;

namespace {

const QByteArray cubeVertices = "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nv 0 0 1\nv 1 0 1\nv 1 1 1\nv 0 1 1\n";
const QByteArray triangleVertices = "v 0 0 0\nv 1.5 0 0\nv 0 2.5 0\n";

/// Bit i of `reversed` winds face i inside out.
QByteArray cubeFaces(unsigned reversed = 0, int count = 6) {
    QByteArrayList faces{"1 4 3 2", "5 6 7 8", "2 3 7 6", "3 4 8 7", "4 1 5 8", "1 2 6 5"};
    QByteArray text;
    for (int i = 0; i < count; ++i) {
        if (reversed >> i & 1)
            std::ranges::reverse(faces[i]);
        text += "f " + faces[i] + "\n";
    }
    return text;
}

vec3 areaVector(const Mesh& mesh, uvec3 t) {
    return 0.5f *
           glm::cross(mesh.positions[t.y] - mesh.positions[t.x], mesh.positions[t.z] - mesh.positions[t.x]);
}

double volume(const Mesh& mesh) {
    double sum = 0;
    for (const uvec3 t : mesh.triangles)
        sum += glm::dot(areaVector(mesh, t), mesh.positions[t.x] - mesh.bounds.centre()) / 3;
    return sum;
}

/// Red above blue.
QByteArray png() {
    QImage image(1, 2, QImage::Format_RGB32);
    image.setPixelColor(0, 0, Qt::red);
    image.setPixelColor(0, 1, Qt::blue);
    QBuffer buffer;
    image.save(&buffer, "PNG");
    return buffer.data();
}

/// The given nodes, over one textured triangle that faces +Z. Node 0 is the root.
QByteArray gltf(const QByteArray& nodes) {
    const float values[] = {0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0};
    return R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": )" + nodes + R"(,
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0, "TEXCOORD_0": 1}, "material": 0}]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0}], "images": [{"uri": "data:image/png;base64,)" +
           png().toBase64() + R"("}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"},
                      {"bufferView": 0, "byteOffset": 36, "componentType": 5126, "count": 3, "type": "VEC2"}],
        "bufferViews": [{"buffer": 0, "byteLength": 60}],
        "buffers": [{"byteLength": 60, "uri": "data:application/octet-stream;base64,)" +
           QByteArray(reinterpret_cast<const char*>(values), sizeof values).toBase64() + R"("}]})";
}

} // namespace

class MeshImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    QString write(const QString& name, const QByteArray& bytes) {
        return test::written(m_folder.filePath(name), bytes);
    }
    ImportedMesh load(const QString& name, const QByteArray& bytes, const QStringList& parts = {}) {
        return importMesh({write(name, bytes), parts}, {});
    }

private Q_SLOTS:
    void anyWindingOfACubeFacesOutward() {
        for (unsigned reversed = 0; reversed < 64; ++reversed) {
            const ImportedMesh imported = load("cube.obj", cubeVertices + cubeFaces(reversed));
            const Mesh& mesh = imported.mesh;
            QCOMPARE(mesh.positions.size(), 8u);
            QCOMPARE(imported.warnings.isEmpty(), reversed == 0);
            COIF_NEAR(volume(mesh), 1, 1e-6);
            for (std::size_t i = 0; i < 8; ++i)
                COIF_NEAR(glm::distance(mesh.normals[i], glm::normalize(mesh.positions[i] - 0.5f)), 0, 1e-6);
        }
        COIF_NEAR(volume(load("open.obj", cubeVertices + cubeFaces(63, 5)).mesh), 5.0 / 6, 1e-6);
    }

    void numbersMayStartWithADot() {
        const Mesh mesh =
            load("dots.obj", "v 0 0 0\nv .5 0 0\nv 1 0 0\nv -.25 1\t.75\nv 0 0 7\nf 1 2 4\n").mesh;
        QCOMPARE(mesh.bounds.min, vec3(-0.25f, 0, 0));
        QCOMPARE(mesh.bounds.max, vec3(0.5f, 1, 0.75f));
    }

    void objectNamesKeepTheirSpaces() {
        const QByteArray text = triangleVertices + "o Eye L\r\nf 1 2 3\no Eye R \nv 5 0 0\nf 2 4 3\n";
        QCOMPARE(load("eyes.obj", text).mesh.parts.at(0).name, "Eye L");
        QCOMPARE(load("eyes.obj", text, {"Eye R"}).mesh.triangles.size(), 1u);
    }

    void aSheetFollowsItsNormals() {
        const Mesh mesh = load("sheet.obj", triangleVertices + "vn 0 0 -2\nf 1//1 2//1 3//1\n").mesh;
        QVERIFY(areaVector(mesh, mesh.triangles[0]).z < 0);
        QCOMPARE(mesh.normals[0], vec3(0, 0, -1));
    }

    void normalsAreSmoothAcrossSeams() {
        const Mesh mesh = load("roof.obj", "v 0 1 0\nv 0 1 1\nv 1 0 0\nv 0.000001 1 0\nv 0 1 1\nv -1 0 0\n"
                                           "vt 0 0\nvt 1 1\nf 1/1 2/1 3/1\nf 5/2 4/2 6/2\n")
                              .mesh;
        QCOMPARE(mesh.positions.size(), 6u);
        for (std::size_t i = 0; i < 6; ++i) {
            if (mesh.positions[i].y == 1) {
                QCOMPARE(mesh.positions[i].x, 0);
                COIF_NEAR(mesh.normals[i].y, 1, 1e-6);
            }
        }
    }

    void aConcavePolygonKeepsItsArea() {
        const Mesh mesh =
            load("ell.obj", "v 2 1 0\nv 1 1 0\nv 1 2 0\nv 0 2 0\nv 0 0 0\nv 2 0 0\nf 1 2 3 4 5 6\n").mesh;
        double area = 0;
        for (const uvec3 t : mesh.triangles)
            area += glm::length(areaVector(mesh, t));
        COIF_NEAR(area, 3, 1e-6);
    }

    void partsAreNamedAndChosen() {
        const QByteArray text = cubeVertices + "o Tête\n" + cubeFaces() + "o Eye\nv 5 0 0\nf 2 9 3\n";
        const Mesh both = load("parts.obj", text).mesh;
        QCOMPARE(both.parts.size(), 2u);
        QCOMPARE(both.parts[1].name, "Eye");
        QCOMPARE(both.parts[1].firstTriangle, 12u);
        QCOMPARE(load("parts.obj", text, {"Tête"}).mesh.bounds.max, vec3(1));
        COIF_REFUSED(load("parts.obj", text, {"Ear"}), "Tête, Eye");
    }

    void instancesAreTransformedAndMirrored() {
        const QByteArray text = gltf(R"([{"name": "Ears", "translation": [0, 10, 0], "children": [1, 2]},
            {"name": "Left", "mesh": 0, "translation": [1, 0, 0]},
            {"name": "Right", "mesh": 0, "scale": [-2, 1, 1]}])");
        const ImportedMesh imported = load("ears.gltf", text, {"Ears"});
        const Mesh& mesh = imported.mesh;
        QCOMPARE(imported.warnings, QStringList());
        QCOMPARE(mesh.bounds, (Bounds{{-2, 10, 0}, {2, 11, 0}}));
        QCOMPARE(areaVector(mesh, mesh.triangles[1]), vec3(0, 0, 1));
        QCOMPARE(mesh.parts[1].name, "Right");
        QCOMPARE(mesh.parts[1].texture.pixelColor(0, 0), QColor(Qt::red));
        QCOMPARE(mesh.uvs[mesh.triangles[0].z], vec2(0, 1));
    }

    void zUpBecomesYUp() {
        const Mesh mesh =
            importMesh({write("z.obj", triangleVertices + "f 1 2 3\n"), {}, UpAxis::Z}, {}).mesh;
        QCOMPARE(mesh.bounds, (Bounds{{0, 0, -2.5f}, {1.5f, 0, 0}}));
        QCOMPARE(mesh.normals[0], vec3(0, 1, 0));
    }

    void weldingKeepsColoursApart() {
        const Mesh mesh = load("paint.obj", "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\n"
                                            "v 1 0 0 1 0 0\nv 1 1 0 0 0 1\nv 0 1 0 0 0 1\nf 1 2 3\nf 4 5 6\n")
                              .mesh;
        QCOMPARE(mesh.colors.size(), 5u);
        QCOMPARE(mesh.colors[mesh.triangles[1].z], vec4(0, 0, 1, 1));
    }

    void texturesAreFoundBesideTheFile() {
        const QByteArray text = "mtllib skin.mtl\n" + triangleVertices + "vt 0 0\nusemtl a\nf 1/1 2/1 3/1\n";
        QVERIFY(load("skin.obj", text).warnings.join("").contains("skin.mtl"));
        write("skin.mtl", "newmtl a\nKd 1 0 0\n");
        const ImportedMesh plain = load("skin.obj", text);
        QVERIFY(plain.warnings.isEmpty() && plain.mesh.parts[0].texture.isNull());
        write("skin.mtl", "\xEF\xBB\xBFnewmtl a\r\nmap_Kd C:\\Art\\My Skin.PNG\r\n");
        QVERIFY(load("skin.obj", text).warnings.join("").contains("My Skin.PNG"));
        QVERIFY(QDir(m_folder.path()).mkdir("Textures"));
        write("Textures/my skin.png", png());
        const QImage texture = load("skin.obj", text).mesh.parts[0].texture;
        QCOMPARE(texture.format(), QImage::Format_RGBA8888);
        QCOMPARE(texture.pixelColor(0, 1), QColor(Qt::blue));
    }

    void badTrianglesAreLeftOut() {
        const ImportedMesh imported = load("bad.obj", cubeVertices + "v nan 0 0\nv 2 0 0\n" + cubeFaces() +
                                                          "f 1 2 9\nf 1 1 2\nf 1 2 10\nl 1 10\n");
        const Mesh& mesh = imported.mesh;
        QCOMPARE(mesh.triangles.size(), 12u);
        QCOMPARE(mesh.bounds.max, vec3(1));
        QVERIFY(imported.warnings.join("").contains("not finite"));
    }

    void spellingDoesNotMatter() {
        const QByteArray clean = triangleVertices + "f 1 2 3\n";
        const QString wide = QChar(QChar::ByteOrderMark) + QString(clean);
        const Mesh expected = load("clean.obj", clean).mesh;
        QVERIFY(QDir(m_folder.path()).mkdir("à côté"));
        const auto restore = qScopeGuard([] { std::setlocale(LC_ALL, "C"); });
        std::setlocale(LC_ALL, "de_DE.UTF-8");
        for (const QByteArray& text :
             {"\xEF\xBB\xBF" + clean, QByteArray(clean).replace("\n", "\r\n"), clean.trimmed(),
              QByteArray(reinterpret_cast<const char*>(wide.utf16()), 2 * wide.size())})
            QCOMPARE(load("à côté/Ma tête 100%.OBJ", text).mesh.positions, expected.positions);
    }

    void refusalsNameTheCause() {
        COIF_REFUSED(importMesh({m_folder.filePath("absent.obj")}, {}), "absent.obj");
        COIF_REFUSED(load("empty.obj", ""), "is empty");
        COIF_REFUSED(load("noise.fbx", "no mesh is in here at all"), "noise.fbx");
        COIF_REFUSED(load("lines.obj", triangleVertices + "l 1 2 3\n"), "points or lines");
        COIF_REFUSED(load("flat.obj", triangleVertices + "f 1 2 2\n"), "area");
        COIF_REFUSED(load("short.off", "OFF\n900000000 1 0\n0 0 0\n"), "too short");
        COIF_REFUSED(
            load("huge.ply", "ply\nformat ascii 1.0\nelement vertex 3\nelement face 20000001\nend_header\n"),
            "limit is 20000000");
    }

    void cancellingStopsTheImport() {
        Progress progress([&](const QString&, float fraction) {
            if (fraction > 0)
                progress.cancel();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 importMesh({write("cube.obj", cubeVertices + cubeFaces())}, progress));
    }

    void extensionsHoldTheCommonFormats() {
        for (const char* extension : {"obj", "fbx", "glb", "ply"})
            QVERIFY(meshExtensions().contains(extension));
    }

    void realFilesLoadUpright_data() {
        QTest::addColumn<int>("triangles");
        QTest::addColumn<int>("longestAxis");
        QTest::addColumn<bool>("textured");
        QTest::newRow("heads/LeePerrySmith.glb") << 17684 << 0 << false;
        QTest::newRow("rigged/Fox/Fox.gltf") << 576 << 2 << true;
        QTest::newRow("rigged/CesiumMan/CesiumMan.gltf") << 4672 << 1 << true;
    }

    void realFilesLoadUpright() {
        QFETCH(int, longestAxis);
        const QString path = test::dataFile(QTest::currentDataTag());
        COIF_REQUIRE_DATA(path);
        const Mesh mesh = importMesh({path}, {}).mesh;
        QTEST(int(mesh.triangles.size()), "triangles");
        QTEST(!mesh.parts[0].texture.isNull(), "textured");
        QCOMPARE(mesh.bounds.size()[longestAxis], mesh.bounds.longestSide());
        QVERIFY(volume(mesh) > 0);
    }
};

const coif::test::Registration meshImportTest(coif::test::runHeadless<MeshImportTest>);
#include "mesh_import_test.moc"
