#pragma once

#include "core/base/progress.h"
#include "core/groom/grown/grown_scene.h"
#include "core/groom/grown/pose.h"
#include "render/common/camera.h"
#include "render/common/frame_types.h"
#include "render/device/gpu.h"

#include <QImage>

#include <memory>

namespace coif {

struct CaptureSettings {
    Camera camera;
    QSize size{1280, 720};
    int samples = 1; ///< 1 is an interactive frame; more is a progressive render with every strand.
    Raster raster = Raster::Auto;
    float strandShare = 1; ///< Below 1, each sample draws that share of the strands, widened: for thumbnails.
    View view = View::Shaded;
    bool hidesSky = false;
    bool isLinear = false; ///< A float picture of radiance, with no exposure or tone mapping.
};

struct BenchmarkResult;
struct BenchmarkSettings;

/// The renderer with no window: captures, benchmarks and simulation. Make, use and destroy it on one
/// thread. Every member throws an Error if the device fails.
class Offscreen {
public:
    explicit Offscreen(const Gpu& gpu);
    ~Offscreen();

    /// Shows the scene at its timeline's time. Grooms that were in the previous scene keep their motion.
    void setScene(std::shared_ptr<const GrownScene> scene);

    /// Plays the timeline too.
    void simulate(double seconds, double fps, const Progress& progress);
    void resetSimulation();
    ScenePose pose();
    /// Call it after setScene.
    void setPose(const ScenePose& pose);

    /// Tone-mapped sRGB, with straight alpha if it hides the sky; or linear.
    QImage capture(const CaptureSettings& settings, const Progress& progress);

    /// Simulates at 60 frames a second while it measures, and then puts the pose back. Throws an Error on a
    /// device with no timestamps.
    BenchmarkResult benchmark(const BenchmarkSettings& settings, const Progress& progress);
    /// Simulates and draws one frame as benchmark() does, and waits for the GPU.
    void playFrame(const BenchmarkSettings& settings);

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace coif
