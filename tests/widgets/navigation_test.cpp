#include "tests/support/checks.h"
#include "tests/support/registration.h"
#include "widgets/model/session/toolbox.h"
#include "widgets/tools/navigation_tool.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <array>

using namespace coif;

namespace {

const Camera startingCamera{{0.4f, 0.5f, 1.2f}, {0, 0.3f, 0}, 35};

/// In a Pointer's coordinates.
vec2 onScreen(const Camera& camera, vec3 point) {
    const vec4 clip = glm::perspective(glm::radians(camera.fovDegrees), 1.0f, 0.01f, 100.0f) *
                      glm::lookAt(camera.eye, camera.target, vec3(0, 1, 0)) * vec4(point, 1);
    return vec2(clip.x, -clip.y) / (2 * clip.w);
}

} // namespace

class NavigationTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void panningKeepsTheTargetUnderThePointer() {
        const vec2 travel(0.2f, -0.1f);
        COIF_NEAR(glm::distance(onScreen(panned(startingCamera, travel), startingCamera.target), travel), 0,
                  1e-5);
    }

    void zoomingKeepsTheAnchorInPlace() {
        const vec2 anchor(-0.3f, 0.15f);
        const vec3 point = panned(startingCamera, -anchor).target;
        const Camera closer = zoomed(startingCamera, 0.5f, anchor);
        COIF_NEAR(glm::distance(onScreen(closer, point), anchor), 0, 1e-5);
        COIF_NEAR(glm::distance(closer.eye, closer.target),
                  glm::distance(startingCamera.eye, startingCamera.target) / 2, 1e-5);
    }

    void orbitingTurnsTheNearSideWithThePointer() {
        const vec3 nearSide = glm::mix(startingCamera.target, startingCamera.eye, 0.1f);
        const vec2 moved = onScreen(orbited(startingCamera, {0.05f, 0.05f}), nearSide);
        QVERIFY(moved.x > 0 && moved.y > 0);
    }

    void eachStyleHasItsOwnButtons() {
        using enum CameraMove;
        ToolSettings tools;
        tools.mode = ToolMode::Comb;
        const auto moves = [&](Qt::KeyboardModifiers held) {
            return std::array{cameraMoveFor(tools, Qt::LeftButton, held),
                              cameraMoveFor(tools, Qt::MiddleButton, held),
                              cameraMoveFor(tools, Qt::RightButton, held)};
        };
        using Moves = std::array<std::optional<CameraMove>, 3>;
        QVERIFY(moves({}) == (Moves{Orbit, Orbit, Pan}));
        QVERIFY(moves(Qt::AltModifier) == (Moves{Orbit, Pan, Zoom}));

        tools.navigation = NavigationStyle::Maya;
        QVERIFY(moves({}) == Moves{});
        QVERIFY(moves(Qt::AltModifier) == (Moves{Orbit, Pan, Zoom}));

        tools.navigation = NavigationStyle::Blender;
        QVERIFY(moves({}) == (Moves{std::nullopt, Orbit}));
        QVERIFY(moves(Qt::ShiftModifier) == (Moves{std::nullopt, Pan}));
        QVERIFY(moves(Qt::AltModifier | Qt::ControlModifier) == (Moves{Zoom, Zoom}));
    }

    void theCameraNeverFlipsOrCollapses() {
        Camera camera = startingCamera;
        for (int i = 0; i < 200; ++i)
            camera = zoomed(orbited(camera, {0, 0.1f}), 0.5f);
        const vec3 back = camera.eye - camera.target;
        QVERIFY(back.y > 0 && back.z > 0);
        COIF_NEAR(glm::length(back), 0.01, 1e-4);
    }
};

const coif::test::Registration navigationTest(coif::test::runHeadless<NavigationTest>);
#include "navigation_test.moc"
