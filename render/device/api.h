#pragma once

#include "render/device/gpu.h"

#include <rhi/qrhi.h>

#if QT_CONFIG(vulkan) && __has_include(<vulkan/vulkan.h>)
#define COIF_HAS_VULKAN 1
#include <QVulkanInstance>
#else
#define COIF_HAS_VULKAN 0
#endif

namespace coif {

/// What differs between Vulkan, Metal and D3D12 before there is a QRhi.
struct Gpu::Api {
    explicit Api(Backend backend);

    std::vector<std::unique_ptr<QRhiAdapter>> adapters();
    /// Null if the device cannot be opened.
    std::unique_ptr<QRhi> open(QWindow* window);

    QRhi::Implementation implementation = QRhi::Null;
    std::size_t adapterIndex = 0;
#if COIF_HAS_VULKAN
    QVulkanInstance instance;
#endif

private:
    template <class Use>
    auto withParameters(QWindow* window, const Use& use);
};

} // namespace coif
