#pragma once

#include "core/base/math.h"
#include "render/common/frame_types.h"
#include "render/device/autorelease_pool.h"
#include "render/device/device.h"

#include <QScopeGuard>

#include <optional>
#include <span>
#include <vector>

namespace coif {

class PassClock;

/// A block of uniforms that lasts for one frame.
struct Uniforms {
    QRhiBuffer* block = nullptr;
    quint32 offset = 0;
    quint32 size = 0;
};

/// Records one frame, from its construction to finish().
class Recorder {
public:
    /// With no window: finish() waits for the GPU. A `clock` is given the times of the passes.
    explicit Recorder(Device& device, PassClock* clock = nullptr);
    /// Within a swap chain's frame, which the caller begins and ends.
    Recorder(Device& device, QRhiCommandBuffer& commands, PassClock* clock = nullptr);
    ~Recorder();
    Q_DISABLE_COPY_MOVE(Recorder)

    /// Returns the GPU's milliseconds for a frame with no window.
    double finish();

    /// Whether runSoFar() may be called: not in a window's frame, nor between a clock's own timestamps, which
    /// would count the wait.
    bool canRunInParts() const;
    /// Has the GPU finish all that is recorded, and goes on with the frame. Windows resets a GPU that stays
    /// busy with one submission for two seconds.
    void runSoFar();

    Device& device() { return m_device; }
    void beginPass(Pass pass);

    template <class T>
    Uniforms uniforms(const T& value) {
        static_assert(std::is_trivially_copyable_v<T> && sizeof(T) % 16 == 0, "std140 pads to 16 bytes");
        return uniforms(&value, sizeof value);
    }

    /// A new buffer. To write into one that is in use, see uploadRuns().
    template <class T>
    Owned<QRhiBuffer> bufferOf(const std::vector<T>& values,
                               QRhiBuffer::UsageFlags usage = QRhiBuffer::StorageBuffer) {
        const std::size_t bytes = values.size() * sizeof(T);
        Owned<QRhiBuffer> buffer = m_device.buffer(bytes, usage);
        if (bytes > 0)
            updates().uploadStaticBuffer(buffer.get(), 0, quint32(bytes), values.data());
        return buffer;
    }

    /// Uploads and readbacks, which run before whatever is recorded next. On Metal, those of buffers are not
    /// ordered with the GPU's work: see Device::uploadsInOrder(), and read a buffer back only at the end of a
    /// frame with no window.
    QRhiResourceUpdateBatch& updates();

    /// A dispatch sees all that the ones before it wrote.
    void dispatch(ShaderName shader, const Bindings& bindings, ivec3 groups);
    /// For a shader that numbers its threads with threadIndex(); `layers` is gl_WorkGroupID.z.
    void dispatchThreads(ShaderName shader, const Bindings& bindings, std::size_t threads, int layers = 1);
    /// For a shader with one thread a pixel, in groups of one tile.
    void dispatchPixels(ShaderName shader, const Bindings& bindings, QSize size);
    void fill(QRhiBuffer& buffer, std::size_t words, uint32_t value);

    /// Calls `record` for each item, to record its dispatches and uploads. An item's dispatches keep their
    /// order, but the nth dispatches of all items may run at once, so a hundred grooms need no more barriers
    /// than one. No item may bind a buffer that another writes, unless each binds its own part of it. Uploads
    /// may run before any of the dispatches.
    template <class Items, class Record>
    void sideBySide(Items&& items, const Record& record) {
        Q_ASSERT(!m_nextWave);
        const auto submit = qScopeGuard([this] { submitWaves(); });
        for (auto&& item : items) {
            m_nextWave = 0;
            record(item);
        }
    }

    /// Drops the content of a colour target that the next pass does not clear. See Device::canDiscard().
    void discard(QRhiTexture& texture);
    /// Make the uniforms of a pass's draws before it begins.
    QRhiCommandBuffer& beginDrawing(QRhiRenderTarget& target, float clearDepth = 0);
    void usePipeline(const PipelineSpec& spec, const Bindings& bindings);
    void endDrawing();

private:
    enum class Work { Compute, Other };
    struct Dispatch {
        QRhiComputePipeline* pipeline;
        Resources resources;
        ivec3 groups;
    };

    Uniforms uniforms(const void* data, quint32 size);
    QRhiResourceUpdateBatch& batch();

    void submit(std::span<const Dispatch> dispatches);
    void submitWaves();
    /// Inserts the barrier that each piece of work needs before it.
    void waitBefore(Work next);
    void beginOffscreen();
    double endOffscreen();
    void flushUpdates();
    /// Whether each pass has to run as a frame of its own to be timed.
    bool splitsPasses() const;

    AutoreleasePool m_autoreleasePool;
    Device& m_device;
    QRhiCommandBuffer* m_commands = nullptr;
    QRhiResourceUpdateBatch* m_updates = nullptr;
    QRhiRenderTarget* m_target = nullptr;
    PassClock* m_clock = nullptr;
    std::optional<Pass> m_pass;
    bool m_ownsFrame = false;
    double m_earlierPartsMs = 0; ///< GPU time of the parts that runSoFar() ran, for finish().
    bool m_hasTransfers = false; ///< Whether pending updates hold more than uniforms.
    Work m_latestWork = Work::Other;
    std::vector<std::vector<Dispatch>> m_waves;
    std::optional<std::size_t> m_nextWave; ///< Set within sideBySide().
    std::size_t m_uniformBlock = 0;
    quint32 m_uniformOffset = 0;
};

/// Throws an Error unless a frame began or ended well.
void checkFrame(QRhi::FrameOpResult result);

/// Bindings for compute shaders, unless `stages` says otherwise.
namespace bind {

using Binding = QRhiShaderResourceBinding;
inline constexpr Binding::StageFlags compute = Binding::ComputeStage;
inline constexpr Binding::StageFlags graphics = Binding::VertexStage | Binding::FragmentStage;

inline Binding uniforms(int slot, const Uniforms& values, Binding::StageFlags stages = compute) {
    return Binding::uniformBuffer(slot, stages, values.block, values.offset, values.size);
}
inline Binding read(int slot, QRhiBuffer& buffer) {
    return Binding::bufferLoad(slot, compute, &buffer);
}
inline Binding write(int slot, QRhiBuffer& buffer) {
    return Binding::bufferLoadStore(slot, compute, &buffer);
}
/// The shader sees only this part, which must start at a multiple of 256 bytes.
inline Binding write(int slot, QRhiBuffer& buffer, std::size_t offset, std::size_t bytes) {
    return Binding::bufferLoadStore(slot, compute, &buffer, quint32(offset), quint32(bytes));
}
inline Binding write(int slot, QRhiTexture& texture) {
    return Binding::imageStore(slot, compute, &texture, 0);
}
inline Binding sampled(int slot, QRhiTexture& texture, QRhiSampler* sampler,
                       Binding::StageFlags stages = compute) {
    return Binding::sampledTexture(slot, stages, &texture, sampler);
}

} // namespace bind

} // namespace coif
