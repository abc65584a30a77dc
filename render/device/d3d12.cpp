#include "render/device/d3d12.h"

#ifdef Q_OS_WIN

#include <d3d12.h>
#include <dxgi1_6.h>
#include <wrl/client.h>

namespace coif::d3d12 {

using Microsoft::WRL::ComPtr;

QRhi::AdapterList adaptersBySpeed(QRhiInitParams& parameters) {
    QRhi::AdapterList adapters;
    ComPtr<IDXGIFactory6> factory;
    if (FAILED(CreateDXGIFactory2(0, IID_PPV_ARGS(factory.GetAddressOf()))))
        return adapters;
    for (UINT rank = 0;; ++rank) {
        ComPtr<IDXGIAdapter1> adapter;
        DXGI_ADAPTER_DESC1 description{};
        if (FAILED(factory->EnumAdapterByGpuPreference(rank, DXGI_GPU_PREFERENCE_HIGH_PERFORMANCE,
                                                       IID_PPV_ARGS(adapter.GetAddressOf()))) ||
            FAILED(adapter->GetDesc1(&description)))
            return adapters;
        QRhiD3D12NativeHandles only;
        only.adapterLuidLow = description.AdapterLuid.LowPart;
        only.adapterLuidHigh = description.AdapterLuid.HighPart;
        adapters.append(QRhi::enumerateAdapters(QRhi::D3D12, &parameters, &only));
    }
}

bool isRemoved(QRhi& rhi) {
    const auto* handles = static_cast<const QRhiD3D12NativeHandles*>(rhi.nativeHandles());
    return FAILED(static_cast<ID3D12Device*>(handles->dev)->GetDeviceRemovedReason());
}

} // namespace coif::d3d12

#endif
