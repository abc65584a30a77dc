#pragma once

#include <cstddef>

class QRhi;
class QRhiBuffer;
class QRhiCommandBuffer;
class QRhiTexture;

/// What QRhi does not ask of Metal. Defined only on macOS, and only for a QRhi whose back end is Metal.
namespace coif::metal {

/// hasFailed() and gpuSeconds() report on the offscreen frame that has just ended, whose AutoreleasePool must
/// still be open.
bool hasFailed(QRhiCommandBuffer& commands);
double gpuSeconds(QRhiCommandBuffer& commands);

/// QRhi's create() succeeds even if Metal had no memory to give.
bool isAllocated(QRhiBuffer& buffer);
bool isAllocated(QRhiTexture& texture);
std::size_t allocatedBytes(QRhi& rhi);

} // namespace coif::metal
