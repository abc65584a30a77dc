#include "render/device/compile_ahead.h"

#include "render/device/api.h"

#if COIF_HAS_VULKAN
#include <QVulkanFunctions>
#endif

namespace coif {
namespace {

#if COIF_HAS_VULKAN
/// A failure is left for QRhi to meet and report.
void compileOnce(QVulkanDeviceFunctions& vulkan, VkDevice device, ShaderName name) {
    // Indexed by ResourceKind.
    constexpr std::array types{VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                               VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER, VK_DESCRIPTOR_TYPE_STORAGE_IMAGE};
    const QShader shader = loadShader(name);
    const QByteArray code = shader.shader({QShader::SpirvShader, 100}).shader();
    std::vector<VkDescriptorSetLayoutBinding> bindings;
    for (const auto& [slot, kind] : resourcesOf(shader))
        bindings.push_back({uint32_t(slot), types[std::size_t(kind)], 1, VK_SHADER_STAGE_COMPUTE_BIT});

    VkDescriptorSetLayout set = VK_NULL_HANDLE;
    VkPipeline pipeline = VK_NULL_HANDLE;
    const VkDescriptorSetLayoutCreateInfo setInfo{.sType =
                                                      VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                  .bindingCount = uint32_t(bindings.size()),
                                                  .pBindings = bindings.data()};
    const VkPipelineLayoutCreateInfo layoutInfo{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, .setLayoutCount = 1, .pSetLayouts = &set};
    const VkShaderModuleCreateInfo moduleInfo{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                              .codeSize = std::size_t(code.size()),
                                              .pCode = reinterpret_cast<const uint32_t*>(code.constData())};
    VkComputePipelineCreateInfo info{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                     .stage = {.sType = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO,
                                               .stage = VK_SHADER_STAGE_COMPUTE_BIT,
                                               .pName = "main"}};
    if (vulkan.vkCreateDescriptorSetLayout(device, &setInfo, nullptr, &set) == VK_SUCCESS &&
        vulkan.vkCreatePipelineLayout(device, &layoutInfo, nullptr, &info.layout) == VK_SUCCESS &&
        vulkan.vkCreateShaderModule(device, &moduleInfo, nullptr, &info.stage.module) == VK_SUCCESS)
        vulkan.vkCreateComputePipelines(device, VK_NULL_HANDLE, 1, &info, nullptr, &pipeline);
    vulkan.vkDestroyPipeline(device, pipeline, nullptr);
    vulkan.vkDestroyShaderModule(device, info.stage.module, nullptr);
    vulkan.vkDestroyPipelineLayout(device, info.layout, nullptr);
    vulkan.vkDestroyDescriptorSetLayout(device, set, nullptr);
}
#endif

} // namespace

std::future<void> compileAhead([[maybe_unused]] QRhi& rhi, [[maybe_unused]] ShaderName name) {
#if COIF_HAS_VULKAN
    if (rhi.backend() == QRhi::Vulkan) {
        const auto* handles = static_cast<const QRhiVulkanNativeHandles*>(rhi.nativeHandles());
        return std::async(std::launch::async, compileOnce,
                          std::ref(*handles->inst->deviceFunctions(handles->dev)), handles->dev, name);
    }
#endif
    return {};
}

} // namespace coif
