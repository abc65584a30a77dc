#include "render/sky/gpu_sky.h"

#include "core/io/pictures/float_picture.h"

#include <glm/gtc/packing.hpp>

namespace coif {

void GpuSky::update(Recorder& recorder, const std::shared_ptr<const SkyImage>& image) {
    if (image == m_image)
        return;
    *this = {};
    if (!image)
        return;

    const QImage& radiance = image->radiance;
    std::vector<uint64_t> halves;
    halves.reserve(std::size_t(radiance.width()) * radiance.height());
    for (int y = 0; y < radiance.height(); ++y) {
        for (const vec4 pixel : floatRow(radiance, y))
            halves.push_back(glm::packHalf4x16(glm::min(pixel, 60000.0f)));
    }
    m_texture = recorder.device().texture(QRhiTexture::RGBA16F, radiance.size(), {});
    const QRhiTextureSubresourceUploadDescription pixels(halves.data(),
                                                         quint32(halves.size() * sizeof(uint64_t)));
    recorder.updates().uploadTexture(m_texture.get(), QRhiTextureUploadEntry(0, 0, pixels));
    m_light.emplace(*image);
    m_image = image;
}

} // namespace coif
