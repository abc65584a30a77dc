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

    /// In the order that `adapterIndex` counts them.
    std::vector<QRhiDriverInfo> devices();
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
    /// Empty on Metal and Null, which open their one device without naming it first.
    std::vector<std::unique_ptr<QRhiAdapter>> adapters();
};

} // namespace coif
