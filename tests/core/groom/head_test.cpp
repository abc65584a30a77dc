#include "core/groom/head/head.h"
#include "core/io/meshes/mesh_import.h"
#include "core/model/mesh/built_in/built_in.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"

#include <glm/ext/matrix_transform.hpp>

#include <random>

using namespace coif;

namespace {

mat4 placed(vec3 offset, vec3 scale) {
    return glm::scale(glm::translate(mat4(1), offset), scale);
}

Mesh joined(Mesh mesh, const Mesh& other) {
    for (const uvec3 triangle : other.triangles)
        mesh.triangles.push_back(triangle + uint32_t(mesh.positions.size()));
    mesh.positions.insert(mesh.positions.end(), other.positions.begin(), other.positions.end());
    mesh.normals.insert(mesh.normals.end(), other.normals.begin(), other.normals.end());
    mesh.bounds.add(other.bounds);
    return mesh;
}

/// The triangles above a height, with every seam split and the cut left open.
Mesh above(const Mesh& mesh, float height) {
    Mesh result;
    for (const uvec3 triangle : mesh.triangles) {
        if (mesh.positions[triangle.x].y < height)
            continue;
        result.triangles.push_back(uvec3(0, 1, 2) + uint32_t(result.positions.size()));
        for (int i = 0; i < 3; ++i) {
            result.positions.push_back(mesh.positions[triangle[i]]);
            result.bounds.add(result.positions.back());
        }
    }
    return result;
}

float depthNear(const Mesh& mesh, const Head& head, vec3 point) {
    const auto nearest =
        std::ranges::min_element(mesh.positions, {}, [&](vec3 p) { return glm::distance(p, point); });
    return head.scalpDepth[nearest - mesh.positions.begin()];
}

/// Checks what holds for every human head, in metres from the top of a mesh that is life-size.
void checkScalp(const Mesh& mesh) {
    const std::optional<Head> head = findHead(mesh);
    QVERIFY(head);
    QCOMPARE(head->scalpDepth.size(), mesh.positions.size());
    const float top = mesh.bounds.max.y;
    COIF_NEAR(top - head->chinHeight, 0.22, 0.02);

    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const vec3 p = mesh.positions[i] - vec3(head->centre.x, top, head->centre.z);
        const bool crown = p.y > -0.035f;
        const bool occiput = p.z < -0.06f && p.y > -0.14f;
        const bool face = p.z > 0.055f && p.y < -0.09f;
        const bool ear = std::abs(p.x) > head->radii.x + 0.004f;
        const bool body = p.y < -0.2f;
        if (crown || occiput)
            QVERIFY2(head->scalpDepth[i] > 0,
                     qPrintable(QString("bald at %1 %2 %3").arg(p.x).arg(p.y).arg(p.z)));
        if (face || ear || body)
            QVERIFY2(head->scalpDepth[i] < 0,
                     qPrintable(QString("hair at %1 %2 %3").arg(p.x).arg(p.y).arg(p.z)));
    }

    // An adult's scalp covers 500 to 700 square centimetres.
    double area = 0;
    for (const uvec3 t : mesh.triangles) {
        const auto& at = mesh.positions;
        if (head->scalpDepth[t.x] + head->scalpDepth[t.y] + head->scalpDepth[t.z] > 0)
            area += 0.5 * glm::length(glm::cross(at[t.y] - at[t.x], at[t.z] - at[t.x]));
    }
    COIF_NEAR(area, 0.06, 0.01);
}

Mesh load(const QString& path) {
    return importMesh({path}, {}).mesh;
}

} // namespace

class HeadTest : public QObject {
    Q_OBJECT

    const Mesh m_bust = makeMesh(BuiltInMesh::Bust);

private Q_SLOTS:
    void bustHasANaturalHairline() {
        checkScalp(m_bust);
        const Head head = findHead(m_bust).value();
        for (const float side : {-1.0f, 1.0f}) {
            const auto depthAt = [&](float x, float y, float z) {
                return depthNear(m_bust, head, {side * x, y, z});
            };
            QVERIFY(depthAt(0.068f, 0.375f, 0.05f) > 0);   // temple
            QVERIFY(depthAt(0.068f, 0.33f, 0.042f) > 0);   // sideburn
            QVERIFY(depthAt(0.073f, 0.365f, 0.01f) > 0);   // over the ear
            QVERIFY(depthAt(0.062f, 0.325f, -0.025f) > 0); // behind the ear
            QVERIFY(depthAt(0.01f, 0.28f, -0.04f) > 0);    // nape
            QVERIFY(depthAt(0.02f, 0.39f, 0.112f) < 0);    // forehead
            QVERIFY(depthAt(0.06f, 0.3f, 0.06f) < 0);      // cheek
            QVERIFY(depthAt(0.076f, 0.351f, 0.01f) < 0);   // top of the ear
            QVERIFY(depthAt(0.068f, 0.322f, 0.017f) < 0);  // bowl of the ear
            QVERIFY(depthAt(0.048f, 0.26f, 0.01f) < 0);    // side of the neck
        }
    }

    void hairlineFollowsTheEars() {
        // Ears of another make, higher and further back than usual, on a plain figure.
        const Mesh sphere = makeMesh(BuiltInMesh::Sphere);
        Mesh figure = joined(
            transformed(sphere, placed(vec3(0), {0.15f, 0.22f, 0.19f})),
            transformed(makeMesh(BuiltInMesh::Cylinder), placed({0, -0.13f, -0.01f}, {0.08f, 0.12f, 0.08f})));
        figure = joined(figure, transformed(sphere, placed({0, -0.3f, 0}, {0.4f, 0.3f, 0.2f})));
        const vec3 earCentre(0.076f, 0.005f, -0.035f);
        QVERIFY(depthNear(figure, findHead(figure).value(), earCentre) > 0);

        const size_t firstOfEar = figure.positions.size();
        figure = joined(figure, transformed(sphere, placed(earCentre, {0.03f, 0.05f, 0.025f})));
        const Head head = findHead(figure).value();
        for (size_t i = firstOfEar; i < figure.positions.size(); ++i)
            QVERIFY(head.scalpDepth[i] < 0);
        QVERIFY(depthNear(figure, head, earCentre * vec3(-1, 1, 1)) > 0);
    }

    void unitAndOffsetDoNotMatter() {
        const Head expected = findHead(m_bust).value();
        std::mt19937 random(3);
        std::uniform_real_distribution<float> anywhere(-3, 3);
        for (int trial = 0; trial < 8; ++trial) {
            const float scale = std::pow(10.0f, anywhere(random));
            const vec3 offset = scale * vec3{anywhere(random), anywhere(random), anywhere(random)};
            const Mesh mesh = transformed(m_bust, placed(offset, vec3(scale)));
            const Head head = findHead(mesh).value();
            COIF_NEAR(glm::distance((head.centre - offset) / scale, expected.centre), 0, 1e-3);
            COIF_NEAR(headSizeScale(mesh) * scale, 1, 0.02);
            for (size_t i = 0; i < head.scalpDepth.size(); ++i)
                COIF_NEAR(head.scalpDepth[i], expected.scalpDepth[i], 0.02);
        }
    }

    void headWithoutShoulders() {
        checkScalp(above(m_bust, 0.2f));
        checkScalp(above(m_bust, 0.235f));
    }

    void headOnAStandingFigure() {
        checkScalp(joined(
            m_bust, transformed(makeMesh(BuiltInMesh::Capsule), placed({0, -0.6f, 0}, {0.7f, 1.4f, 0.4f}))));
    }

    void headThatIsNotQuiteStraight() {
        for (const vec3 axis : {vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)}) {
            for (const float degrees : {-8.0f, 8.0f})
                QVERIFY(findHead(transformed(m_bust, glm::rotate(mat4(1), glm::radians(degrees), axis))));
        }
    }

    void innerPartsAreBare() {
        for (const vec3 centre : {vec3(0.03f, 0.34f, 0.09f), vec3(0, 0.29f, 0.02f), vec3(0, 0.38f, 0.02f)}) {
            const Mesh mesh =
                joined(m_bust, transformed(makeMesh(BuiltInMesh::Sphere), placed(centre, vec3(0.03f))));
            const Head head = findHead(mesh).value();
            for (size_t i = m_bust.positions.size(); i < mesh.positions.size(); ++i)
                QVERIFY(head.scalpDepth[i] < 0);
        }
    }

    void primitivesHaveNoHead() {
        std::mt19937 random(5);
        std::uniform_real_distribution<float> stretch(0.3f, 2);
        for (const auto which : {BuiltInMesh::Sphere, BuiltInMesh::Cube, BuiltInMesh::Cylinder,
                                 BuiltInMesh::Plane, BuiltInMesh::Capsule}) {
            const Mesh mesh = makeMesh(which);
            QVERIFY(!findHead(mesh));
            COIF_NEAR(headSizeScale(mesh), 0.225, 1e-6);
            for (int trial = 0; trial < 60; ++trial) {
                const vec3 axis{stretch(random), stretch(random), stretch(random)};
                const mat4 turn = glm::rotate(mat4(1), float(trial % 3 * trial), axis - 1.0f);
                const vec3 scale{stretch(random), stretch(random), stretch(random)};
                QVERIFY2(!findHead(transformed(mesh, glm::scale(turn, scale))),
                         qPrintable(mesh.parts[0].name + QString::number(trial)));
            }
        }
        QVERIFY(!findHead({}));
        QCOMPARE(headSizeScale({}), 1.0f);
    }

    void realHeads_data() {
        QTest::addColumn<QString>("file");
        for (const char* file : {"makehuman_bust.obj", "LeePerrySmith.glb", "sintel.obj"})
            QTest::newRow(file) << test::dataFile(QString("heads/") + file);
    }

    void realHeads() {
        QFETCH(QString, file);
        COIF_REQUIRE_DATA(file);
        const Mesh mesh = load(file);
        const Mesh lifeSize = transformed(mesh, placed(vec3(0), vec3(headSizeScale(mesh))));
        checkScalp(lifeSize);
        checkScalp(above(lifeSize, lifeSize.bounds.max.y - 0.24f));
    }

    void figuresHaveAHeadAndAnimalsNone_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("hasHead");
        QTest::newRow("CesiumMan") << test::dataFile("rigged/CesiumMan/CesiumMan.gltf") << true;
        QTest::newRow("Kenney") << test::dataFile("rigged/maya_kenney_character_4.obj") << true;
        QTest::newRow("cow") << test::dataFile("animals/spot_quadrangulated.obj") << false;
        QTest::newRow("fox") << test::dataFile("rigged/Fox/Fox.gltf") << false;
    }

    void figuresHaveAHeadAndAnimalsNone() {
        QFETCH(QString, file);
        QFETCH(bool, hasHead);
        COIF_REQUIRE_DATA(file);
        const Mesh mesh = load(file);
        const std::optional<Head> head = findHead(mesh);
        QCOMPARE(head.has_value(), hasHead);
        if (!head)
            return;
        QVERIFY(depthNear(mesh, *head, {head->centre.x, mesh.bounds.max.y, head->centre.z}) > 0);
        for (size_t i = 0; i < mesh.positions.size(); ++i)
            QVERIFY(head->scalpDepth[i] < 0 ||
                    mesh.positions[i].y > mesh.bounds.max.y - mesh.bounds.size().y / 3);
    }
};

const coif::test::Registration headTest(coif::test::runHeadless<HeadTest>);
#include "head_test.moc"
