#pragma once

#include "render/common/frame_types.h"

#include <memory>
#include <optional>
#include <utility>

class QRhi;
class QRhiCommandBuffer;

namespace coif {

/// Times the passes of the frames whose Recorder is given it. QRhi times only whole frames, so on Vulkan this
/// writes timestamps of its own between the passes. Elsewhere the Recorder runs each pass of a frame with no
/// window as a frame of its own, and a window's frames get no times.
class PassClock {
public:
    /// COIF_TIMESTAMPS=frames or none makes it use less than the device has.
    explicit PassClock(QRhi& rhi);
    ~PassClock();
    Q_DISABLE_COPY_MOVE(PassClock)

    Timestamps timestamps() const { return m_timestamps; }

    /// Returns the times of the latest frame that the GPU has finished and that had passes, and forgets them.
    /// A window's times arrive a few frames late.
    std::optional<FrameTimes> take() { return std::exchange(m_latest, {}); }

    /// Gives no times for the frame that is being recorded.
    void skipFrame();

private:
    friend class Recorder;
    class Queries;

    void beginFrame(QRhiCommandBuffer& commands);
    void beginPass(QRhiCommandBuffer& commands, Pass pass);
    void endFrame(QRhiCommandBuffer& commands);
    /// Reads every frame but the newest `unfinished`.
    void collect(std::size_t unfinished);
    /// Records the time of a pass that ran as its own frame.
    void add(std::optional<Pass> pass, double milliseconds);

    Timestamps m_timestamps = Timestamps::None;
    std::unique_ptr<Queries> m_queries;
    std::optional<FrameTimes> m_latest;
};

} // namespace coif
