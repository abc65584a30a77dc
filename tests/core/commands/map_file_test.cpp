#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/io/disk/files.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QColorSpace>
#include <QImage>
#include <QTemporaryDir>
#include <QtEndian>

#include <functional>
#include <map>
#include <set>

using namespace coif;
using namespace coif::test;

namespace {

/// A square from (0, 0) to (1, 1) in x and z. Its UVs run with x and z, from `low` to `high`.
QByteArray squareWithUvs(double low = 0, double high = 1) {
    return QString("v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nvt %1 %1\nvt %1 %2\nvt %2 %2\nvt %2 %1\nf 1/1 2/2 "
                   "3/3 4/4\n")
        .arg(low)
        .arg(high)
        .toUtf8();
}

/// A grid over x and z from 0 to 1, whose vertices `place` moves and whose green `green` gives.
QByteArray gridPly(int cells, const std::function<vec3(vec2)>& place,
                   const std::function<float(vec2)>& green) {
    QString text =
        QString(
            "ply\nformat ascii 1.0\nelement vertex %1\nproperty float x\nproperty float y\nproperty float z\n"
            "property uchar red\nproperty uchar green\nproperty uchar blue\nelement face %2\n"
            "property list uchar int vertex_indices\nend_header\n")
            .arg((cells + 1) * (cells + 1))
            .arg(cells * cells);
    for (int z = 0; z <= cells; ++z) {
        for (int x = 0; x <= cells; ++x) {
            const vec2 at = vec2(x, z) / float(cells);
            const vec3 p = place(at);
            text += QString("%1 %2 %3 0 %4 0\n").arg(p.x).arg(p.y).arg(p.z).arg(std::lround(255 * green(at)));
        }
    }
    for (int z = 0; z < cells; ++z)
        for (int i = z * (cells + 1); i < z * (cells + 1) + cells; ++i)
            text += QString("4 %1 %2 %3 %4\n").arg(i).arg(i + cells + 1).arg(i + cells + 2).arg(i + 1);
    return text.toUtf8();
}

QImage picture(int side, QImage::Format format, const std::function<QColor(vec2 uv)>& colorAt) {
    QImage image(side, side, format);
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            image.setPixelColor(x, y, colorAt(vec2(x + 0.5, side - y - 0.5) / float(side)));
    return image;
}

QColor inDisc(vec2 uv) {
    return glm::distance(uv, vec2(0.3f, 0.7f)) < 0.2f ? Qt::white : Qt::black;
}

/// At a point in the mesh's own space.
float valueAt(const GrownGroom& grown, vec3 point, MapKind kind = MapKind::Density) {
    const Surface& surface = *grown.geometry->surface;
    const TrianglePoint place = *surface.tree().closest(surface.fromMeshPoint(point));
    return mapValue(grown, kind, place.triangle, place.barycentric);
}

/// The most by which a map on the unit square misses `expected`, which gives a negative value where it does
/// not care.
float worstError(const GrownGroom& grown, const std::function<float(vec2)>& expected,
                 MapKind kind = MapKind::Density) {
    float worst = 0;
    for (int i = 0; i < 61 * 61; ++i) {
        const vec2 at = vec2(ivec2(i % 61, i / 61)) / 60.0f;
        if (expected(at) >= 0)
            worst = std::max(worst, std::abs(valueAt(grown, {at.x, 0, at.y}, kind) - expected(at)));
    }
    return worst;
}

auto disc(float margin) {
    return [margin](vec2 at) {
        const float outside = glm::distance(at, vec2(0.3f, 0.7f)) - 0.2f;
        return std::abs(outside) < margin ? -1.0f : float(outside < 0);
    };
}

} // namespace

class MapFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    std::optional<Groomed> m_scene;
    int m_meshes = 0;

    QString path(const QString& name) const { return m_folder.filePath(name); }

    void startOn(const QString& mesh, const QString& more = {}, const QString& fields = {}) {
        m_scene.emplace("\"mesh\": " + inQuotes(mesh) + more,
                        R"("strands": 2000, "segments": 2, "length": 0.01)" + fields);
    }
    void start(const QByteArray& obj = squareWithUvs(), const QString& more = {}) {
        const QString file = path(QString("mesh %1.obj").arg(++m_meshes));
        writeFileAtomically(file, obj);
        startOn(file, more);
    }
    Json transfer(const QString& command, const QString& file, const QString& more) {
        return run(m_scene->session, command,
                   R"({"entity": "A", "path": )" + inQuotes(QDir(m_folder.path()).filePath(file)) + more +
                       "}");
    }
    Json read(const QString& file, const QString& more = {}) { return transfer("map_import", file, more); }
    Json write(const QString& file, const QString& more = {}) { return transfer("map_export", file, more); }
    Mesh meshIn(const QString& file) const { return importMesh({path(file)}, Progress()).mesh; }

private Q_SLOTS:
    void initTestCase() {
        QVERIFY(picture(256, QImage::Format_RGB32, inDisc).save(path("disc é.PNG"), "png"));
    }

    void aPictureDecidesWhereRootsGrow() {
        start();
        m_scene->set(R"("maskAngle": 170)");
        const Json reply = read("disc é.PNG");
        QCOMPARE(text(reply["warnings"]), "[]");
        COIF_NEAR(worstError(m_scene->grown(), disc(0.008f)), 0, 0.005);
        const Strands strands = m_scene->strands();
        COIF_NEAR(double(strands.count()), 2000 * pi * 0.04, 20);
        for (std::size_t i = 0; i < strands.count(); ++i)
            QVERIFY(glm::distance(strands.strand(i)[0], vec3(0.3f, 0, 0.7f)) < 0.208f);

        // Only the outline, 320 texels long, needs pieces.
        QCOMPARE_LT(m_scene->session.document().entities[0].grooms[0].paintAndSculpt.bytesBeyond({}),
                    100'000);
        run(m_scene->session, "undo");
        QCOMPARE(m_scene->grown().strandCount(), 2000);
    }

    void aSmoothPictureIsKeptInFewPieces() {
        start();
        const auto wave = [](vec2 uv) { return 0.5f + 0.5f * std::sin(7 * uv.x) * std::cos(4 * uv.y); };
        QVERIFY(picture(1024, QImage::Format_RGB32, [&](vec2 uv) {
                    return QColor(int(std::lround(255 * wave(uv))), 0, 0);
                }).save(path("wave.bmp")));
        QCOMPARE(text(read("wave.bmp")["warnings"]), "[]");
        COIF_NEAR(worstError(m_scene->grown(), wave), 0, 3.0 / 255);
        QCOMPARE_LT(m_scene->session.document().entities[0].grooms[0].paintAndSculpt.bytesBeyond({}),
                    200'000);
    }

    void levelsAreData() {
        start();
        QImage image = picture(2, QImage::Format_ARGB32, [](vec2) { return QColor(51, 128, 204, 0); });
        image.setColorSpace(QColorSpace::DisplayP3);
        QVERIFY(image.save(path("clear.png")));
        for (const auto& [channel, level] :
             std::map<QString, float>{{"r", 51}, {"g", 128}, {"b", 204}, {"a", 0}}) {
            read("clear.png", R"(, "map": "length", "range": 3, "channel": )" + inQuotes(channel));
            COIF_NEAR(valueAt(m_scene->grown(), {0.4f, 0, 0.2f}, MapKind::Length), 3 * level / 255, 2e-4);
        }
    }

    void sixteenBitsSurviveBothWays() {
        start();
        QImage deep(8, 8, QImage::Format_Grayscale16);
        for (int i = 0; i < 64; ++i)
            reinterpret_cast<quint16*>(deep.scanLine(i / 8))[i % 8] = 20'096; // Halfway between two bytes.
        QVERIFY(deep.save(path("deep.png")));
        read("deep.png");
        COIF_NEAR(valueAt(m_scene->grown(), vec3(0)), 20'096 / 65535.0, 2e-4);
        for (const QString file : {"out.png", "out.tif"}) {
            write(file, R"(, "bits": 16, "size": 8)");
            COIF_NEAR(QImage(path(file)).pixelColor(3, 3).rgba64().red(), 20'096, 10);
        }
    }

    void uvsWrapButASingleTileDoesNotBleed() {
        QVERIFY(picture(64, QImage::Format_RGB32, [](vec2 uv) {
                    return uv.x < 0.5f ? Qt::black : Qt::white;
                }).save(path("halves.bmp")));
        start(squareWithUvs(3, 4));
        read("halves.bmp");
        COIF_NEAR(
            worstError(m_scene->grown(), [](vec2 at) { return at.x == 0.5f ? -1 : float(at.x > 0.5f); }), 0,
            0.005);
        start(squareWithUvs(-1, 1));
        read("halves.bmp");
        COIF_NEAR(worstError(m_scene->grown(),
                             [](vec2 at) {
                                 return std::abs(std::remainder(at.x, 0.25f)) < 0.01f
                                            ? -1
                                            : float(glm::fract(2 * at.x) > 0.5f);
                             }),
                  0, 0.005);
    }

    void anExportedPictureIsPaddedAndUpright() {
        start(squareWithUvs(1.25, 1.75));
        writeFileAtomically(
            path("ramp.ply"),
            gridPly(1, [](vec2 at) { return vec3(at.x, 0, at.y); }, [](vec2 at) { return at.y; }));
        read("ramp.ply", R"(, "channel": "g", "map": "width", "range": 2)");
        QVERIFY(text(write("out.png", R"(, "map": "width")")["warnings"]).contains("range"));
        QCOMPARE(
            text(write("out.png", R"(, "map": "width", "size": 64, "channel": "b", "range": 2)")["warnings"]),
            "[]");
        const QImage image(path("out.png"));
        QCOMPARE(image.size(), QSize(64, 64));
        for (int y = 16; y < 48; ++y)
            for (int x = 16; x < 48; ++x)
                COIF_NEAR(qBlue(image.pixel(x, y)), 255 * (47.5 - y) / 32, 0.6);
        QCOMPARE(image.pixel(30, 13), image.pixel(30, 16));
        QCOMPARE(image.pixel(30, 5), qRgb(0, 0, 0));
        QCOMPARE(qRed(image.pixel(30, 16)), 0);
    }

    void densityExportsTheMasksAndImportsOverThem() {
        startOn("sphere", {}, R"(, "regionMin": 0.5)");
        write("band.png", R"(, "size": 128)");
        write("band.ply");
        const Mesh mesh = meshIn("band.ply");
        for (std::size_t i = 0; i < mesh.positions.size(); ++i)
            if (std::abs(mesh.positions[i].y) > 0.1f)
                QCOMPARE(mesh.colors[i], vec4(vec3(mesh.positions[i].y > 0), 1));
        for (const QString file : {"band.png", "band.ply"}) {
            startOn("sphere", {}, R"(, "regionMax": 0.2)");
            read(file);
            QCOMPARE(valueAt(m_scene->grown(), {0.3f, 0.3f, 0.2f}), 1);
            QCOMPARE(valueAt(m_scene->grown(), {0.1f, -0.5f, 0}), 0);
        }
    }

    void aSubdividedCopyKeepsTheDetail_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("more");
        QTest::newRow("ply") << "out.ply" << "";
        QTest::newRow("deep ply") << "out.PLY" << R"(, "bits": 16)";
        QTest::newRow("glb") << "out.glb" << "";
        QTest::newRow("gltf") << "out.gltf" << "";
    }

    void aSubdividedCopyKeepsTheDetail() {
        QFETCH(QString, file);
        QFETCH(QString, more);
        start(squareWithUvs(), R"(, "scale": [-2, 1, 3], "position": [1, 2, 3])");
        read("disc é.PNG");
        QVERIFY(text(write(file, more)["warnings"]).contains("subdivide"));
        QCOMPARE(meshIn(file).positions.size(), 4);
        QCOMPARE(text(write(file, more + R"(, "subdivide": true)")["warnings"]), "[]");

        const Mesh mesh = meshIn(file);
        for (std::size_t i = 0; i < mesh.positions.size(); ++i) {
            const vec2 at(mesh.positions[i].x, mesh.positions[i].z);
            QVERIFY(glm::distance(mesh.uvs[i], at) < 1e-6f && mesh.normals[i] == vec3(0, 1, 0));
            QVERIFY(disc(0.008f)(at) < 0 || std::abs(mesh.colors[i].g - disc(0)(at)) < 0.005f);
        }
        // A vertex in the middle of an edge would leave open edges inside the square.
        double area = 0;
        std::set<std::pair<uint32_t, uint32_t>> open;
        for (const uvec3 triangle : mesh.triangles) {
            area += areaVector(mesh, triangle).y;
            for (int k = 0; k < 3; ++k)
                if (!open.erase({triangle[(k + 1) % 3], triangle[k]}))
                    open.insert({triangle[k], triangle[(k + 1) % 3]});
        }
        double border = 0;
        for (const auto& [from, to] : open)
            border += glm::distance(mesh.positions[from], mesh.positions[to]);
        COIF_NEAR(area, 1, 1e-5);
        COIF_NEAR(border, 4, 1e-5);

        start();
        read(file);
        COIF_NEAR(worstError(m_scene->grown(), disc(0.012f)), 0, 0.005);
    }

    void aGlbIsLaidOutAsItsSpecificationSays() {
        start();
        write("out.glb");
        const QByteArray bytes = readFile(path("out.glb"));
        const auto word = [&](qsizetype at) {
            return qsizetype(qFromLittleEndian<quint32>(bytes.constData() + at));
        };
        QVERIFY(word(0) == 0x46546C67 && word(4) == 2 && word(8) == bytes.size());
        QVERIFY(word(12) % 4 == 0 && word(16) == 0x4E4F534A && word(24 + word(12)) == 0x004E4942);
        const Json json = parseJson(bytes.sliced(20, word(12)));
        QCOMPARE(json["buffers"][0]["byteLength"].get<qsizetype>(), word(20 + word(12)));
        QCOMPARE(28 + word(12) + word(20 + word(12)), bytes.size());
        const Json& position =
            json["accessors"][json["meshes"][0]["primitives"][0]["attributes"]["POSITION"].get<int>()];
        QCOMPARE(text(position["min"]) + text(position["max"]), "[0, 0, 0][1, 0, 1]");
    }

    /// The first byte after the header is then a line feed, which a reader might take for the header's.
    void aPlyMayStartWithALineFeed() {
        start("v 1.0000011920928955 0 0\nv 0 0 0\nv 0 0 1\nf 1 2 3\n");
        write("out.ply");
        QVERIFY(readFile(path("out.ply")).contains("end_header\n\n"));
        QCOMPARE(meshIn("out.ply").bounds.max, vec3(1.0000011920928955f, 0, 1));
    }

    void aTextPlyNeedsNoFinalLineFeed() {
        start();
        writeFileAtomically(
            path("open.ply"),
            gridPly(2, [](vec2 at) { return vec3(at.x, 0, at.y); }, [](vec2 at) { return at.x; }).trimmed());
        read("open.ply", R"(, "channel": "g")");
        COIF_NEAR(worstError(m_scene->grown(), [](vec2 at) { return at.x; }), 0, 0.005);
    }

    void anotherMeshIsLaidOverOurs() {
        const auto stripe = [](vec2 at) {
            return glm::clamp(1 - 5 * std::abs(at.x - 0.3f), 0.0f, 1.0f) * at.y;
        };
        const std::function<vec3(vec2)> places[] = {[](vec2 at) { return vec3(at.x, 0, at.y); },
                                                    [](vec2 at) { return vec3(at.x, 0.001f, at.y); },
                                                    [](vec2 at) { return 100.0f * vec3(at.x, 0, at.y); },
                                                    [](vec2 at) { return vec3(2 * at.x + 7, 1, 2 * at.y); },
                                                    [](vec2 at) { return vec3(at.x, -at.y, 0); }};
        for (const auto& place : places) {
            start();
            writeFileAtomically(path("grid.ply"), gridPly(40, place, stripe));
            QCOMPARE(text(read("grid.ply", R"(, "channel": "g")")["warnings"]), "[]");
            COIF_NEAR(worstError(m_scene->grown(), stripe), 0, 0.04);
        }
    }

    void aPartOfTheMeshLeavesTheRestBare() {
        start();
        writeFileAtomically(
            path("part.ply"),
            gridPly(4, [](vec2 at) { return vec3(0.3f * at.x, 0, at.y); }, [](vec2) { return 1.0f; }));
        QVERIFY(text(read("part.ply", R"(, "channel": "g")")["warnings"]).contains("part"));
        COIF_NEAR(worstError(m_scene->grown(),
                             [](vec2 at) { return std::abs(at.x - 0.3f) < 0.03f ? -1 : float(at.x < 0.3f); }),
                  0, 0.005);
    }

    /// The green of this monkey is (1 + y) / 2. The converter that made the GLB took that for sRGB.
    void otherProgramsFilesAreRead() {
        const QString glb = dataFile("vertex_colour/color_suzanne.glb");
        COIF_REQUIRE_DATA(glb);
        for (const QString file : {"color_suzanne.glb", "synthetic_color_suzanne_0_obj.obj",
                                   "synthetic_color_suzanne_7500_binary.fbx"}) {
            startOn(glb);
            QCOMPARE(text(read(dataFile("vertex_colour/" + file), R"(, "channel": "g")")["warnings"]), "[]");
            const GrownGroom grown = m_scene->grown();
            for (const vec3 position : grown.geometry->surface->mesh().positions) {
                const float green = (1 + position.y) / 2;
                COIF_NEAR(valueAt(grown, position), file.endsWith("glb") ? srgbToLinear(green) : green,
                          0.005);
            }
        }
    }

    void troubleIsNamedAndChangesNothing() {
        start(squareObj);
        const Document before = m_scene->session.document();
        const QString mesh = std::get<MeshFile>(before.entities[0].mesh->source).path;
        writeFileAtomically(path("cut.png"), readFile(path("disc é.PNG")).first(200));
        writeFileAtomically(path("huge.pgm"), "P5 9000 9000 255 ");
        COIF_REFUSED(read("disc é.PNG"), "no UVs");
        COIF_REFUSED(write("never.png"), "no UVs");
        COIF_REFUSED(read("disc é.PNG", R"(, "channel": "a")"), "no alpha");
        COIF_REFUSED(read("disc é.PNG", R"(, "range": 5)"), "range");
        COIF_REFUSED(read("cut.png"), "cut.png");
        COIF_REFUSED(read("huge.pgm"), "8192");
        COIF_REFUSED(read("absent.png"), "absent.png");
        COIF_REFUSED(read("notes.txt"), "neither");
        COIF_REFUSED(read(mesh), "no vertex colours");
        COIF_REFUSED(write("never.obj"), ".ply");
        COIF_REFUSED(write("never.jpg", R"(, "channel": "a")"), "no alpha");
        COIF_REFUSED(write("never.bmp", R"(, "bits": 16)"), "16 bits");
        COIF_REFUSED(write("never.ply", R"(, "bits": 12)"), "8 or 16");
        QVERIFY(m_scene->session.document() == before);
        QVERIFY(QDir(m_folder.path()).entryList({"never*"}).isEmpty());

        write("own.ply");
        startOn(path("own.ply"));
        COIF_REFUSED(write("own.ply"), "it is the mesh of");
        start(squareWithUvs(0, 100));
        COIF_REFUSED(write("never.png"), "times over");
        startOn("cube", {}, R"(, "maskAngle": 40)");
        QVERIFY(text(write("out.png", R"(, "size": 32)")["warnings"]).contains("overlap"));
    }
};

const Registration mapFileTest(runHeadless<MapFileTest>);
#include "map_file_test.moc"
