#include "render/device/pass_clock.h"

#include "core/base/error.h"
#include "render/device/api.h"

#if COIF_HAS_VULKAN
#include <QVulkanFunctions>
#endif

#include <deque>
#include <vector>

namespace coif {

#if COIF_HAS_VULKAN

/// A pool of timestamps, with a range for each frame that may be in flight. A frame has one at its start, one
/// before each pass and one at its end.
class PassClock::Queries {
public:
    explicit Queries(QRhi& rhi)
        : m_rhi(rhi), m_handles(*static_cast<const QRhiVulkanNativeHandles*>(rhi.nativeHandles())),
          m_functions(*m_handles.inst->deviceFunctions(m_handles.dev)),
          m_ranges(uint32_t(rhi.resourceLimit(QRhi::FramesInFlight))) {
        QVulkanFunctions& instance = *m_handles.inst->functions();
        VkPhysicalDeviceProperties properties;
        instance.vkGetPhysicalDeviceProperties(m_handles.physDev, &properties);
        m_tickMs = 1e-6 * double(properties.limits.timestampPeriod);

        uint32_t count = m_handles.gfxQueueFamilyIdx + 1;
        std::vector<VkQueueFamilyProperties> families(count);
        instance.vkGetPhysicalDeviceQueueFamilyProperties(m_handles.physDev, &count, families.data());
        m_validBits = ~uint64_t(0) >> (64 - families.back().timestampValidBits);

        const VkQueryPoolCreateInfo info{.sType = VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO,
                                         .queryType = VK_QUERY_TYPE_TIMESTAMP,
                                         .queryCount = m_ranges * rangeSize};
        if (m_functions.vkCreateQueryPool(m_handles.dev, &info, nullptr, &m_pool) != VK_SUCCESS)
            throw Error(Text::tr("The GPU cannot make its timers."));
    }

    ~Queries() {
        m_rhi.finish();
        m_functions.vkDestroyQueryPool(m_handles.dev, m_pool, nullptr);
    }
    Q_DISABLE_COPY_MOVE(Queries)

    /// Once QRhi has begun a frame, no more than this many earlier ones are still running.
    std::size_t mostUnfinished() const { return m_ranges - 1; }
    std::size_t unread() const { return m_unread.size(); }

    void beginFrame(QRhiCommandBuffer& commands) {
        m_open = {m_nextRange * rangeSize, {}};
        native(commands, [&](VkCommandBuffer buffer) {
            m_functions.vkCmdResetQueryPool(buffer, m_pool, m_open.first, rangeSize);
        });
        write(commands, 0);
    }

    void beginPass(QRhiCommandBuffer& commands, Pass pass) {
        if (m_open.passes.size() + 2 == rangeSize)
            return;
        m_open.passes.push_back(pass);
        write(commands, m_open.passes.size());
    }

    void skipFrame() { m_open.isSkipped = true; }

    void endFrame(QRhiCommandBuffer& commands) {
        write(commands, m_open.passes.size() + 1);
        m_unread.push_back(m_open);
        m_nextRange = (m_nextRange + 1) % m_ranges;
    }

    std::optional<FrameTimes> readOldest() {
        const Frame frame = std::move(m_unread.front());
        m_unread.pop_front();
        std::vector<uint64_t> ticks(frame.passes.size() + 2);
        if (frame.isSkipped || frame.passes.empty() ||
            m_functions.vkGetQueryPoolResults(m_handles.dev, m_pool, frame.first, uint32_t(ticks.size()),
                                              ticks.size() * sizeof(uint64_t), ticks.data(), sizeof(uint64_t),
                                              VK_QUERY_RESULT_64_BIT) != VK_SUCCESS)
            return std::nullopt;
        const auto between = [&](uint64_t from, uint64_t to) {
            return m_tickMs * double((to - from) & m_validBits);
        };
        FrameTimes times{.frameMs = between(ticks.front(), ticks.back())};
        for (std::size_t i = 0; i < frame.passes.size(); ++i)
            times.passMs[std::size_t(frame.passes[i])] += between(ticks[i + 1], ticks[i + 2]);
        return times;
    }

private:
    /// Skinning and simulation alternate once per tick, so a frame needs more timestamps than there are
    /// passes.
    static constexpr uint32_t rangeSize = 128;

    struct Frame {
        uint32_t first = 0;
        std::vector<Pass> passes;
        bool isSkipped = false;
    };

    template <class Record>
    static void native(QRhiCommandBuffer& commands, const Record& record) {
        commands.beginExternal();
        record(static_cast<const QRhiVulkanCommandBufferNativeHandles*>(commands.nativeHandles())
                   ->commandBuffer);
        commands.endExternal();
    }

    void write(QRhiCommandBuffer& commands, std::size_t index) {
        native(commands, [&](VkCommandBuffer buffer) {
            m_functions.vkCmdWriteTimestamp(buffer, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, m_pool,
                                            m_open.first + uint32_t(index));
        });
    }

    QRhi& m_rhi;
    const QRhiVulkanNativeHandles& m_handles;
    QVulkanDeviceFunctions& m_functions;
    uint32_t m_ranges;
    uint32_t m_nextRange = 0;
    double m_tickMs = 0;
    uint64_t m_validBits = 0;
    VkQueryPool m_pool = VK_NULL_HANDLE;
    Frame m_open;
    std::deque<Frame> m_unread;
};

#else

/// Never made: only Vulkan has timestamps within a frame.
class PassClock::Queries {
public:
    explicit Queries(QRhi&) {}
    std::size_t mostUnfinished() const { return 0; }
    std::size_t unread() const { return 0; }
    void beginFrame(QRhiCommandBuffer&) {}
    void beginPass(QRhiCommandBuffer&, Pass) {}
    void skipFrame() {}
    void endFrame(QRhiCommandBuffer&) {}
    std::optional<FrameTimes> readOldest() { return std::nullopt; }
};

#endif

PassClock::PassClock(QRhi& rhi) {
    const QByteArray limit = qgetenv("COIF_TIMESTAMPS");
    if (!rhi.isFeatureSupported(QRhi::Timestamps) || limit == "none")
        return;
    m_timestamps =
        rhi.backend() == QRhi::Vulkan && limit != "frames" ? Timestamps::Passes : Timestamps::Frames;
    if (m_timestamps == Timestamps::Passes)
        m_queries = std::make_unique<Queries>(rhi);
}

PassClock::~PassClock() = default;

void PassClock::skipFrame() {
    if (m_queries)
        m_queries->skipFrame();
}

void PassClock::beginFrame(QRhiCommandBuffer& commands) {
    m_latest.reset();
    if (!m_queries)
        return;
    collect(m_queries->mostUnfinished());
    m_queries->beginFrame(commands);
}

void PassClock::beginPass(QRhiCommandBuffer& commands, Pass pass) {
    if (m_queries)
        m_queries->beginPass(commands, pass);
}

void PassClock::endFrame(QRhiCommandBuffer& commands) {
    if (m_queries)
        m_queries->endFrame(commands);
}

void PassClock::collect(std::size_t unfinished) {
    while (m_queries && m_queries->unread() > unfinished)
        m_latest = m_queries->readOldest();
}

void PassClock::add(std::optional<Pass> pass, double milliseconds) {
    FrameTimes& times = m_latest ? *m_latest : m_latest.emplace();
    times.frameMs += milliseconds;
    if (pass)
        times.passMs[std::size_t(*pass)] += milliseconds;
}

} // namespace coif
