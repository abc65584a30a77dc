#include "render/commands/capture_files.h"

#include "core/base/color.h"
#include "core/io/pictures/exr.h"
#include "core/io/pictures/picture_encoding.h"

namespace coif {
namespace {

template <class Change>
void changePixels(QImage& picture, const Change& change) {
    for (int y = 0; y < picture.height(); ++y) {
        for (vec4& pixel : floatRow(picture, y))
            pixel = change(pixel);
    }
}

/// `encode` gets each pixel with straight alpha.
template <class Encode>
QImage quantised(const QImage& picture, const Encode& encode) {
    QImage result(picture.size(), QImage::Format_ARGB32);
    for (int y = 0; y < picture.height(); ++y) {
        auto* out = reinterpret_cast<QRgb*>(result.scanLine(y));
        for (const vec4 pixel : floatRow(picture, y)) {
            const vec4 encoded(encode(vec3(pixel) / std::max(pixel.a, 1e-6f)), pixel.a);
            const glm::ivec4 bytes(glm::round(255.0f * glm::clamp(encoded, 0.0f, 1.0f)));
            *out++ = qRgba(bytes.r, bytes.g, bytes.b, bytes.a);
        }
    }
    return result;
}

QImage depthAsGrey(const QImage& picture) {
    float nearest = std::numeric_limits<float>::max();
    float furthest = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (const vec4 pixel : floatRow(picture, y)) {
            nearest = pixel.a > 0 ? std::min(nearest, pixel.r) : nearest;
            furthest = std::max(furthest, pixel.r);
        }
    }
    QImage result(picture.size(), QImage::Format_Grayscale16);
    for (int y = 0; y < picture.height(); ++y) {
        auto* out = reinterpret_cast<quint16*>(result.scanLine(y));
        for (const vec4 pixel : floatRow(picture, y)) {
            // Black is reserved for empty pixels.
            const float grey = 1 - 0.9f * (pixel.r - nearest) / std::max(furthest - nearest, 1e-9f);
            *out++ = pixel.a > 0 ? quint16(65535 * grey) : 0;
        }
    }
    return result;
}

QImage passAsIntegers(View pass, const QImage& picture) {
    if (pass == View::Depth)
        return depthAsGrey(picture);
    if (pass != View::Albedo)
        return quantised(picture, [](vec3 value) { return value; });
    return quantised(picture,
                     [](vec3 c) { return vec3(linearToSrgb(c.r), linearToSrgb(c.g), linearToSrgb(c.b)); });
}

} // namespace

bool isLinearFile(const QString& path) {
    return path.endsWith(".exr", Qt::CaseInsensitive);
}

void addPicture(FileSet& files, const QString& path, const QImage& picture) {
    files.add(path, isLinearFile(path) ? encodeExr(picture, ExrPrecision::Half) : encodePicture(picture));
}

QString passPath(const QString& picturePath, View pass) {
    return QString(picturePath)
        .insert(picturePath.lastIndexOf('.'), '.' + QString(viewNames[std::size_t(pass)]));
}

void addPass(FileSet& files, const QString& path, View pass, QImage picture) {
    if (!isLinearFile(path)) {
        addPicture(files, path, passAsIntegers(pass, picture));
        return;
    }
    if (pass == View::Normal)
        changePixels(picture,
                     [](vec4 p) { return vec4(p.a * normalizeOr(2.0f * vec3(p) - p.a, vec3(0)), p.a); });
    files.add(path, encodeExr(picture, pass == View::Depth ? ExrPrecision::Full : ExrPrecision::Half));
}

} // namespace coif
