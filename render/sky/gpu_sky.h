#pragma once

#include "render/device/recorder.h"
#include "render/sky/sky_light.h"

namespace coif {

/// The scene's sky picture, as a texture to see and as light. Both are null if it has none.
class GpuSky {
public:
    void update(Recorder& recorder, const std::shared_ptr<const SkyImage>& image);

    QRhiTexture* texture() const { return m_texture.get(); }
    const SkyLight* light() const { return m_light ? &*m_light : nullptr; }

private:
    std::shared_ptr<const SkyImage> m_image;
    Owned<QRhiTexture> m_texture;
    std::optional<SkyLight> m_light;
};

} // namespace coif
