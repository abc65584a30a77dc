#include "core/groom/grown/geometry.h"
#include "core/groom/grown/map_values.h"
#include "core/groom/surface/surface.h"
#include "core/model/mesh/triangle_tree.h"
#include "render/overlay/map_mesh.h"
#include "tests/support/registration.h"
#include "tests/support/scenes.h"

#include <QTest>

#include <map>

using namespace coif;
using namespace coif::test;

namespace {

using Chunks = std::map<std::size_t, std::vector<MapVertex>>;

std::size_t follow(MapMesh& mesh, Chunks& chunks, const GrownGroom& groom) {
    const std::vector<MapMesh::Change> changes = mesh.update(groom, MapKind::Density);
    for (const MapMesh::Change& change : changes)
        chunks[change.chunk] = change.vertices;
    return changes.size();
}

/// The integral of the value over the triangles.
double amountOf(const Chunks& chunks) {
    double sum = 0;
    for (const auto& [index, v] : chunks) {
        for (std::size_t i = 0; i < v.size(); i += 3) {
            const float area = glm::length(glm::cross(v[i + 1].position - v[i].position,
                                                      v[i + 2].position - v[i].position)) /
                               2;
            sum += area * (v[i].value + v[i + 1].value + v[i + 2].value) / 3;
        }
    }
    return sum;
}

} // namespace

class MapMeshTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aMaskIsCrispOnACoarseMesh() {
        // The band crosses the middle of the cube's eight side triangles.
        Groomed cube(R"("mesh": "cube")", R"("strands": 100, "regionMin": 0.3, "regionMax": 0.55)");
        const GrownGroom groom = cube.grown();
        MapMesh mesh;
        Chunks chunks;
        follow(mesh, chunks, groom);
        QVERIFY(std::abs(amountOf(chunks) - 4 * 0.25) < 0.05);
        for (const auto& [index, v] : chunks) {
            for (std::size_t i = 0; i < v.size(); i += 3) {
                // No piece can follow a hard edge, so those that straddle one must be tiny.
                if (std::max(glm::distance(v[i].position, v[i + 1].position),
                             glm::distance(v[i].position, v[i + 2].position)) < 0.002f)
                    continue;
                const auto middle = groom.geometry->surface->tree().closest(
                    (v[i].position + v[i + 1].position + v[i + 2].position) / 3.0f);
                const float truth = mapValue(groom, MapKind::Density, middle->triangle, middle->barycentric);
                QVERIFY(std::abs((v[i].value + v[i + 1].value + v[i + 2].value) / 3 - truth) < 0.15f);
            }
        }
    }

    void aDabRemakesOnlyWhatItTouched() {
        Groomed head(ball, R"("strands": 100)");
        edit(head.session, "map_fill", R"({"entity": "A", "value": 0})");
        MapMesh mesh;
        Chunks chunks;
        follow(mesh, chunks, head.grown());
        QCOMPARE(amountOf(chunks), 0.0);

        edit(head.session, "map_paint",
             R"({"entity": "A", "points": [[0, 0, 0.1]], "radius": 0.01, "falloff": 0})");
        QVERIFY(follow(mesh, chunks, head.grown()) < mesh.chunkCount() / 20);
        QVERIFY(std::abs(amountOf(chunks) / (pi * 0.01 * 0.01) - 1) < 0.3);
        edit(head.session, "undo", "{}");
        follow(mesh, chunks, head.grown());
        QCOMPARE(amountOf(chunks), 0.0);
    }
};

const Registration mapMeshTest(runHeadless<MapMeshTest>);
#include "map_mesh_test.moc"
