#include "render/device/device.h"

#include "render/device/api.h"
#include "render/device/lost_uploads.h"
#include "render/device/metal.h"

#include <QLocale>
#include <private/qrhi_p.h>

#if COIF_HAS_VULKAN
#include <QVulkanFunctions>
#endif

#include <algorithm>

namespace coif {
namespace {

/// A set of bindings that has been unused for this many frames is dropped.
constexpr uint64_t framesKept = 32;

QString nameOf(ShaderName shader) {
    return QString::fromLatin1(shader.data(), qsizetype(shader.size()));
}

void requireCompiled(bool created, ShaderName name) {
    if (!created)
        throw ShaderError(Text::tr("The GPU's driver cannot compile the shader %1.").arg(nameOf(name)));
}

void requireAllocated(bool created, std::size_t bytes) {
    if (!created) {
        throw Error(
            Text::tr("The GPU cannot allocate %1. Use fewer strands or segments, or a smaller picture.")
                .arg(QLocale().formattedDataSize(qint64(bytes))));
    }
}

/// Gives a buffer or a texture its memory, and says whether there was enough.
template <class Resource>
bool allocate(Resource& resource) {
#if QT_CONFIG(metal)
    if (resource.rhi()->backend() == QRhi::Metal)
        return resource.create() && metal::isAllocated(resource);
#endif
    return resource.create();
}

/// QRhi's D3D12 lays a pipeline's resources out in the order of the bindings that it was made with, and fills
/// that layout from any later bindings in their own order. Its other back ends sort them.
Bindings sortedBySlot(Bindings bindings) {
    std::sort(bindings.begin(), bindings.end(), QRhiImplementation::sortedBindingLessThan);
    return bindings;
}

std::size_t largestBufferOf([[maybe_unused]] QRhi& rhi) {
    // D3D12 promises no more than this, and every Metal device that runs compute has it.
    std::size_t largest = std::size_t(1) << 30;
#if COIF_HAS_VULKAN
    if (rhi.backend() == QRhi::Vulkan) {
        const auto* handles = static_cast<const QRhiVulkanNativeHandles*>(rhi.nativeHandles());
        VkPhysicalDeviceProperties properties;
        handles->inst->functions()->vkGetPhysicalDeviceProperties(handles->physDev, &properties);
        largest =
            std::min<std::size_t>(properties.limits.maxStorageBufferRange, std::numeric_limits<int>::max());
    }
#endif
    return largest;
}

} // namespace

Device::Device(const Gpu& gpu, QWindow* window)
    : m_rhi(gpu.m_api->open(window)), m_isSoftware(gpu.isSoftware()) {
    if (!m_rhi)
        throw Error(Text::tr("%1 cannot be opened.").arg(gpu.deviceName()));
    if (!m_rhi->isFeatureSupported(QRhi::Compute))
        throw Error(Text::tr("%1 has no compute shaders, which Coif needs.").arg(gpu.deviceName()));
    m_largestBufferBytes = largestBufferOf(*m_rhi);
    watchForLostUploads();
}

Device::~Device() = default;

std::size_t Device::memoryBytes() const {
#if QT_CONFIG(metal)
    if (m_rhi->backend() == QRhi::Metal)
        return metal::allocatedBytes(*m_rhi);
#endif
    return m_rhi->statistics().usedBytes;
}

Owned<QRhiBuffer> Device::buffer(std::size_t bytes, QRhiBuffer::UsageFlags usage) {
    requireAllocated(bytes <= m_largestBufferBytes, bytes);
    // Immutable still takes uploads; it only keeps no staging copy. No API binds an empty buffer.
    Owned<QRhiBuffer> made(
        m_rhi->newBuffer(QRhiBuffer::Immutable, usage, quint32(std::max<std::size_t>(bytes, 64))));
    requireAllocated(allocate(*made), bytes);
    return made;
}

void Device::fit(Owned<QRhiBuffer>& owned, std::size_t bytes, QRhiBuffer::UsageFlags usage) {
    constexpr std::size_t toleratedWaste = 128 << 20;
    if (owned && owned->size() >= bytes && owned->size() <= 2 * bytes + toleratedWaste)
        return;
    owned.reset();
    owned = buffer(bytes, usage);
}

Owned<QRhiTexture> Device::texture(QRhiTexture::Format format, QSize size, QRhiTexture::Flags flags,
                                   int samples) {
    Owned<QRhiTexture> made(m_rhi->newTexture(format, size, samples, flags));
    requireAllocated(allocate(*made), std::size_t(size.width()) * size.height() * samples * 8);
    return made;
}

bool Device::fit(Owned<QRhiTexture>& owned, QRhiTexture::Format format, QSize size, QRhiTexture::Flags flags,
                 int samples) {
    if (owned && owned->pixelSize() == size)
        return false;
    owned = texture(format, size, flags, samples);
    return true;
}

RenderTarget Device::renderTarget(const QRhiTextureRenderTargetDescription& description,
                                  QRhiTextureRenderTarget::Flags flags) {
    RenderTarget made;
    made.target.reset(m_rhi->newTextureRenderTarget(description, flags));
    made.pass.reset(made.target->newCompatibleRenderPassDescriptor());
    made.target->setRenderPassDescriptor(made.pass.get());
    if (!made.target->create())
        throw Error(Text::tr("The GPU cannot make a render target."));
    return made;
}

QRhiSampler* Device::sampler(Sampling sampling) {
    Owned<QRhiSampler>& made = m_samplers[sampling];
    if (!made) {
        const bool repeats = sampling == Sampling::MipmappedRepeat;
        const auto filter = sampling == Sampling::Nearest ? QRhiSampler::Nearest : QRhiSampler::Linear;
        const auto edge = repeats ? QRhiSampler::Repeat : QRhiSampler::ClampToEdge;
        made.reset(
            m_rhi->newSampler(filter, filter, repeats ? QRhiSampler::Linear : QRhiSampler::None, edge, edge));
        if (sampling == Sampling::DepthCompare)
            made->setTextureCompareOp(QRhiSampler::LessOrEqual);
        requireAllocated(made->create(), 0);
    }
    return made.get();
}

Resources Device::resources(const Bindings& bindings) {
    // Safe if a new resource reuses an old one's address: QRhi checks each one's id when the set is bound.
    CachedBindings& cached = m_bindings[bindings];
    cached.lastFrame = m_frame;
    if (!cached.resources) {
        cached.resources.reset(m_rhi->newShaderResourceBindings(), ReleaseLater());
        const Bindings sorted = sortedBySlot(bindings);
        cached.resources->setBindings(sorted.begin(), sorted.end());
        requireAllocated(cached.resources->create(), 0);
    }
    return cached.resources;
}

Bindings Device::declaredBy(ShaderName shader, Bindings bindings) {
    const auto [declared, isNew] = m_declared.try_emplace(shader);
    if (isNew)
        declared->second = resourcesOf(loadShader(shader));
    const auto& resources = declared->second;
    bindings.removeIf([&](const QRhiShaderResourceBinding& binding) {
        return !resources.contains(QRhiImplementation::shaderResourceBindingData(binding)->binding);
    });
    return bindings;
}

void Device::expect(std::initializer_list<ShaderName> shaders) {
    for (const ShaderName shader : shaders) {
        if (!m_compiling.contains(shader))
            m_compiling[shader] = compileAhead(*m_rhi, shader);
    }
}

QRhiComputePipeline* Device::computePipeline(ShaderName shader, const Resources& layout) {
    ComputePipeline& kept = m_computePipelines[shader];
    if (!kept.pipeline) {
        if (const std::future<void>& ahead = m_compiling[shader]; ahead.valid())
            ahead.wait();
        kept.layout = layout;
        Owned<QRhiComputePipeline> made(m_rhi->newComputePipeline());
        made->setShaderStage({QRhiShaderStage::Compute, loadShader(shader)});
        made->setShaderResourceBindings(layout.get());
        requireCompiled(made->create(), shader);
        kept.pipeline = std::move(made);
    }
    return kept.pipeline.get();
}

QRhiGraphicsPipeline* Device::graphicsPipeline(const PipelineSpec& spec, const Resources& layout,
                                               QRhiRenderTarget& target) {
    GraphicsPipeline& kept = m_graphicsPipelines[spec.vertex];
    if (!kept.pipeline) {
        kept.layout = layout;
        kept.pass.reset(target.renderPassDescriptor()->newCompatibleRenderPassDescriptor());
        Owned<QRhiGraphicsPipeline> made(m_rhi->newGraphicsPipeline());
        made->setShaderStages({{QRhiShaderStage::Vertex, loadShader(spec.vertex)},
                               {QRhiShaderStage::Fragment, loadShader(spec.fragment)}});
        made->setVertexInputLayout(spec.inputs);
        made->setTopology(spec.topology);
        made->setDepthTest(spec.depthTest != QRhiGraphicsPipeline::Always);
        made->setDepthWrite(spec.depthTest != QRhiGraphicsPipeline::Always);
        made->setDepthOp(spec.depthTest);
        const std::vector<QRhiGraphicsPipeline::TargetBlend> blends(spec.colorTargets,
                                                                    {.enable = spec.blends});
        made->setTargetBlends(blends.begin(), blends.end());
        made->setSampleCount(target.sampleCount());
        made->setShaderResourceBindings(layout.get());
        made->setRenderPassDescriptor(kept.pass.get());
        requireCompiled(made->create(), spec.vertex);
        kept.pipeline = std::move(made);
    }

    return kept.pipeline.get();
}

QRhiBuffer* Device::uniformBlock(std::size_t index) {
    while (m_uniformBlocks.size() <= index) {
        Owned<QRhiBuffer> block(
            m_rhi->newBuffer(QRhiBuffer::Dynamic, QRhiBuffer::UniformBuffer, uniformBlockBytes));
        requireAllocated(allocate(*block), uniformBlockBytes);
        m_uniformBlocks.push_back(std::move(block));
    }
    return m_uniformBlocks[index].get();
}

void Device::startFrame() {
    ++m_frame;
    m_bindings.removeIf([this](const auto& entry) { return entry.value().lastFrame + framesKept < m_frame; });
}

} // namespace coif
