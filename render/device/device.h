#pragma once

#include "core/base/error.h"
#include "render/device/compile_ahead.h"
#include "render/device/gpu.h"
#include "render/device/shared_buffers.h"

#include <rhi/qrhi.h>

#include <map>
#include <string_view>
#include <vector>

namespace coif {

/// Deletes a resource when the frame ends, since the frame being recorded may still refer to it.
struct ReleaseLater {
    void operator()(QRhiResource* resource) const { resource->deleteLater(); }
};
template <class T>
using Owned = std::unique_ptr<T, ReleaseLater>;

using Bindings = QList<QRhiShaderResourceBinding>;
using Resources = std::shared_ptr<QRhiShaderResourceBindings>;

/// The driver cannot compile a shader.
class ShaderError : public Error {
public:
    using Error::Error;
};

struct RenderTarget {
    Owned<QRhiRenderPassDescriptor> pass;
    Owned<QRhiTextureRenderTarget> target;
};

struct PipelineSpec {
    ShaderName vertex;
    ShaderName fragment;
    QRhiVertexInputLayout inputs;
    QRhiGraphicsPipeline::Topology topology = QRhiGraphicsPipeline::Triangles;
    QRhiGraphicsPipeline::CompareOp depthTest = QRhiGraphicsPipeline::Always; ///< Always: no depth at all.
    int colorTargets = 1;
    bool blends = false; ///< Lays premultiplied colour over what is there.
};

enum class Sampling { Nearest, Linear, MipmappedRepeat, DepthCompare };

/// Wraps one QRhi, for use on one thread. Throws an Error if a resource cannot be made.
class Device {
public:
    explicit Device(const Gpu& gpu, QWindow* window = nullptr);
    ~Device();

    QRhi& rhi() { return *m_rhi; }
    bool isSoftware() const { return m_isSoftware; }
    std::size_t largestBufferBytes() const { return m_largestBufferBytes; }

    std::size_t memoryBytes() const;
    /// Multiplies a clip-space y that points down, so that the top of a picture is its first row.
    float clipYSign() const { return m_rhi->isYUpInNDC() ? -1.0f : 1.0f; }

    /// False on Metal, where QRhi uploads to a buffer with a plain copy by the CPU. That overtakes the work
    /// recorded before it, so only a buffer that no work has used yet may take one.
    bool uploadsInOrder() const { return m_rhi->backend() != QRhi::Metal; }

    /// Whether Recorder::discard() works. Elsewhere a target that is not cleared must be loaded, which costs
    /// more.
    bool canDiscard() const { return m_rhi->backend() == QRhi::Vulkan; }

    Owned<QRhiBuffer> buffer(std::size_t bytes, QRhiBuffer::UsageFlags usage = QRhiBuffer::StorageBuffer);
    /// Replaces a buffer that is too small or far too large. Its content is then undefined.
    void fit(Owned<QRhiBuffer>& owned, std::size_t bytes,
             QRhiBuffer::UsageFlags usage = QRhiBuffer::StorageBuffer);

    Owned<QRhiTexture> texture(QRhiTexture::Format format, QSize size, QRhiTexture::Flags flags,
                               int samples = 1);
    /// Replaces a texture of another size, and says whether it did.
    bool fit(Owned<QRhiTexture>& owned, QRhiTexture::Format format, QSize size,
             QRhiTexture::Flags flags = QRhiTexture::UsedWithLoadStore, int samples = 1);

    RenderTarget renderTarget(const QRhiTextureRenderTargetDescription& description,
                              QRhiTextureRenderTarget::Flags flags = {});
    SharedBuffers& sharedBuffers() { return m_sharedBuffers; }
    QRhiSampler* sampler(Sampling sampling);

    /// Binding sets and pipelines are made on first use and cached. A pipeline keeps the resource layout and
    /// the kind of render target that it was first requested with.
    Resources resources(const Bindings& bindings);
    /// Those of the bindings that the shader declares, so that its layout is the one that compileAhead()
    /// gives it.
    Bindings declaredBy(ShaderName shader, Bindings bindings);
    /// Starts to compile compute shaders that will soon be needed, all at once.
    void expect(std::initializer_list<ShaderName> shaders);
    QRhiComputePipeline* computePipeline(ShaderName shader, const Resources& layout);
    QRhiGraphicsPipeline* graphicsPipeline(const PipelineSpec& spec, const Resources& layout,
                                           QRhiRenderTarget& target);

    static constexpr quint32 uniformBlockBytes = 65536;
    QRhiBuffer* uniformBlock(std::size_t index);

    /// Drops the sets of bindings that recent frames have not used.
    void startFrame();

private:
    struct CachedBindings {
        Resources resources;
        uint64_t lastFrame = 0;
    };
    // Vulkan wants the layout that a pipeline was made with to outlive it.
    struct ComputePipeline {
        Resources layout;
        Owned<QRhiComputePipeline> pipeline;
    };
    struct GraphicsPipeline {
        Resources layout;
        Owned<QRhiRenderPassDescriptor> pass;
        Owned<QRhiGraphicsPipeline> pipeline;
    };

    std::unique_ptr<QRhi> m_rhi;
    bool m_isSoftware;
    std::size_t m_largestBufferBytes;
    SharedBuffers m_sharedBuffers;
    uint64_t m_frame = 0;
    std::map<Sampling, Owned<QRhiSampler>> m_samplers;
    std::vector<Owned<QRhiBuffer>> m_uniformBlocks;
    QHash<Bindings, CachedBindings> m_bindings;
    std::map<ShaderName, ComputePipeline> m_computePipelines;
    std::map<ShaderName, GraphicsPipeline> m_graphicsPipelines;
    std::map<ShaderName, std::map<int, ResourceKind>> m_declared;
    std::map<ShaderName, std::future<void>> m_compiling;
};

} // namespace coif
