#include "render/device/recorder.h"

#include "core/base/error.h"
#include "render/common/shader_types.h"
#include "render/device/api.h"
#include "render/device/d3d12.h"
#include "render/device/lost_uploads.h"
#include "render/device/metal.h"
#include "render/device/pass_clock.h"

#include <bit>
#include <private/qrhi_p.h>

#if COIF_HAS_VULKAN
#include <QVulkanFunctions>
#endif

#include <algorithm>
#include <utility>

namespace coif {
namespace {

int groupsFor(std::size_t items, int groupSize) {
    return int((items + groupSize - 1) / groupSize);
}

/// QRhi puts a barrier between two dispatches of one pass that write the same buffer, even in different parts
/// of it. Vulkan's descriptors are the same for reading and writing, so this only hides the writes from QRhi.
Bindings withBuffersAsRead(Bindings bindings) {
    for (bind::Binding& binding : bindings) {
        bind::Binding::Type& type = QRhiImplementation::shaderResourceBindingData(binding)->type;
        if (type == bind::Binding::BufferLoadStore)
            type = bind::Binding::BufferLoad;
    }
    return bindings;
}

/// Waits for the GPU. On Metal and D3D12, QRhi reports success even if the GPU was reset and drew nothing.
QRhi::FrameOpResult endOffscreenFrame(QRhi& rhi, [[maybe_unused]] QRhiCommandBuffer& commands) {
    const QRhi::FrameOpResult result = rhi.endOffscreenFrame();
#if QT_CONFIG(metal)
    if (rhi.backend() == QRhi::Metal && metal::hasFailed(commands))
        return QRhi::FrameOpError;
#endif
#ifdef Q_OS_WIN
    if (rhi.backend() == QRhi::D3D12 && d3d12::isRemoved(rhi))
        return QRhi::FrameOpDeviceLost;
#endif
    return result;
}

/// The GPU time of the offscreen frame that has just ended. On Metal, QRhi reports it only once the next
/// frame has begun, so it is read from Metal directly.
double gpuSecondsOf(QRhiCommandBuffer& commands) {
#if QT_CONFIG(metal)
    if (commands.rhi()->backend() == QRhi::Metal)
        return metal::gpuSeconds(commands);
#endif
    return commands.lastCompletedGpuTime();
}

} // namespace

void checkFrame(QRhi::FrameOpResult result) {
    if (result == QRhi::FrameOpDeviceLost)
        throw Error(Text::tr("The GPU was lost: its driver restarted, or it was removed."));
    if (result != QRhi::FrameOpSuccess)
        throw Error(Text::tr("The GPU could not draw a frame."));
    if (takeLostUpload())
        throw Error(Text::tr("The GPU cannot allocate memory for an upload. Use fewer strands or segments."));
}

Recorder::Recorder(Device& device, PassClock* clock) : m_device(device), m_clock(clock) {
    m_device.startFrame();
    beginOffscreen();
    if (m_clock)
        m_clock->beginFrame(*m_commands);
}

Recorder::Recorder(Device& device, QRhiCommandBuffer& commands, PassClock* clock)
    : m_device(device), m_commands(&commands), m_clock(clock) {
    m_device.startFrame();
    if (m_clock)
        m_clock->beginFrame(commands);
}

Recorder::~Recorder() {
    // A frame is still open here only after an exception. The recorded work is submitted anyway, since the
    // owners of buffers assume that their uploads have run.
    if (m_target)
        endDrawing();
    flushUpdates();
    if (m_ownsFrame)
        m_device.rhi().endOffscreenFrame();
}

void Recorder::beginOffscreen() {
    checkFrame(m_device.rhi().beginOffscreenFrame(&m_commands));
    m_ownsFrame = true;
}

double Recorder::endOffscreen() {
    m_ownsFrame = false;
    checkFrame(endOffscreenFrame(m_device.rhi(), *m_commands));
    return std::exchange(m_earlierPartsMs, 0.0) + 1e3 * gpuSecondsOf(*m_commands);
}

bool Recorder::canRunInParts() const {
    return m_ownsFrame && !(m_clock && m_clock->timestamps() == Timestamps::Passes);
}

void Recorder::runSoFar() {
    Q_ASSERT(canRunInParts());
    flushUpdates();
    m_earlierPartsMs = endOffscreen();
    beginOffscreen();
}

void Recorder::flushUpdates() {
    if (std::exchange(m_hasTransfers, false))
        waitBefore(Work::Other);
    if (m_updates)
        m_commands->resourceUpdate(std::exchange(m_updates, nullptr));
}

bool Recorder::splitsPasses() const {
    return m_ownsFrame && m_clock && m_clock->timestamps() == Timestamps::Frames;
}

double Recorder::finish() {
    flushUpdates();
    if (m_clock)
        m_clock->endFrame(*m_commands);
    if (!m_ownsFrame)
        return 0;
    const bool wasOnePass = splitsPasses();
    const double milliseconds = endOffscreen();
    if (wasOnePass)
        m_clock->add(m_pass, milliseconds);
    else if (m_clock)
        m_clock->collect(0);
    return milliseconds;
}

void Recorder::beginPass(Pass pass) {
    if (m_pass == pass)
        return;
    if (splitsPasses()) {
        finish();
        beginOffscreen();
    } else if (m_clock) {
        flushUpdates();
        m_clock->beginPass(*m_commands, pass);
    }
    m_pass = pass;
}

QRhiResourceUpdateBatch& Recorder::updates() {
    m_hasTransfers = true;
    return batch();
}

QRhiResourceUpdateBatch& Recorder::batch() {
    if (!m_updates)
        m_updates = m_device.rhi().nextResourceUpdateBatch();
    return *m_updates;
}

Uniforms Recorder::uniforms(const void* data, quint32 size) {
    if (m_uniformOffset + size > Device::uniformBlockBytes) {
        ++m_uniformBlock;
        m_uniformOffset = 0;
    }
    const Uniforms made{m_device.uniformBlock(m_uniformBlock), m_uniformOffset, size};
    batch().updateDynamicBuffer(made.block, made.offset, size, data);
    m_uniformOffset += m_device.rhi().ubufAligned(int(size));
    return made;
}

/// On Vulkan, QRhi 6.11 puts no barrier between two compute passes that both load and store the same buffer,
/// nor between two frames that clear the same depth buffer, and it does not know what sideBySide() writes.
/// Metal tracks all that itself, and D3D12 gets its barriers from setShaderResources().
void Recorder::waitBefore(Work next) {
    [[maybe_unused]] const bool isAllCompute =
        std::exchange(m_latestWork, next) == Work::Compute && next == Work::Compute;
#if COIF_HAS_VULKAN
    if (m_device.rhi().backend() != QRhi::Vulkan)
        return;
    const auto* device = static_cast<const QRhiVulkanNativeHandles*>(m_device.rhi().nativeHandles());
    // The narrower barrier saves a few microseconds, which over a frame's dispatches add up.
    const VkPipelineStageFlags stages =
        isAllCompute ? VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT : VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    const VkAccessFlags writes = isAllCompute ? VK_ACCESS_SHADER_WRITE_BIT : VK_ACCESS_MEMORY_WRITE_BIT;
    const VkAccessFlags reads = isAllCompute ? VK_ACCESS_SHADER_READ_BIT : VK_ACCESS_MEMORY_READ_BIT;
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, writes, reads | writes};
    m_commands->beginExternal();
    const auto* commands =
        static_cast<const QRhiVulkanCommandBufferNativeHandles*>(m_commands->nativeHandles());
    device->inst->deviceFunctions(device->dev)
        ->vkCmdPipelineBarrier(commands->commandBuffer, stages, stages, 0, 1, &barrier, 0, nullptr, 0,
                               nullptr);
    m_commands->endExternal();
#endif
}

void Recorder::dispatch(ShaderName shader, const Bindings& bindings, ivec3 groups) {
    if (groups.x == 0 || groups.y == 0 || groups.z == 0)
        return;
    // Only on Vulkan can barriers be left out; elsewhere QRhi or the driver inserts them.
    const bool isDeferred = m_nextWave && m_device.rhi().backend() == QRhi::Vulkan;
    const Resources resources =
        m_device.resources(m_device.declaredBy(shader, isDeferred ? withBuffersAsRead(bindings) : bindings));
    const Dispatch made{m_device.computePipeline(shader, resources), resources, groups};
    if (!isDeferred) {
        submit({&made, 1});
        return;
    }
    if (*m_nextWave == m_waves.size())
        m_waves.emplace_back();
    m_waves[(*m_nextWave)++].push_back(made);
}

/// Begins a new compute pass for each call, since a Vulkan pass may not bind one buffer with two kinds of
/// access.
void Recorder::submit(std::span<const Dispatch> dispatches) {
    flushUpdates();
    waitBefore(Work::Compute);
    m_commands->beginComputePass();
    for (const auto& [pipeline, resources, groups] : dispatches) {
        m_commands->setComputePipeline(pipeline);
        m_commands->setShaderResources(resources.get());
        m_commands->dispatch(groups.x, groups.y, groups.z);
    }
    m_commands->endComputePass();
}

void Recorder::submitWaves() {
    m_nextWave.reset();
    for (std::vector<Dispatch>& wave : std::exchange(m_waves, {})) {
        std::ranges::stable_sort(wave, {}, &Dispatch::pipeline);
        submit(wave);
    }
}

void Recorder::dispatchThreads(ShaderName shader, const Bindings& bindings, std::size_t threads, int layers) {
    const int groups = groupsFor(threads, glsl::groupSize);
    dispatch(shader, bindings,
             {std::min(groups, glsl::groupsPerRow), groupsFor(groups, glsl::groupsPerRow), layers});
}

void Recorder::dispatchPixels(ShaderName shader, const Bindings& bindings, QSize size) {
    dispatch(shader, bindings,
             {groupsFor(size.width(), glsl::tileSize), groupsFor(size.height(), glsl::tileSize), 1});
}

void Recorder::fill(QRhiBuffer& buffer, std::size_t words, uint32_t value) {
    const Uniforms job = uniforms(uvec4(words, value, 0, 0));
    dispatchThreads("common/fill.comp",
                    {bind::uniforms(glsl::jobSlot, job), bind::write(glsl::own0Slot, buffer)}, words);
}

/// QRhi's own change of layout would also keep the content, and its barrier does not cover the pass's load.
void Recorder::discard([[maybe_unused]] QRhiTexture& texture) {
#if COIF_HAS_VULKAN
    if (!m_device.canDiscard())
        return;
    const auto* device = static_cast<const QRhiVulkanNativeHandles*>(m_device.rhi().nativeHandles());
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                       .dstAccessMask =
                                           VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                       .oldLayout = VK_IMAGE_LAYOUT_UNDEFINED,
                                       .newLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = std::bit_cast<VkImage>(texture.nativeTexture().object),
                                       .subresourceRange = {VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1}};
    m_commands->beginExternal();
    const auto* commands =
        static_cast<const QRhiVulkanCommandBufferNativeHandles*>(m_commands->nativeHandles());
    device->inst->deviceFunctions(device->dev)
        ->vkCmdPipelineBarrier(commands->commandBuffer, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                               VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0, nullptr, 0, nullptr, 1, &barrier);
    m_commands->endExternal();
    texture.setNativeLayout(barrier.newLayout);
#endif
}

QRhiCommandBuffer& Recorder::beginDrawing(QRhiRenderTarget& target, float clearDepth) {
    flushUpdates();
    waitBefore(Work::Other);
    m_commands->beginPass(&target, Qt::transparent, {clearDepth, 0});
    m_target = &target;
    return *m_commands;
}

void Recorder::usePipeline(const PipelineSpec& spec, const Bindings& bindings) {
    const Resources resources = m_device.resources(bindings);
    m_commands->setGraphicsPipeline(m_device.graphicsPipeline(spec, resources, *m_target));
    m_commands->setShaderResources(resources.get());
    m_commands->setViewport(
        {0, 0, float(m_target->pixelSize().width()), float(m_target->pixelSize().height())});
}

void Recorder::endDrawing() {
    m_commands->endPass();
    m_target = nullptr;
}

} // namespace coif
