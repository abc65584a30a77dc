#include "core/io/pictures/float_picture.h"

#include "core/base/error.h"
#include "core/base/limits.h"

namespace coif {

QImage floatPicture(qint64 width, qint64 height) {
    // Panoramas are twice as wide as they are high.
    constexpr int widest = 2 * limits::pictureSide;
    if (width < 1 || height < 1)
        throw Error(Text::tr("The picture has no pixels."));
    if (width > widest || height > limits::pictureSide) {
        throw Error(Text::tr("The picture is %1 × %2, which is past the limit of %3 × %4.")
                        .arg(width)
                        .arg(height)
                        .arg(widest)
                        .arg(limits::pictureSide));
    }
    QImage picture(int(width), int(height), QImage::Format_RGBA32FPx4_Premultiplied);
    if (picture.isNull())
        throw Error(Text::tr("There is not enough memory for a picture of %1 × %2.").arg(width).arg(height));
    return picture;
}

QImage averagedDown(const QImage& picture, QSize size) {
    if (size == picture.size())
        return picture;
    QImage result = floatPicture(size.width(), size.height());
    for (int y = 0; y < size.height(); ++y) {
        const int top = y * picture.height() / size.height();
        const int bottom = (y + 1) * picture.height() / size.height();
        const std::span<vec4> means = floatRow(result, y);
        for (int x = 0; x < size.width(); ++x) {
            const int left = x * picture.width() / size.width();
            const int columns = (x + 1) * picture.width() / size.width() - left;
            vec4 sum(0);
            for (int row = top; row < bottom; ++row) {
                for (const vec4 pixel : floatRow(picture, row).subspan(left, columns))
                    sum += pixel;
            }
            means[x] = sum / float(columns * (bottom - top));
        }
    }
    return result;
}

} // namespace coif
