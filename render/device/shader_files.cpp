#include "render/device/shader_files.h"

#include <QFile>

namespace coif {

QShader loadShader(ShaderName name) {
    QFile file(":/shaders/" + QString::fromLatin1(name.data(), qsizetype(name.size())) + ".qsb");
    return file.open(QIODevice::ReadOnly) ? QShader::fromSerialized(file.readAll()) : QShader();
}

std::map<int, ResourceKind> resourcesOf(const QShader& shader) {
    std::map<int, ResourceKind> resources;
    const auto add = [&](const auto& declared, ResourceKind kind) {
        for (const auto& each : declared)
            resources[each.binding] = kind;
    };
    const QShaderDescription description = shader.description();
    add(description.uniformBlocks(), ResourceKind::Uniforms);
    add(description.storageBlocks(), ResourceKind::Buffer);
    add(description.combinedImageSamplers(), ResourceKind::Texture);
    add(description.storageImages(), ResourceKind::Image);
    return resources;
}

} // namespace coif
