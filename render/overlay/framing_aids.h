#pragma once

#include "core/base/math.h"

#include <QImage>

#include <optional>

namespace coif {

/// A picture that faces the eye.
struct ReferenceQuad {
    QImage picture; ///< Format_RGBA8888_Premultiplied.
    vec3 centre{0};
    float height = 1;
    float opacity = 1;

    bool operator==(const ReferenceQuad& other) const {
        return picture.cacheKey() == other.picture.cacheKey() && centre == other.centre &&
               height == other.height && opacity == other.opacity;
    }
};

/// What the viewport lays over the scene in every mode. No capture shows any of it.
struct FramingAids {
    std::optional<ReferenceQuad> reference;
    /// The width of a capture over its height. The largest rectangle of that shape stays bright.
    std::optional<float> captureAspect;
};

} // namespace coif
