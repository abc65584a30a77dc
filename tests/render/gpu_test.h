#pragma once

#include "render/device/gpu.h"
#include "tests/support/scenes.h"

#include <QGuiApplication>

namespace coif::test {

/// Runs a test class that takes the Gpu, with no display. Any validation message fails the program.
template <class Test>
int runOnGpu(int argc, char** argv) {
    prepareHeadlessPlatform();
    const QGuiApplication application(argc, argv);
    const Gpu gpu({});
    Test test(gpu);
    const int failures = QTest::qExec(&test, argc, argv);
    if (Gpu::validationMessageCount() > 0)
        qCritical("%d validation messages", Gpu::validationMessageCount());
    return failures + Gpu::validationMessageCount() > 0 ? 1 : 0;
}

} // namespace coif::test
