#pragma once

/// What faulty_gpu.cpp, a Vulkan layer, makes the device do. Its function `setGpuFault` takes one.
enum class GpuFault { None, Lost, OutOfMemory, OutOfStagingMemory };
