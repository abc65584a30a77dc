#pragma once

#include <rhi/qrhi.h>

/// What QRhi does not ask of D3D12. Defined only on Windows.
namespace coif::d3d12 {

/// As QRhi::enumerateAdapters(), but with the fastest first. QRhi calls every card's type unknown, and lists
/// first the one that drives the display, which on a laptop is the integrated one.
QRhi::AdapterList adaptersBySpeed(QRhiInitParams& parameters);

/// Whether Windows has reset or removed the GPU. QRhi notices only when it presents to a window.
bool isRemoved(QRhi& rhi);

} // namespace coif::d3d12
