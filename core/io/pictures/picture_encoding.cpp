#include "core/io/pictures/picture_encoding.h"

#include "core/base/error.h"

#include <QBuffer>
#include <QImageWriter>

namespace coif {

QByteArray encodePicture(const QImage& picture, const PictureEncoding& encoding) {
    QBuffer buffer;
    QImageWriter writer(&buffer, encoding.format);
    writer.setQuality(encoding.quality);
    if (encoding.compression >= 0)
        writer.setCompression(encoding.compression);
    if (!writer.write(picture))
        throw Error(Text::tr("Cannot encode a picture: %1.").arg(writer.errorString()));
    return buffer.data();
}

} // namespace coif
