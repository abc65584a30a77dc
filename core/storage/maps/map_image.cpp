#include "core/storage/maps/map_image.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/io/disk/files.h"
#include "core/io/pictures/picture_encoding.h"

#include <QBuffer>
#include <QColorSpace>
#include <QFileInfo>
#include <QImageReader>
#include <QImageWriter>

#include <algorithm>
#include <array>

namespace coif {

namespace {

struct ImageFormat {
    const char* extension;
    bool hasAlpha;
    bool canBeDeep;
    int quality; ///< -1 where it would only choose how hard to compress.
};

constexpr std::array<ImageFormat, 7> writableFormats{{{"png", true, true, -1},
                                                      {"tif", true, true, -1},
                                                      {"tiff", true, true, -1},
                                                      {"webp", true, false, 100},
                                                      {"bmp", false, false, -1},
                                                      {"jpg", false, false, 100},
                                                      {"jpeg", false, false, 100}}};

const ImageFormat& formatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    for (const ImageFormat& format : writableFormats)
        if (extension == QLatin1StringView(format.extension))
            return format;
    throw Error(Text::tr("Cannot write %1: it is no kind of picture that Coif writes.").arg(path));
}

QImage decode(const QString& path) {
    QByteArray bytes = readFile(path);
    QBuffer buffer(&bytes);
    // The extension is only a hint, which a TGA file needs as it has no signature.
    QImageReader reader(&buffer, QFileInfo(path).suffix().toLower().toLatin1());
    if (const QSize size = reader.size(); std::max(size.width(), size.height()) > limits::pictureSide)
        throw Error(Text::tr("Cannot read %1: it is %2 × %3, and the limit is %4 a side.")
                        .arg(path, QString::number(size.width()), QString::number(size.height()),
                             QString::number(limits::pictureSide)));
    constexpr int largestMegabytes = (limits::pictureSide / 1024) * (limits::pictureSide / 1024) * 16;
    QImageReader::setAllocationLimit(std::max(QImageReader::allocationLimit(), largestMegabytes));
    QImage image = reader.read();
    if (image.isNull())
        throw Error(Text::tr("Cannot read %1: %2.").arg(path, reader.errorString()));
    image.setColorSpace({});
    return image;
}

template <class Level>
void fill(QImage& image, std::span<const float> values, const MapEncoding& encoding) {
    const int channels = encoding.channel ? 4 : 1;
    const int side = image.width();
    for (int y = 0; y < side; ++y) {
        auto* level = reinterpret_cast<Level*>(image.scanLine(side - 1 - y));
        for (const float value : values.subspan(std::size_t(y) * side, side)) {
            const vec4 color = glm::round(encoding.color(value) * float(std::numeric_limits<Level>::max()));
            for (int channel = 0; channel < channels; ++channel)
                *level++ = Level(color[channel]);
        }
    }
}

QImage::Format pixelFormat(const MapEncoding& encoding) {
    if (!encoding.channel)
        return encoding.isDeep ? QImage::Format_Grayscale16 : QImage::Format_Grayscale8;
    if (encoding.channel == Channel::A)
        return encoding.isDeep ? QImage::Format_RGBA64 : QImage::Format_RGBA8888;
    return encoding.isDeep ? QImage::Format_RGBX64 : QImage::Format_RGBX8888;
}

} // namespace

QStringList readableImageExtensions() {
    QStringList extensions;
    for (const QByteArray& format : QImageReader::supportedImageFormats())
        if (!format.startsWith("svg") &&
            format != "pdf") // Vector formats have no texels, and their text needs a GUI.
            extensions.append(QString::fromLatin1(format));
    return extensions;
}

QStringList writableImageExtensions() {
    QStringList extensions;
    for (const ImageFormat& format : writableFormats)
        if (QImageWriter::supportedImageFormats().contains(format.extension))
            extensions.append(format.extension);
    return extensions;
}

MapImage readMapImage(const QString& path, Channel channel) {
    const QImage image = decode(path);
    if (channel == Channel::A && !image.hasAlphaChannel())
        throw Error(Text::tr("%1 has no alpha channel.").arg(path));

    MapImage result{.size = {image.width(), image.height()},
                    .isDeep = image.depth() > 32 || image.format() == QImage::Format_Grayscale16};
    result.levels.reserve(std::size_t(image.width()) * image.height());
    for (int y = image.height() - 1; y >= 0; --y) {
        // Neither conversion passes through premultiplied colour, which would lose what lies under clear
        // texels.
        QImage row = image.copy(0, y, image.width(), 1);
        if (!result.isDeep)
            row.convertTo(QImage::Format_ARGB32);
        row.convertTo(QImage::Format_RGBA64);
        const auto* levels = reinterpret_cast<const std::uint16_t*>(row.constScanLine(0));
        for (int x = 0; x < image.width(); ++x)
            result.levels.push_back(levels[4 * x + int(channel)]);
    }
    return result;
}

void checkImageCanHold(const QString& path, const MapEncoding& encoding) {
    const ImageFormat& format = formatOf(path);
    if (encoding.channel == Channel::A && !format.hasAlpha)
        throw Error(Text::tr("A .%1 file has no alpha channel. Use .png.").arg(format.extension));
    if (encoding.isDeep && !format.canBeDeep)
        throw Error(Text::tr("A .%1 file cannot hold 16 bits. Use .png.").arg(format.extension));
}

void addMapImage(FileSet& files, const QString& path, std::span<const float> values, int side,
                 const MapEncoding& encoding) {
    checkImageCanHold(path, encoding);
    QImage image(side, side, pixelFormat(encoding));
    if (image.isNull())
        throw Error(Text::tr("There is not enough memory for a picture of %1 × %1.").arg(side));
    if (encoding.isDeep)
        fill<std::uint16_t>(image, values, encoding);
    else
        fill<std::uint8_t>(image, values, encoding);

    const ImageFormat& format = formatOf(path);
    files.add(path, encodePicture(image, {.format = format.extension, .quality = format.quality}));
}

} // namespace coif
