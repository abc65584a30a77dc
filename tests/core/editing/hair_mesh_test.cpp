#include "tests/support/listed_guides.h"
#include "tests/support/registration.h"

#include <QTemporaryDir>

#include <functional>

using namespace coif;
using namespace coif::test;

namespace {

/// A level view with parallel rays, in squares of 1.5 mm.
class LevelView {
public:
    using Picture = std::vector<float>;

    LevelView(vec3 centre, float degrees)
        : m_centre(centre), m_right(std::cos(glm::radians(degrees)), 0, std::sin(glm::radians(degrees))) {}

    /// In each square, the depth of the nearest triangle.
    Picture depthsOf(const Mesh& mesh) const {
        Picture depths(side * side, std::numeric_limits<float>::max());
        for (const uvec3 triangle : mesh.triangles) {
            const vec3 a = placeOf(mesh.positions[triangle.x]);
            const vec3 b = placeOf(mesh.positions[triangle.y]) - a,
                       c = placeOf(mesh.positions[triangle.z]) - a;
            const ivec2 low = squareOf(a + glm::min(glm::min(b, c), 0.0f)),
                        high = squareOf(a + glm::max(glm::max(b, c), 0.0f));
            for (int y = low.y; y <= high.y; ++y) {
                for (int x = low.x; x <= high.x; ++x) {
                    const vec2 p = vec2(x, y) + 0.5f - vec2(a);
                    const vec2 w =
                        vec2(p.x * c.y - p.y * c.x, b.x * p.y - b.y * p.x) / (b.x * c.y - b.y * c.x);
                    if (float& depth = depths[indexOf({x, y})]; w.x >= 0 && w.y >= 0 && w.x + w.y <= 1)
                        depth = std::min(depth, a.z + w.x * b.z + w.y * c.z);
                }
            }
        }
        return depths;
    }

    /// The intersection over the union of the mesh and the hair, as far as they are in front of `hiding`. The
    /// strands stand for a full head of them, and fill a square if they make it half opaque.
    double overlapOf(const Picture& mesh, const Strands& strands, const Picture& hiding) const {
        const float width = 100'000 * 0.00006f / float(strands.count()) / square;
        Picture cover(side * side);
        for (std::size_t i = 0; i < strands.count(); ++i) {
            for (std::size_t k = 1; k < strands.strand(i).size(); ++k) {
                const vec3 from = placeOf(strands.strand(i)[k - 1]),
                           edge = placeOf(strands.strand(i)[k]) - from;
                const float length = glm::length(vec2(edge));
                const int steps = 1 + int(length);
                for (int step = 0; step < steps; ++step) {
                    const vec3 place = from + edge * (float(step) + 0.5f) / float(steps);
                    if (const std::size_t at = indexOf(squareOf(place)); place.z < hiding[at])
                        cover[at] += width * length / float(steps);
                }
            }
        }
        double both = 0, either = 0;
        for (std::size_t i = 0; i < cover.size(); ++i) {
            const bool hasMesh = mesh[i] < hiding[i], hasHair = std::exp(-cover[i]) < 0.5f;
            both += hasMesh && hasHair;
            either += hasMesh || hasHair;
        }
        return both / either;
    }

private:
    static constexpr int side = 640;
    static constexpr float square = 0.0015f;

    static ivec2 squareOf(vec3 place) { return glm::clamp(ivec2(place), 0, side - 1); }
    static std::size_t indexOf(ivec2 at) { return std::size_t(at.y) * side + std::size_t(at.x); }

    vec3 placeOf(vec3 point) const {
        const vec3 offset = (point - m_centre) / square;
        return vec3(glm::dot(offset, m_right), offset.y, offset.x * m_right.z - offset.z * m_right.x) +
               0.5f * side;
    }

    vec3 m_centre;
    vec3 m_right;
};

/// Writes grids of quads as OBJ. A sheet is a function from its UVs, which are from 0 to 1.
class SheetFile {
public:
    void add(const std::function<vec3(float u, float v)>& sheet, int columns, bool hasUvs) {
        constexpr int rows = 20;
        for (int i = 0; i < (rows + 1) * (columns + 1); ++i) {
            const vec2 uv = vec2(ivec2(i % (columns + 1), i / (columns + 1))) / vec2(columns, rows);
            const vec3 point = sheet(uv.x, uv.y);
            obj += QString("v %1 %2 %3\nvt %4 %5\n")
                       .arg(point.x)
                       .arg(point.y)
                       .arg(point.z)
                       .arg(uv.x)
                       .arg(uv.y)
                       .toLatin1();
        }
        for (int i = 0; i < rows * columns; ++i) {
            const int first = m_vertices + 1 + i + i / columns;
            obj += "f";
            for (const int corner : {first, first + 1, first + columns + 2, first + columns + 1})
                obj += QString(hasUvs ? " %1/%1" : " %1").arg(corner).toLatin1();
            obj += "\n";
        }
        m_vertices += (rows + 1) * (columns + 1);
    }

    QByteArray obj;

private:
    int m_vertices = 0;
};

/// A bob on the ball: from the top, where `fall` is 0, down to 12 cm below its middle. It winds by `twist`
/// radians on the way.
vec3 onBob(float around, float fall, float twist = 0) {
    const float angle = std::min(0.08f + 2.6f * fall, 0.5f * pi), radius = 0.101f + 0.012f * std::sqrt(fall);
    const float below = std::max(0.08f + 2.6f * fall - 0.5f * pi, 0.0f) * 0.108f;
    const float turn = around + twist * fall;
    return radius *
               vec3(std::sin(angle) * std::sin(turn), std::cos(angle), std::sin(angle) * std::cos(turn)) -
           vec3(0, below, 0);
}

QByteArray bobOf(const QString& kind, float twist, float unit = 1) {
    SheetFile file;
    if (kind == "shell")
        file.add([&](float u, float v) { return onBob(2 * pi * u, v) / unit; }, 48, false);
    for (int i = 0; i < 24 && kind != "shell"; ++i) {
        const float around = 2 * pi * float(i) / 24;
        file.add(
            [&](float u, float v) {
                // Every other card has its UVs upside down.
                const float fall = i % 2 ? v : 1 - v;
                if (kind != "tubes")
                    return onBob(around + 0.3f * (u - 0.5f), fall, twist) / unit;
                return onBob(around + 0.14f * std::sin(2 * pi * u), fall, twist) *
                       (1.04f + 0.04f * std::cos(2 * pi * u));
            },
            kind == "tubes" ? 8 : 2, kind != "bare cards");
    }
    return file.obj;
}

QString tracing(const QString& path) {
    return R"("segments": 32, "sourceAsGuides": true, "source": )" + inQuotes(path);
}

} // namespace

class HairMeshTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Each is checked alone, and with the head in the way.
    static void checkSilhouettes(Groomed& groomed, const QString& path, float scale) {
        const Mesh hair = transformed(groomed.session.grower().mesh(MeshFile{.path = path}, Progress())->mesh,
                                      mat4(mat3(scale)));
        const GrownGroom grown = groomed.grown();
        const Mesh skin = transformed(grown.geometry->surface->mesh(), grown.toWorld);
        const Strands strands = groomed.strands();
        double least = 1;
        QString figures;
        for (const float degrees : {0.0f, 90.0f, 180.0f, 270.0f}) {
            const LevelView view(hair.bounds.centre(), degrees);
            const LevelView::Picture mesh = view.depthsOf(hair);
            const double alone = view.overlapOf(mesh, strands, view.depthsOf(Mesh()));
            const double worn = view.overlapOf(mesh, strands, view.depthsOf(skin));
            figures += QString::asprintf(" %.3f (%.3f)", alone, worn);
            least = std::min({least, alone, worn});
        }
        qInfo("Overlap:%s", qPrintable(figures));
        QCOMPARE_GE(least, 0.85);
    }

private Q_SLOTS:
    void hairRunsAlongTheMesh_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<float>("twist");
        QTest::newRow("cards") << "cards" << 0.0f;
        QTest::newRow("winding cards") << "cards" << 1.0f;
        QTest::newRow("cards with no UVs") << "bare cards" << 0.0f;
        QTest::newRow("tubes") << "tubes" << -0.6f;
        QTest::newRow("shell") << "shell" << 0.0f;
    }

    void hairRunsAlongTheMesh() {
        QFETCH(QString, kind);
        QFETCH(float, twist);
        const QString path =
            written(m_folder.filePath(QTest::currentDataTag() + QString(".obj")), bobOf(kind, twist));
        Groomed groomed(ball, R"("strands": 6000, "lengthVariation": 0, )" + tracing(path));
        checkSilhouettes(groomed, path, 1);
        const ListedGuides guides = listedGuides(groomed);
        std::size_t along = 0;
        for (const auto& [id, line] : guides) {
            COIF_NEAR(glm::length(line[0]), ballRadius, 5e-4);
            // Where the bob hangs straight, each metre of its fall winds it by this much.
            const vec3 tip = line.back(), before = line[line.size() - 6];
            const float turned =
                std::remainder(std::atan2(tip.x, tip.z) - std::atan2(before.x, before.z), 2 * pi);
            along += tip.y < -0.11f && std::abs(turned / (before.y - tip.y) - twist / (2.6f * 0.108f)) < 1.5f;
        }
        QCOMPARE_GT(along * 100, guides.size() * 90);
    }

    void hairOnACapRunsIntoItsTails() {
        for (const std::vector<vec3>& outs :
             {std::vector{vec3(0, 0.4f, -0.92f)}, std::vector{vec3(0.92f, 0.4f, 0), vec3(-0.92f, 0.4f, 0)}}) {
            SheetFile file;
            file.add([](float u, float v) { return 0.103f * glm::normalize(onBob(2 * pi * u, 0.57f * v)); },
                     48, false);
            for (const vec3 out : outs) {
                const vec3 level = glm::normalize(out * vec3(1, 0, 1)),
                           aside = glm::cross(level, vec3(0, 1, 0));
                file.add(
                    [&](float u, float v) {
                        const vec3 middle =
                            0.103f * out + 0.06f * std::sqrt(v) * level - vec3(0, 0.3f * v, 0);
                        return middle + (0.006f + 0.02f * std::sin(pi * v)) *
                                            (std::cos(2 * pi * u) * level + std::sin(2 * pi * u) * aside);
                    },
                    12, true);
            }
            const QString path =
                written(m_folder.filePath(QString("tails%1.obj").arg(outs.size())), file.obj);
            Groomed groomed(ball, R"("strands": 6000, "lengthVariation": 0, )" + tracing(path));
            checkSilhouettes(groomed, path, 1);
            const std::shared_ptr<const Guides> guides = groomed.grown().geometry->guides;
            for (std::size_t i = 0; i < guides->count(); ++i) {
                const vec3 pinned(guides->guide(i)[guides->pinnedPoints[i] - 1].position);
                QVERIFY(std::ranges::any_of(
                    outs, [&](vec3 out) { return glm::distance(pinned, 0.103f * out) < 0.025f; }));
            }
            for (const auto& [id, line] : listedGuides(groomed)) {
                const auto gap = [&](vec3 out) { return distanceFromLine(line, 0.103f * out); };
                QVERIFY(gap(std::ranges::min(outs, {}, gap)) < 0.02f && line.back().y < -0.2f);
            }
        }
    }

    void theUnitIsFound() {
        const QString metres = written(m_folder.filePath("metres.obj"), bobOf("cards", 0));
        const QString centimetres = written(m_folder.filePath("centimetres.obj"), bobOf("cards", 0, 0.01f));
        Groomed groomed(ball, R"("strands": 6000, "lengthVariation": 0, )" + tracing(centimetres));
        checkSilhouettes(groomed, metres, 1);
    }

    void aMeshThatIsNotOnTheSkinIsRefused() {
        const QString far = written(m_folder.filePath("far.obj"), "v 9 9 9\nv 9 9 9.1\nv 9 9.1 9\nf 1 2 3\n");
        Groomed away(ball, tracing(far));
        COIF_REFUSED(away.grown(), "does not lie on the skin");
        Groomed bodiless(R"("position": [0, 0, 0])", tracing(far));
        COIF_REFUSED(bodiless.grown(), "no mesh");
    }

    void artistsMeshesKeepTheirSilhouettes_data() {
        QTest::addColumn<QString>("path");
        for (const char* name : {"mh_long01", "mh_ponytail01", "mh_short02"})
            QTest::newRow(name) << dataFile(QString("hair_meshes/%1.obj").arg(name));
    }

    void artistsMeshesKeepTheirSilhouettes() {
        QFETCH(QString, path);
        const QString bust = dataFile("heads/makehuman_bust.obj");
        COIF_REQUIRE_DATA(path);
        COIF_REQUIRE_DATA(bust);
        Groomed groomed(R"("scale": 0.1, "mesh": )" + inQuotes(bust), R"("strands": 20000, )" + tracing(path),
                        "hair_straight");
        checkSilhouettes(groomed, path, 0.1f);
    }
};

const Registration hairMeshTest(runHeadless<HairMeshTest>);
#include "hair_mesh_test.moc"
