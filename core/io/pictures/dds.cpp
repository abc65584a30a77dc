#include "core/io/pictures/dds.h"

#include <QtEndian>

#include <algorithm>
#include <array>

namespace coif {

QByteArray encodeDds(std::span<const QImage> levels) {
    // DDS_HEADER, by words.
    std::array<quint32, 31> header{};
    constexpr quint32 hasCapsSizePitchFormatAndMipmaps = 0x2100f, isRgbWithAlpha = 0x41,
                      isMipmappedTexture = 0x401008;
    const auto width = quint32(levels[0].width());
    std::ranges::copy(std::array<quint32, 7>{sizeof header, hasCapsSizePitchFormatAndMipmaps,
                                             quint32(levels[0].height()), width, 4 * width, 0,
                                             quint32(levels.size())},
                      header.begin());
    std::ranges::copy(std::array<quint32, 9>{32, isRgbWithAlpha, 0, 32, 0xff0000, 0xff00, 0xff, 0xff000000,
                                             isMipmappedTexture},
                      header.begin() + 18);
    qToLittleEndian<quint32>(header.data(), header.size(), header.data());
    QByteArray bytes = "DDS " + QByteArray(reinterpret_cast<const char*>(header.data()), sizeof header);
    for (const QImage& level : levels) {
        const QImage bgra = level.convertToFormat(QImage::Format_RGBA8888).rgbSwapped();
        bytes.append(reinterpret_cast<const char*>(bgra.constBits()), bgra.sizeInBytes());
    }
    return bytes;
}

} // namespace coif
