#include "core/model/mesh/distance/distance_grid.h"
#include "tests/support/registration.h"

#include "core/io/meshes/mesh_import.h"
#include "tests/support/checks.h"

#include <glm/ext/matrix_transform.hpp>
#include <tbb/task_arena.h>

#include <random>

using namespace coif;

namespace {

/// From the top down to `lastLatitude`; short of pi it is open at the bottom.
Mesh sphere(vec3 centre, float radius, uint32_t rings = 96, float lastLatitude = pi) {
    Mesh mesh;
    const uint32_t around = 2 * rings;
    for (uint32_t ring = 0; ring <= rings; ++ring) {
        for (uint32_t i = 0; i < around; ++i) {
            const float down = lastLatitude * float(ring) / float(rings),
                        turn = 2 * pi * float(i) / float(around);
            mesh.positions.push_back(centre + radius * vec3(std::sin(down) * std::sin(turn), std::cos(down),
                                                            std::sin(down) * std::cos(turn)));
            const uint32_t here = ring * around + i, next = ring * around + (i + 1) % around;
            if (ring < rings)
                mesh.triangles.insert(mesh.triangles.end(),
                                      {{here, here + around, next + around}, {here, next + around, next}});
        }
    }
    return mesh;
}

/// 1 across and centred, before the transform. Its first two triangles face +Y.
Mesh cube(const mat4& transform) {
    Mesh mesh;
    for (int i = 0; i < 8; ++i)
        mesh.positions.push_back(transformPoint(transform, Bounds{vec3(-0.5f), vec3(0.5f)}.corner(i)));
    for (const uvec4 q :
         {uvec4(2, 6, 7, 3), {0, 1, 5, 4}, {0, 4, 6, 2}, {1, 3, 7, 5}, {0, 2, 3, 1}, {4, 5, 7, 6}})
        mesh.triangles.insert(mesh.triangles.end(), {{q.x, q.y, q.z}, {q.x, q.z, q.w}});
    return mesh;
}

DistanceGrid build(const Mesh& first, const Mesh& second = {}) {
    return buildDistanceGrid(std::array{&first, &second}, {});
}

float at(const DistanceGrid& grid, ivec3 node) {
    return grid.distances.at(node.x + grid.size.x * (node.y + grid.size.y * node.z));
}

float nearestNode(const DistanceGrid& grid, vec3 point) {
    return at(grid, glm::round((point - grid.origin) / grid.cellSize));
}

template <class Visit>
void forEachNode(const DistanceGrid& grid, const Visit& visit) {
    for (int z = 0; z < grid.size.z; ++z) {
        for (int y = 0; y < grid.size.y; ++y) {
            for (int x = 0; x < grid.size.x; ++x)
                visit(ivec3(x, y, z), grid.origin + grid.cellSize * vec3(x, y, z));
        }
    }
}

/// The largest errors, in cells.
struct Errors {
    float band = 0, outside = 0, inside = 0;

    void add(float actualCells, float expectedCells) {
        float& largest = std::abs(expectedCells) < 0.98f ? band : expectedCells > 0 ? outside : inside;
        largest = std::max(largest, std::abs(actualCells - expectedCells));
    }
};

/// Where two parts of a surface are equally near, the distance has a ridge, which the grid may round.
template <class Formula>
bool isOnRidge(const Formula& formula, vec3 point, float cellSize) {
    float bend = 0;
    for (int axis = 0; axis < 3; ++axis) {
        const vec3 step = mat3(2 * cellSize)[axis];
        bend += formula(point + step) + formula(point - step) - 2 * formula(point);
    }
    return std::abs(bend) > cellSize;
}

template <class Formula>
Errors compare(const DistanceGrid& grid, const Formula& formula) {
    Errors errors;
    forEachNode(grid, [&](ivec3 node, vec3 point) {
        const float actual = at(grid, node) / grid.cellSize, expected = formula(point) / grid.cellSize;
        // Rounding never exceeds the diagonal of a cell.
        const float error = std::abs(actual - expected);
        const bool mayBeRounded = std::abs(expected) > 2 && error > 0.1f && error < std::sqrt(3.0f);
        if (!mayBeRounded || !isOnRidge(formula, point, grid.cellSize))
            errors.add(actual, expected);
    });
    return errors;
}

float bruteForceDistance(const Mesh& mesh, vec3 point) {
    float best = std::numeric_limits<float>::max();
    for (const uvec3 t : mesh.triangles) {
        const vec3 corner = mesh.positions[t.x];
        const vec3 normal =
            glm::normalize(glm::cross(mesh.positions[t.y] - corner, mesh.positions[t.z] - corner));
        bool above = true;
        for (int i = 0; i < 3; ++i) {
            const vec3 from = mesh.positions[t[i]], edge = mesh.positions[t[(i + 1) % 3]] - from;
            const float along = std::clamp(glm::dot(point - from, edge) / glm::dot(edge, edge), 0.0f, 1.0f);
            best = std::min(best, glm::distance(point, from + along * edge));
            above = above && glm::dot(glm::cross(edge, point - from), normal) > 0;
        }
        if (above)
            best = std::min(best, std::abs(glm::dot(point - corner, normal)));
    }
    return best;
}

} // namespace

class DistanceGridTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aSphereMatchesItsFormula_data() {
        QTest::addColumn<int>("rings");
        QTest::newRow("triangles wider than a cell") << 96;
        QTest::newRow("a million tiny triangles") << 500;
    }

    void aSphereMatchesItsFormula() {
        QFETCH(int, rings);
        const vec3 centre(1, -2, 3);
        const DistanceGrid grid = build(sphere(centre, 0.1f, rings));
        COIF_NEAR(double(grid.distances.size()), 1e6, 1e5);
        COIF_NEAR(grid.origin.x, 0.88, 2 * grid.cellSize);
        const Errors errors = compare(grid, [&](vec3 p) { return glm::distance(p, centre) - 0.1f; });
        COIF_NEAR(errors.band, 0, 0.02);
        COIF_NEAR(errors.outside, 0, 0.15);
        COIF_NEAR(errors.inside, 0, 0.5);
    }

    void theGradientHasNoTerraces() {
        const DistanceGrid grid = build(sphere(vec3(0), 0.1f));
        float leastCosine = 1;
        forEachNode(grid, [&](ivec3 node, vec3 point) {
            if (glm::length(point) < 0.1f || glm::length(point) > 0.117f)
                return;
            vec3 gradient;
            for (int axis = 0; axis < 3; ++axis) {
                const ivec3 step = mat3(1)[axis];
                gradient[axis] = at(grid, node + step) - at(grid, node - step);
            }
            leastCosine = std::min(leastCosine, glm::dot(glm::normalize(gradient), glm::normalize(point)));
        });
        COIF_NEAR(glm::degrees(std::acos(leastCosine)), 0, 3);
    }

    void twelveHugeTrianglesMatchTheBoxFormula() {
        for (const float angle : {0.0f, 0.3f, pi / 4}) {
            const mat4 turn = glm::rotate(mat4(1), angle, vec3(1, 2, 3));
            const Errors errors = compare(build(cube(turn)), [&](vec3 point) {
                const vec3 q = glm::abs(point * mat3(turn)) - 0.5f;
                return glm::length(glm::max(q, 0.0f)) + std::min(std::max({q.x, q.y, q.z}), 0.0f);
            });
            COIF_NEAR(errors.band, 0, 1e-3);
            COIF_NEAR(errors.outside, 0, 0.75); // The worst nodes lie off the sharp edges.
            COIF_NEAR(errors.inside, 0, 0.75);
        }
    }

    void anOpenMeshIsInsideAboveItsOpening() {
        const DistanceGrid grid = build(sphere(vec3(0), 1, 48, 0.75f * pi));
        COIF_NEAR(nearestNode(grid, {0, 0.5f, 0}), -0.5, grid.cellSize);
        QVERIFY(nearestNode(grid, {0, -0.65f, 0}) < 0);
        QVERIFY(nearestNode(grid, {0, -0.8f, 0}) > 0);
    }

    void innerPartsAreNoSkin() {
        const DistanceGrid grid = build(sphere(vec3(0), 1), sphere({0.3f, 0, 0}, 0.3f, 16));
        COIF_NEAR(compare(grid, [](vec3 p) { return glm::length(p) - 1; }).inside, 0, 0.5);
    }

    void overlappingPartsAreOneSolid() {
        const vec3 shift(0.5f, 0, 0);
        const DistanceGrid grid = build(sphere(-shift, 1), sphere(shift, 1));
        const Errors errors = compare(grid, [&](vec3 p) { return glm::distance(glm::abs(p), shift) - 1; });
        COIF_NEAR(errors.outside, 0, 0.5);
        // The other sphere passes through this point, and would make it 0.
        COIF_NEAR(nearestNode(grid, shift), -1, 0.1);
    }

    void aSheetIsSolidBehindItsFront() {
        for (const float angle : {0.0f, 0.7f}) {
            const mat4 turn = glm::rotate(mat4(1), angle, vec3(1, 0, 2));
            Mesh sheet = cube(glm::scale(turn, vec3(1, 0, 1)));
            sheet.triangles.resize(2);
            const DistanceGrid grid = build(sheet);
            Errors errors;
            forEachNode(grid, [&](ivec3 node, vec3 point) {
                const vec3 local = point * mat3(turn);
                if (std::max(std::abs(local.x), std::abs(local.z)) < 0.45f && local.y > -3.5f * grid.cellSize)
                    errors.add(at(grid, node) / grid.cellSize, local.y / grid.cellSize);
            });
            COIF_NEAR(std::max({errors.band, errors.inside, errors.outside}), 0, 0.3);
        }
    }

    void aRealBustMatchesBruteForce() {
        const QString path = test::dataFile("heads/makehuman_bust.obj");
        COIF_REQUIRE_DATA(path);
        const Mesh mesh = importMesh({path}, {}).mesh;
        const DistanceGrid grid = build(mesh);
        const vec3 centre = mesh.bounds.centre();
        QVERIFY(nearestNode(grid, {centre.x, mesh.bounds.max.y - 1, centre.z}) < 0);
        QVERIFY(nearestNode(grid, {centre.x, mesh.bounds.min.y + 0.3f, centre.z}) < 0);
        QVERIFY(nearestNode(grid, {centre.x, mesh.bounds.min.y - 0.2f, centre.z}) > 0);
        std::mt19937 random(1);
        Errors errors;
        forEachNode(grid, [&](ivec3 node, vec3 point) {
            if (at(grid, node) > 0 && random() % 1000 == 0)
                errors.add(at(grid, node) / grid.cellSize, bruteForceDistance(mesh, point) / grid.cellSize);
        });
        COIF_NEAR(errors.band, 0, 1e-3);
        COIF_NEAR(errors.outside, 0, 0.5);
    }

    void threadsDoNotChangeTheBytes() {
        const Mesh mesh = sphere(vec3(0), 1, 40, 2);
        QVERIFY(tbb::task_arena(1).execute([&] { return build(mesh); }).distances == build(mesh).distances);
    }

    void noAreaGivesNoGrid() {
        QVERIFY(build({}).distances.empty());
        QVERIFY(build(cube(glm::scale(mat4(1), vec3(1, 0, 0)))).distances.empty());
    }
};

const coif::test::Registration distanceGridTest(coif::test::runHeadless<DistanceGridTest>);
#include "distance_grid_test.moc"
