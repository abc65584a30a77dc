#pragma once

#include "core/io/pictures/float_picture.h"

/// Radiance's .hdr format (Ward 1991, "Real Pixels").
namespace coif {

bool isRgbe(QByteArrayView bytes);
/// Throws an Error that says what is wrong with the bytes.
QImage decodeRgbe(QByteArrayView bytes);

} // namespace coif
