#pragma once

#include "core/io/pictures/float_picture.h"

namespace coif {

/// Half floats are precise enough for colours, but not for distances.
enum class ExrPrecision { Half, Full };

bool isExr(QByteArrayView bytes);
/// R, G, B and A, or Y as grey. Throws an Error that says what is wrong with the bytes.
QImage decodeExr(QByteArrayView bytes);
QByteArray encodeExr(const QImage& picture, ExrPrecision precision);

} // namespace coif
