// Times the opening and the playing of an Alembic cache of 100,000 vertices and 1,000 frames.
// Usage: cache_benchmark

#include "core/base/error.h"
#include "core/io/meshes/mesh_import.h"
#include "core/model/mesh/rig.h"
#include "tests/benchmarks/peak_memory.h"
#include "tests/support/alembic_sheet.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

#include <cstdio>

using namespace coif;

int main(int count, char** arguments) try {
    const QCoreApplication application(count, arguments);
    const QTemporaryDir folder;
    const test::AlembicSheet sheet{.side = 317, .frames = 1000};
    const QString path = sheet.write(folder.filePath("sheet.abc"));
    QElapsedTimer timer;
    timer.start();
    const ImportedMesh mesh = importMesh({path}, {});
    std::printf("%zu vertices open in %lld ms\n", mesh.mesh.positions.size(), timer.restart());
    for (int frame = 1; frame <= sheet.frames; ++frame) {
        poseOf(*mesh.rig, mesh.rig->clips.front(), frame / sheet.fps);
        if (frame == 10 || frame == 100 || frame == sheet.frames)
            std::printf("%4d frames: %.1f ms each, at most %.0f MB\n", frame, double(timer.elapsed()) / frame,
                        test::peakMegabytes());
    }
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
