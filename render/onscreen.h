#pragma once

#include "core/groom/animation/moment.h"
#include "core/groom/grown/grown_scene.h"
#include "core/groom/grown/pose.h"
#include "render/common/camera.h"
#include "render/common/frame_types.h"
#include "render/device/gpu.h"
#include "render/overlay/framing_aids.h"
#include "render/overlay/overlay_input.h"
#include "render/simulation/grab.h"

#include <QImage>

#include <memory>
#include <optional>

namespace coif {

struct ViewportInput {
    Camera camera;
    Raster raster = Raster::Auto;
    View view = View::Shaded;
    bool playing = false; ///< The timeline and the simulation follow the wall clock.
    double playhead = 0;  ///< Taken only when `seeks` has changed. The scene's own time is not used.
    uint64_t seeks = 0;
    bool showsRestPose = false;
    /// While `held` or `grab` is set, and for a moment afterwards, the hair is simulated even when paused.
    std::optional<HeldEntity> held;
    std::optional<Grab> grab;
    OverlayInput overlay;        ///< Only its `hair` and its hidden guides affect the rendered scene.
    std::optional<GroomId> solo; ///< The only groom to draw.
    FramingAids framing;
    float pixelRatio = 1;
};

struct ViewportStatus {
    bool wantsFrame = false; ///< The hair is moving or the render is unfinished: draw again.
    int pauseMs = 0;         ///< Until that frame is worth drawing, unless the input changes sooner.
    int samples = 0;         ///< Progressive samples so far; 0 while anything changes.
    int targetSamples = 0;
    std::size_t strandsDrawn = 0;
    std::size_t strandsTotal = 0;
    float resolutionScale = 1;
    double frameMs = 0;          ///< Wall time.
    std::optional<double> gpuMs; ///< Timestamps, where the device has them.
    double seconds = 0;          ///< The simulation's clock.
    double playhead = 0;
    uint64_t seeks = 0; ///< The value in the ViewportInput of this frame.

    std::size_t pointsDrawn = 0;
    std::size_t gpuMemoryBytes = 0;
    Timestamps timestamps = Timestamps::None;
    /// The GPU times of a recent interactive frame, each reported once. Pass times need Timestamps::Passes.
    std::optional<FrameTimes> times;
};

/// The renderer in a window. While the camera, the scene or the hair changes, a slow device draws fewer,
/// wider strands at a lower resolution; when they rest, it renders progressively.
///
/// Make, use and destroy it on one thread, which need not be the GUI thread. The window must have been
/// through Gpu::prepareWindow and be exposed, and its native surface must outlive this object. Every member
/// throws an Error if the device fails.
class Onscreen {
public:
    /// What the swap chain needs from the GUI thread.
    struct Surface;
    static std::shared_ptr<const Surface> surfaceOf(const Gpu& gpu, QWindow& window);

    Onscreen(const Gpu& gpu, const Surface& surface);
    ~Onscreen();

    /// Grooms that were in the previous scene keep their motion.
    void setScene(std::shared_ptr<const GrownScene> scene);
    void resetSimulation();
    /// Where the next frame would start from, given that input.
    ScenePose pose(const ViewportInput& input);

    /// Draws and presents one frame at the window's present size. It may block until the device is ready.
    ViewportStatus draw(const ViewportInput& input);

    /// The picture that was presented last, without the overlay.
    QImage grab();

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coif
