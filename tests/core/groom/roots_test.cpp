#include "core/groom/grown/geometry.h"
#include "core/groom/surface/nearest_points.h"
#include "core/model/mesh/built_in/built_in.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QRandomGenerator>

#include <set>

using namespace coif;
using namespace coif::test;

namespace {

std::vector<Root> rootsOn(const Mesh& mesh, const GroomFields& fields, const mat3& stretch = mat3(1)) {
    const auto mask = std::make_shared<Mask>(std::make_shared<Surface>(mesh, stretch, true), fields);
    return RootField(std::make_shared<Patches>(mask, PaintMap()), fields.strands, fields.seed, Progress())
        .counted()
        .flattened();
}

double shareOf(const std::vector<Root>& roots, const std::function<bool(const Root&)>& counts) {
    return double(std::ranges::count_if(roots, counts)) / double(roots.size());
}

std::set<std::array<float, 3>> positionsOf(const std::vector<Root>& roots) {
    std::set<std::array<float, 3>> positions;
    for (const Root& root : roots)
        positions.insert({root.position.x, root.position.y, root.position.z});
    return positions;
}

} // namespace

class RootsTest : public QObject {
    Q_OBJECT

    const Mesh m_sphere = makeMesh(BuiltInMesh::Sphere);

private Q_SLOTS:
    void countIsExactUnderAnyMask() {
        QRandomGenerator random(7);
        const std::array meshes{m_sphere, makeMesh(BuiltInMesh::Cube), makeMesh(BuiltInMesh::Capsule)};
        for (int round = 0; round < 30; ++round) {
            const GroomFields fields{.strands = 1 + int(random.bounded(round % 3 ? 5000 : 20)),
                                     .seed = round,
                                     .maskAngle = float(95 + random.bounded(85.0)),
                                     .maskSoftness = float(random.bounded(40.0)),
                                     .regionMin = float(random.bounded(0.7))};
            QCOMPARE(rootsOn(meshes[round % meshes.size()], fields).size(), std::size_t(fields.strands));
        }
    }

    void spreadByArea() {
        // Archimedes: a band of a sphere has the share of its area that it has of its height.
        COIF_NEAR(shareOf(rootsOn(m_sphere, {}), [](const Root& root) { return root.position.y > 0.25f; }),
                  0.25, 0.005);
        // The ends of a 1 x 1 x 4 box are 2 of its 18 square metres.
        const auto roots = rootsOn(makeMesh(BuiltInMesh::Cube), {}, mat3(1, 0, 0, 0, 1, 0, 0, 0, 4));
        COIF_NEAR(shareOf(roots, [](const Root& root) { return std::abs(root.normal.z) > 0.9f; }), 2.0 / 18,
                  0.004);
    }

    void areBlueNoise() {
        const std::vector<Root> roots = rootsOn(m_sphere, {});
        std::vector<vec3> points;
        points.reserve(roots.size());
        for (const Root& root : roots)
            points.push_back(root.position);
        const NearestPoints search(points);
        // Clark and Evans: for random points the mean distance to the nearest is half of this, and 54% are
        // nearer.
        const float spacing = std::sqrt(pi / float(roots.size()));
        double sum = 0;
        int crowded = 0;
        for (const vec3 point : points) {
            std::array<uint32_t, 2> found{};
            const float distance = glm::distance(point, points[search.nearest(point, found)[1]]);
            sum += distance;
            crowded += distance < 0.5f * spacing;
        }
        QCOMPARE_GT(sum / double(points.size()), 0.75 * spacing);
        QCOMPARE_LT(crowded, int(points.size()) / 50);
    }

    void moreStrandsKeepTheOnesThatAreThere() {
        const auto few = positionsOf(rootsOn(m_sphere, {.strands = 3000, .maskAngle = 100}));
        const auto many = positionsOf(rootsOn(m_sphere, {.strands = 40000, .maskAngle = 100}));
        QVERIFY(std::ranges::includes(many, few));
        QVERIFY(!std::ranges::includes(
            many, positionsOf(rootsOn(m_sphere, {.strands = 3000, .seed = 1, .maskAngle = 100}))));
    }

    void keepTheirTriangleAndUv() {
        for (const Root& root : rootsOn(m_sphere, {.strands = 500})) {
            const uvec3 corners = m_sphere.triangles[root.triangle];
            const vec3 weights(1 - root.barycentric.x - root.barycentric.y, root.barycentric);
            QVERIFY(glm::all(glm::greaterThanEqual(weights, vec3(-1e-6f))));
            const mat3 positions(m_sphere.positions[corners.x], m_sphere.positions[corners.y],
                                 m_sphere.positions[corners.z]);
            QCOMPARE_LT(glm::distance(positions * weights, root.position), 1e-6f);
            COIF_NEAR(glm::dot(weights, {m_sphere.uvs[corners.x].y, m_sphere.uvs[corners.y].y,
                                         m_sphere.uvs[corners.z].y}),
                      root.uv.y, 1e-6);
        }
    }

    void aSliverCostsItsAreaAndNotItsBox() {
        Mesh sliver{.positions = {vec3(0), vec3(1), {0.5f, 0.5f, 0.500001f}},
                    .normals = std::vector(3, vec3(1, 0, 0)),
                    .uvs = std::vector(3, vec2(0)),
                    .triangles = {{0, 1, 2}},
                    .bounds = {vec3(0), vec3(1)}};
        QCOMPARE(rootsOn(sliver, {.strands = 500}).size(), 500u);
    }

    void masksMultiply() {
        const auto roots = rootsOn(m_sphere, {.maskDirection = {1, 0, 0},
                                              .maskAngle = 60,
                                              .maskSoftness = 0,
                                              .regionMin = 0.5f,
                                              .regionMax = 0.8f});
        Bounds box;
        for (const Root& root : roots)
            box.add(root.position);
        COIF_NEAR(box.min.x, 0.5 * std::cos(pi / 3), 0.003);
        COIF_NEAR(box.min.y, 0, 0.003);
        COIF_NEAR(box.max.y, 0.3, 0.003);
    }

    void aColourChannelThinsInProportion() {
        Mesh plane = makeMesh(BuiltInMesh::Plane);
        for (const vec3 position : plane.positions)
            plane.colors.emplace_back(0, position.x + 0.5f, 0, 1);
        // Under a linear ramp, a quarter of the area lies in its lower half.
        const auto roots = rootsOn(plane, {.maskChannel = MaskChannel::G});
        COIF_NEAR(shareOf(roots, [](const Root& root) { return root.position.x < 0; }), 0.25, 0.01);
    }

    void noAreaGrowsNothingAndSaysWhy() {
        Groomed groomed(R"("mesh": "plane")", R"("maskDirection": [0, -1, 0], "maskAngle": 30)");
        QCOMPARE(groomed.strands().count(), 0u);
        QVERIFY(groomed.grown().warnings.join(' ').contains("maskAngle"));
        groomed.set(R"("maskAngle": 180, "maskChannel": "r")");
        QVERIFY(groomed.grown().warnings.join(' ').contains("no vertex colours"));
    }

    void autoScalpReplacesTheConeUnlessItWasSetByHand() {
        Groomed groomed(R"("mesh": "bust")", R"("strands": 4000)", "hair_short");
        const auto roots = [&] { return groomed.grown().geometry->roots->flattened(); };
        const auto atTemples = [](const Root& root) {
            return glm::dot(root.normal, vec3(0, 0.8f, -0.6f)) < -0.1f;
        };
        QCOMPARE_GT(shareOf(roots(), atTemples), 0.01);
        // The bust's chin is at 0.235, and its eyes are at 0.34.
        QCOMPARE(shareOf(roots(),
                         [](const Root& root) {
                             return root.position.y < 0.25f ||
                                    (root.position.z > 0.08f && root.position.y < 0.36f);
                         }),
                 0.0);
        groomed.set(R"("maskAngle": 95)");
        QCOMPARE(shareOf(roots(), atTemples), 0.0);
    }

    void growOnATarget() {
        Groomed groomed(R"("position": [0, 1, 0])", R"("strands": 200)");
        COIF_REFUSED(groomed.grown(), "no mesh");
        edit(groomed.session, "entity_create", R"({"name": "Cap", "mesh": "sphere", "position": [2, 1, 0]})");
        groomed.set(R"("target": "Cap")");
        COIF_NEAR(
            meanOver(groomed.strands(), [](auto strand) { return glm::distance(strand[0], vec3(2, 0, 0)); }),
            0.5, 0.002);
    }
};

const Registration rootsTest(runHeadless<RootsTest>);
#include "roots_test.moc"
