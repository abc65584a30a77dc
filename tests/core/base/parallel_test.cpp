#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/model/mesh/built_in/built_in.h"
#include "core/model/mesh/triangle_tree.h"
#include "tests/support/registration.h"

#include <QTest>
#include <tbb/task_group.h>

using namespace coif;

class ParallelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// Growth caches what a stage returns, so a loop must not return early because a neighbouring stage
    /// threw.
    void aLoopFinishesWithinWorkThatWasCancelled() {
        std::atomic<int> count = 0;
        tbb::task_group group;
        group.run_and_wait([&] {
            group.cancel();
            parallelFor(1000, [&](std::size_t) { ++count; });
        });
        QCOMPARE(count, 1000);
    }

    void aTreeBuiltWithinALoopOutlivesLaterCancellations() {
        const Mesh sphere = makeMesh(BuiltInMesh::Sphere);
        std::array<std::optional<TriangleTree>, 4> trees;
        parallelFor(trees.size(),
                    [&](std::size_t i) { trees[i].emplace(sphere.positions, sphere.triangles); });
        for (int round = 0; round < 20; ++round)
            QVERIFY_THROWS_EXCEPTION(Cancelled, parallelFor(100, [](std::size_t) { throw Cancelled(); }));
        QVERIFY(std::abs(trees[0]->closest(vec3(0, 2, 0))->position.y - 0.5f) < 0.01f);
    }
};

const coif::test::Registration parallelTest(coif::test::runHeadless<ParallelTest>);
#include "parallel_test.moc"
