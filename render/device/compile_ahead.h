#pragma once

#include "render/device/shader_files.h"

#include <rhi/qrhi.h>

#include <future>

namespace coif {

/// QRhi compiles one pipeline at a time, which takes seconds while the driver's cache is cold. This has the
/// driver compile a compute shader on a thread of its own, so that QRhi then finds it in that cache. It does
/// so on Vulkan only. The future waits when it is destroyed, and must not outlive `rhi`.
std::future<void> compileAhead(QRhi& rhi, ShaderName name);

} // namespace coif
