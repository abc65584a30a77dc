#pragma once

#include <QImage>

#include <span>

namespace coif {

/// An uncompressed DirectDraw Surface of 8-bit BGRA. `levels` are a picture and its mipmaps.
QByteArray encodeDds(std::span<const QImage> levels);

} // namespace coif
