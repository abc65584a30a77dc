// A Vulkan layer that fails on request, so that tests meet a lost device and a refused allocation where the
// program would: in what the driver returns.

#include "tests/support/faulty_gpu.h"

#include <vulkan/vk_layer.h>

#include <atomic>
#include <string_view>

namespace {

std::atomic<GpuFault> fault = GpuFault::None;
std::atomic<bool> wasRefused = false;

// One driver serves every device of a test, so one set of its functions does.
std::atomic<PFN_vkGetInstanceProcAddr> nextInstanceFunction;
std::atomic<PFN_vkGetDeviceProcAddr> nextDeviceFunction;
std::atomic<PFN_vkQueueSubmit> nextSubmit;
std::atomic<PFN_vkQueueWaitIdle> nextQueueWait;
std::atomic<PFN_vkWaitForFences> nextFenceWait;
std::atomic<PFN_vkAllocateMemory> nextAllocate;
std::atomic<PFN_vkCreateBuffer> nextCreateBuffer;

template <class Link>
Link* linkIn(const void* chain, VkStructureType type) {
    const auto* link = static_cast<const Link*>(chain);
    while (link->sType != type || link->function != VK_LAYER_LINK_INFO)
        link = static_cast<const Link*>(link->pNext);
    return const_cast<Link*>(link);
}

VKAPI_ATTR VkResult VKAPI_CALL createInstance(const VkInstanceCreateInfo* info,
                                              const VkAllocationCallbacks* allocator, VkInstance* instance) {
    auto* link =
        linkIn<VkLayerInstanceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_INSTANCE_CREATE_INFO);
    const PFN_vkGetInstanceProcAddr next = link->u.pLayerInfo->pfnNextGetInstanceProcAddr;
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    nextInstanceFunction = next;
    return reinterpret_cast<PFN_vkCreateInstance>(next(nullptr, "vkCreateInstance"))(info, allocator,
                                                                                     instance);
}

VKAPI_ATTR VkResult VKAPI_CALL createDevice(VkPhysicalDevice physical, const VkDeviceCreateInfo* info,
                                            const VkAllocationCallbacks* allocator, VkDevice* device) {
    auto* link = linkIn<VkLayerDeviceCreateInfo>(info->pNext, VK_STRUCTURE_TYPE_LOADER_DEVICE_CREATE_INFO);
    const PFN_vkGetDeviceProcAddr next = link->u.pLayerInfo->pfnNextGetDeviceProcAddr;
    const auto create = reinterpret_cast<PFN_vkCreateDevice>(
        link->u.pLayerInfo->pfnNextGetInstanceProcAddr(nullptr, "vkCreateDevice"));
    link->u.pLayerInfo = link->u.pLayerInfo->pNext;
    const VkResult result = create(physical, info, allocator, device);
    if (result == VK_SUCCESS) {
        nextDeviceFunction = next;
        nextSubmit = reinterpret_cast<PFN_vkQueueSubmit>(next(*device, "vkQueueSubmit"));
        nextQueueWait = reinterpret_cast<PFN_vkQueueWaitIdle>(next(*device, "vkQueueWaitIdle"));
        nextFenceWait = reinterpret_cast<PFN_vkWaitForFences>(next(*device, "vkWaitForFences"));
        nextAllocate = reinterpret_cast<PFN_vkAllocateMemory>(next(*device, "vkAllocateMemory"));
        nextCreateBuffer = reinterpret_cast<PFN_vkCreateBuffer>(next(*device, "vkCreateBuffer"));
    }
    return result;
}

VKAPI_ATTR VkResult VKAPI_CALL submit(VkQueue queue, uint32_t count, const VkSubmitInfo* infos,
                                      VkFence fence) {
    if (fault != GpuFault::Lost)
        return nextSubmit.load()(queue, count, infos, fence);
    // A lost device has stopped working, and what it used may be freed.
    nextQueueWait.load()(queue);
    wasRefused = true;
    return VK_ERROR_DEVICE_LOST;
}

VKAPI_ATTR VkResult VKAPI_CALL waitForFences(VkDevice device, uint32_t count, const VkFence* fences,
                                             VkBool32 all, uint64_t timeout) {
    constexpr uint64_t sliceNanoseconds = 50'000'000;
    VkResult result = VK_TIMEOUT;
    // Nothing signals the fence of a submission that was refused.
    for (uint64_t waited = 0; result == VK_TIMEOUT && waited <= timeout; waited += sliceNanoseconds) {
        result = nextFenceWait.load()(device, count, fences, all, sliceNanoseconds);
        if (result == VK_TIMEOUT && wasRefused)
            return VK_ERROR_DEVICE_LOST;
    }
    return result;
}

VKAPI_ATTR VkResult VKAPI_CALL allocate(VkDevice device, const VkMemoryAllocateInfo* info,
                                        const VkAllocationCallbacks* allocator, VkDeviceMemory* memory) {
    return fault == GpuFault::OutOfMemory ? VK_ERROR_OUT_OF_DEVICE_MEMORY
                                          : nextAllocate.load()(device, info, allocator, memory);
}

VKAPI_ATTR VkResult VKAPI_CALL createBuffer(VkDevice device, const VkBufferCreateInfo* info,
                                            const VkAllocationCallbacks* allocator, VkBuffer* buffer) {
    return fault == GpuFault::OutOfStagingMemory && info->usage == VK_BUFFER_USAGE_TRANSFER_SRC_BIT
               ? VK_ERROR_OUT_OF_DEVICE_MEMORY
               : nextCreateBuffer.load()(device, info, allocator, buffer);
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL deviceFunction(VkDevice device, const char* name) {
    const std::string_view wanted = name;
    if (wanted == "vkGetDeviceProcAddr")
        return reinterpret_cast<PFN_vkVoidFunction>(deviceFunction);
    if (wanted == "vkQueueSubmit")
        return reinterpret_cast<PFN_vkVoidFunction>(submit);
    if (wanted == "vkWaitForFences")
        return reinterpret_cast<PFN_vkVoidFunction>(waitForFences);
    if (wanted == "vkCreateBuffer")
        return reinterpret_cast<PFN_vkVoidFunction>(createBuffer);
    if (wanted == "vkAllocateMemory")
        return reinterpret_cast<PFN_vkVoidFunction>(allocate);
    return nextDeviceFunction.load()(device, name);
}

VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL instanceFunction(VkInstance instance, const char* name) {
    const std::string_view wanted = name;
    if (wanted == "vkGetInstanceProcAddr")
        return reinterpret_cast<PFN_vkVoidFunction>(instanceFunction);
    if (wanted == "vkCreateInstance")
        return reinterpret_cast<PFN_vkVoidFunction>(createInstance);
    if (wanted == "vkCreateDevice")
        return reinterpret_cast<PFN_vkVoidFunction>(createDevice);
    const PFN_vkGetInstanceProcAddr next = nextInstanceFunction;
    return next ? next(instance, name) : nullptr;
}

} // namespace

extern "C" [[gnu::visibility("default")]] void setGpuFault(GpuFault wanted) {
    fault = wanted;
    wasRefused = false;
}

extern "C" [[gnu::visibility("default")]] VKAPI_ATTR VkResult VKAPI_CALL
vkNegotiateLoaderLayerInterfaceVersion(VkNegotiateLayerInterface* layer) {
    layer->loaderLayerInterfaceVersion = 2;
    layer->pfnGetInstanceProcAddr = instanceFunction;
    layer->pfnGetDeviceProcAddr = deviceFunction;
    layer->pfnGetPhysicalDeviceProcAddr = nullptr;
    return VK_SUCCESS;
}
