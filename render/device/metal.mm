#include "render/device/metal.h"

#include <rhi/qrhi.h>

#import <Metal/Metal.h>

namespace coif::metal {
namespace {

id<MTLCommandBuffer> nativeBuffer(QRhiCommandBuffer& commands) {
    const auto* handles = static_cast<const QRhiMetalCommandBufferNativeHandles*>(commands.nativeHandles());
    return (id<MTLCommandBuffer>)handles->commandBuffer;
}

} // namespace

bool hasFailed(QRhiCommandBuffer& commands) {
    return nativeBuffer(commands).status == MTLCommandBufferStatusError;
}

double gpuSeconds(QRhiCommandBuffer& commands) {
    id<MTLCommandBuffer> buffer = nativeBuffer(commands);
    return buffer.GPUEndTime - buffer.GPUStartTime;
}

bool isAllocated(QRhiBuffer& buffer) {
    const QRhiBuffer::NativeBuffer copies = buffer.nativeBuffer();
    for (int slot = 0; slot < copies.slotCount; ++slot) {
        if (*static_cast<const id<MTLBuffer>*>(copies.objects[slot]) == nil)
            return false;
    }
    return true;
}

bool isAllocated(QRhiTexture& texture) {
    return texture.nativeTexture().object != 0;
}

std::size_t allocatedBytes(QRhi& rhi) {
    const auto* handles = static_cast<const QRhiMetalNativeHandles*>(rhi.nativeHandles());
    return ((id<MTLDevice>)handles->dev).currentAllocatedSize;
}

} // namespace coif::metal
