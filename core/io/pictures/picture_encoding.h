#pragma once

#include <QByteArray>
#include <QImage>

namespace coif {

/// As QImageWriter takes them: -1 leaves the choice to the format.
struct PictureEncoding {
    const char* format = "png";
    int quality = -1;
    int compression = -1;
};

/// The bytes of a picture file. They are made in memory, because Qt's encoders do not pass on why a write to
/// a file failed. Throws an Error.
QByteArray encodePicture(const QImage& picture, const PictureEncoding& encoding = {});

} // namespace coif
