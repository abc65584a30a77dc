#pragma once

#include <rhi/qshader.h>

#include <map>
#include <string_view>

namespace coif {

/// A shader's path under render/. It must outlive the Device, as a literal does.
using ShaderName = std::string_view;

QShader loadShader(ShaderName name);

enum class ResourceKind { Uniforms, Buffer, Texture, Image };
/// The resources that a shader declares, by slot.
std::map<int, ResourceKind> resourcesOf(const QShader& shader);

} // namespace coif
