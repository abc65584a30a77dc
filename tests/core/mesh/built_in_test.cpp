#include "core/model/mesh/built_in/built_in.h"
#include "tests/support/checks.h"
#include "tests/support/registration.h"

#include <glm/ext/matrix_transform.hpp>
#include <tbb/global_control.h>

#include <array>
#include <map>
#include <random>
#include <set>

using namespace coif;

namespace {

using Point = std::array<float, 3>;

Point key(vec3 p) {
    return {p.x, p.y, p.z};
}

vec3 areaVector(const Mesh& mesh, uvec3 triangle) {
    const auto& at = mesh.positions;
    return 0.5f * glm::cross(at[triangle.y] - at[triangle.x], at[triangle.z] - at[triangle.x]);
}

double areaOf(const Mesh& mesh) {
    double sum = 0;
    for (const uvec3 triangle : mesh.triangles)
        sum += glm::length(areaVector(mesh, triangle));
    return sum;
}

double volumeOf(const Mesh& mesh) {
    double sum = 0;
    for (const uvec3 triangle : mesh.triangles)
        sum += glm::dot(areaVector(mesh, triangle), mesh.positions[triangle.x]) / 3;
    return sum;
}

/// Edges, told apart by position, that are not run along as often one way as the other.
int openEdgeCount(const Mesh& mesh) {
    std::map<std::pair<Point, Point>, int> balance;
    for (const uvec3 triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            const Point from = key(mesh.positions[triangle[i]]);
            const Point to = key(mesh.positions[triangle[(i + 1) % 3]]);
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return int(std::ranges::count_if(balance, [](const auto& edge) { return edge.second != 0; }));
}

/// The share of the area whose vertex normals are within about 25 degrees of the triangle's own.
double wellShadedShare(const Mesh& mesh) {
    double good = 0;
    for (const uvec3 triangle : mesh.triangles) {
        const vec3 area = areaVector(mesh, triangle);
        const vec3 normal =
            glm::normalize(mesh.normals[triangle.x] + mesh.normals[triangle.y] + mesh.normals[triangle.z]);
        if (glm::dot(area, normal) > 0.9f * glm::length(area))
            good += glm::length(area);
    }
    return good / areaOf(mesh);
}

Bounds boundsBetween(const Mesh& mesh, float low, float high) {
    Bounds bounds;
    for (const vec3 position : mesh.positions) {
        if (position.y >= low && position.y <= high)
            bounds.add(position);
    }
    return bounds;
}

} // namespace

class BuiltInTest : public QObject {
    Q_OBJECT

    const Mesh m_bust = makeMesh(BuiltInMesh::Bust);

private Q_SLOTS:
    void primitivesMatchTheirFormulas() {
        struct Case {
            BuiltInMesh which;
            vec3 size;
            double area;
            double volume;
        };
        for (const Case& expected :
             {Case{BuiltInMesh::Sphere, vec3(1), pi, pi / 6}, Case{BuiltInMesh::Cube, vec3(1), 6, 1},
              Case{BuiltInMesh::Cylinder, vec3(1), 1.5 * pi, pi / 4},
              Case{BuiltInMesh::Plane, {1, 0, 1}, 1, 0},
              Case{BuiltInMesh::Capsule, {0.5f, 1, 0.5f}, pi / 2, pi / 32 + pi / 48}}) {
            const Mesh mesh = makeMesh(expected.which);
            COIF_NEAR(glm::distance(mesh.bounds.size(), expected.size), 0, 1e-6);
            COIF_NEAR(glm::length(mesh.bounds.centre()), 0, 1e-6);
            COIF_NEAR(areaOf(mesh), expected.area, 0.005 * expected.area);
            COIF_NEAR(volumeOf(mesh), expected.volume, 0.005 * expected.volume);
            QCOMPARE(openEdgeCount(mesh) == 0, expected.which != BuiltInMesh::Plane);
        }
        QVERIFY(makeMesh(BuiltInMesh::Plane).normals.front() == vec3(0, 1, 0));
    }

    void everyMeshIsWellFormed() {
        for (const auto which : {BuiltInMesh::Bust, BuiltInMesh::Sphere, BuiltInMesh::Cube,
                                 BuiltInMesh::Cylinder, BuiltInMesh::Plane, BuiltInMesh::Capsule}) {
            const Mesh mesh = makeMesh(which);
            QCOMPARE(mesh.parts.size(), size_t(1));
            QCOMPARE(size_t(mesh.parts[0].triangleCount), mesh.triangles.size());
            QCOMPARE(mesh.normals.size(), mesh.positions.size());
            QCOMPARE(mesh.uvs.size(), mesh.positions.size());
            for (const vec3 normal : mesh.normals)
                COIF_NEAR(glm::length(normal), 1, 1e-5);
            for (const vec2 uv : mesh.uvs)
                QVERIFY(uv == glm::clamp(uv, 0.0f, 1.0f));
            QVERIFY(wellShadedShare(mesh) > 0.995);
        }
    }

    void wolfIsClosedAndLifeSize() {
        const Mesh wolf = makeMesh(BuiltInMesh::Wolf);
        QCOMPARE(openEdgeCount(wolf), 0);
        QVERIFY(wellShadedShare(wolf) > 0.995);
        COIF_NEAR(wolf.bounds.min.y, 0, 0.005);
        COIF_NEAR(wolf.bounds.size().z, 1.4, 0.02);
        QCOMPARE(wolf.partNames(), QStringList({"body", "eyes", "nose"}));
        QVERIFY(
            std::ranges::all_of(wolf.parts, [](const MeshPart& part) { return part.triangleCount > 100; }));
    }

    void bustIsClosedAndSymmetric() {
        QCOMPARE(openEdgeCount(m_bust), 0);
        QVERIFY(volumeOf(m_bust) > 0);
        QVERIFY(m_bust.triangles.size() <= 70'000);
        std::set<Point> points;
        for (const vec3 position : m_bust.positions)
            points.insert(key(position));
        for (const vec3 position : m_bust.positions)
            QVERIFY(points.contains({-position.x, position.y, position.z}));
    }

    void bustIsLifeSize() {
        QCOMPARE(m_bust.bounds.min.y, 0.0f);
        const float top = m_bust.bounds.max.y;
        COIF_NEAR(top, 0.45, 0.01);
        const Bounds cranium = boundsBetween(m_bust, top - 0.09f, top);
        COIF_NEAR(cranium.size().x, 0.15, 0.005);
        COIF_NEAR(cranium.size().z, 0.195, 0.005);
        // The nose points along +Z.
        QVERIFY(boundsBetween(m_bust, top - 0.16f, top).max.z > cranium.max.z + 0.01f);
    }

    void bustHasNoTriangleAcrossItsSeam() {
        for (const uvec3 triangle : m_bust.triangles) {
            // Lines of u meet at the crown, and the base is mapped apart.
            const float height = m_bust.positions[triangle.x].y;
            if (height > m_bust.bounds.max.y - 0.002f || height == 0)
                continue;
            for (int i = 0; i < 3; ++i)
                QVERIFY(glm::distance(m_bust.uvs[triangle[i]], m_bust.uvs[triangle[(i + 1) % 3]]) < 0.1f);
        }
    }

    void bustIsTheSameOnOneThread() {
        const tbb::global_control oneThread(tbb::global_control::max_allowed_parallelism, 1);
        const Mesh again = makeMesh(BuiltInMesh::Bust);
        QVERIFY(again.positions == m_bust.positions);
        QVERIFY(again.normals == m_bust.normals);
        QVERIFY(again.triangles == m_bust.triangles);
    }

    void transformsKeepTheOutsideOut() {
        const Mesh cube = makeMesh(BuiltInMesh::Cube);
        std::mt19937 random(7);
        std::uniform_real_distribution<float> anywhere(-2, 2);
        const auto anyVector = [&] { return vec3{anywhere(random), anywhere(random), anywhere(random)}; };
        for (int trial = 0; trial < 20; ++trial) {
            const mat3 axes{anyVector(), anyVector(), anyVector()};
            const vec3 offset = anyVector();
            const Mesh mesh = transformed(cube, glm::translate(mat4(1), offset) * mat4(axes));
            COIF_NEAR(volumeOf(mesh), std::abs(glm::determinant(axes)), 1e-3);
            COIF_NEAR(wellShadedShare(mesh), 1, 1e-6);
            COIF_NEAR(glm::distance(mesh.bounds.centre(), offset), 0, 1e-5);
        }
    }

    void flattenedMeshKeepsUnitNormals() {
        for (const vec3 scale : {vec3(1, 0, 1), vec3(0), vec3(1e-12f)}) {
            for (const vec3 normal :
                 transformed(makeMesh(BuiltInMesh::Sphere), glm::scale(mat4(1), scale)).normals)
                COIF_NEAR(glm::length(normal), 1, 1e-5);
        }
    }
};

const coif::test::Registration builtInTest(coif::test::runHeadless<BuiltInTest>);
#include "built_in_test.moc"
