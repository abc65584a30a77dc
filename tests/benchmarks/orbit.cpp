// Orbits the editor's first scene in a viewport of 1280 x 720, with the hair still and then blowing.
// Usage: orbit_benchmark [SECONDS]. It needs a display; on Linux, xvfb-run gives it one.

#include "core/commands/session.h"
#include "render/onscreen.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QWindow>
#include <glm/gtc/quaternion.hpp>
#include <nlohmann/json.hpp>

#include <cstdio>
#include <ctime>

using namespace coif;

namespace {

constexpr QSize windowSize(1280, 720);
constexpr float radiansPerSecond = 1;

std::shared_ptr<const GrownScene> firstScene() {
    Session session;
    session.run("environment_update", {{"backdrop", true}, {"windSpeed", 1.5}}, Progress());
    session.run("entity_create", {{"name", "Bust"}, {"mesh", "bust"}}, Progress());
    session.run("groom_create", {{"entity", "Bust"}, {"preset", "hair_wavy"}}, Progress());
    return session.grower().scene(session.document(), Progress());
}

void orbit(Onscreen& onscreen, ViewportInput& input, double seconds, const char* label) {
    const Camera start = input.camera;
    const std::clock_t processorStart = std::clock();
    QElapsedTimer timer;
    timer.start();
    const auto elapsed = [&] { return 1e-9 * double(timer.nsecsElapsed()); };
    ViewportStatus status;
    int frames = 0;
    do {
        const glm::quat turn = glm::angleAxis(radiansPerSecond * float(elapsed()), vec3(0, 1, 0));
        input.camera.eye = start.target + turn * (start.eye - start.target);
        status = onscreen.draw(input);
        QGuiApplication::processEvents();
        ++frames;
    } while (elapsed() < seconds);
    std::printf("%-9s %5.1f frames a second, %4.0f ms of processor time each, %zu strands at %.0f%% of the "
                "resolution\n",
                label, frames / elapsed(),
                1e3 * double(std::clock() - processorStart) / CLOCKS_PER_SEC / frames, status.strandsDrawn,
                100.0 * status.resolutionScale);
}

} // namespace

int main(int argc, char** argv) try {
    const QGuiApplication application(argc, argv);
    const double seconds = QGuiApplication::arguments().value(1, "6").toDouble();
    const Gpu gpu({});
    QWindow window;
    gpu.prepareWindow(window);
    window.resize(windowSize);
    window.show();
    while (!window.isExposed())
        QGuiApplication::processEvents(QEventLoop::WaitForMoreEvents);

    const std::shared_ptr<const GrownScene> scene = firstScene();
    Onscreen onscreen(gpu, *Onscreen::surfaceOf(gpu, window));
    onscreen.setScene(scene);
    ViewportInput input{.camera = framing(scene->bounds(), Camera().fovDegrees,
                                          float(windowSize.width()) / float(windowSize.height()))};
    std::printf("%s\n", qPrintable(gpu.deviceName()));
    for (const bool blows : {false, true}) {
        input.playing = blows;
        // Shaders compile, and the level of detail finds what the device can do.
        orbit(onscreen, input, seconds / 2, "(settles)");
        orbit(onscreen, input, seconds, blows ? "Blowing" : "Still");
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
