#pragma once

#include "core/base/math.h"

#include <QImage>

#include <span>

/// Pictures of linear light are QImages of four 32-bit floats a pixel, with premultiplied alpha.
namespace coif {

/// A picture with uninitialised pixels. Throws an Error if the size is out of range or memory runs out.
QImage floatPicture(qint64 width, qint64 height);

inline std::span<vec4> floatRow(QImage& picture, int y) {
    return {reinterpret_cast<vec4*>(picture.scanLine(y)), std::size_t(picture.width())};
}

inline std::span<const vec4> floatRow(const QImage& picture, int y) {
    return {reinterpret_cast<const vec4*>(picture.constScanLine(y)), std::size_t(picture.width())};
}

/// Each pixel is the mean of those that fall in it. `size` must be no larger than the picture's.
QImage averagedDown(const QImage& picture, QSize size);

} // namespace coif
