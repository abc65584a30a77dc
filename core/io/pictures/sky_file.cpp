#include "core/io/pictures/sky_file.h"

#include "core/base/error.h"
#include "core/io/disk/files.h"
#include "core/io/pictures/exr.h"
#include "core/io/pictures/rgbe.h"

#include <cmath>

namespace coif {
namespace {

constexpr int widestSky = 4096;

QImage decoded(const QByteArray& bytes) {
    if (isExr(bytes))
        return decodeExr(bytes);
    if (isRgbe(bytes))
        return decodeRgbe(bytes);
    throw Error(Text::tr("It is neither a Radiance .hdr nor an OpenEXR picture."));
}

void removeImpossibleLight(QImage& picture) {
    for (int y = 0; y < picture.height(); ++y) {
        for (vec4& pixel : floatRow(picture, y)) {
            for (int k = 0; k < 3; ++k)
                pixel[k] = std::isfinite(pixel[k]) ? std::clamp(pixel[k], 0.0f, 1e9f) : 0;
            pixel.a = 1;
        }
    }
}

} // namespace

SkyImage readSky(const QString& path) {
    const QByteArray bytes = readFile(path);
    try {
        QImage picture = decoded(bytes);
        removeImpossibleLight(picture);
        return {averagedDown(picture, picture.size().boundedTo({widestSky, widestSky / 2}))};
    } catch (const Error& error) {
        throw Error(Text::tr("Cannot read the sky %1. %2").arg(path, error.message()));
    }
}

} // namespace coif
