#include "core/io/pictures/exr.h"

#include "core/base/error.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfOutputFile.h>
#include <ImfStdIO.h>
#include <ImfVersion.h>

#include <array>
#include <vector>

namespace coif {
namespace {

constexpr std::array<const char*, 4> channelNames{"R", "G", "B", "A"};

QImage pixelsOf(Imf::InputFile& file) {
    const Imath::Box2i window = file.header().dataWindow();
    const bool isGrey = !file.header().channels().findChannel("R");
    if (isGrey && !file.header().channels().findChannel("Y"))
        throw Error(Text::tr("It has no channels R, G and B."));
    QImage picture =
        floatPicture(qint64(window.max.x) - window.min.x + 1, qint64(window.max.y) - window.min.y + 1);

    Imf::FrameBuffer buffer;
    for (int k = 0; k < 4; ++k) {
        buffer.insert(isGrey && k == 0 ? "Y" : channelNames[k],
                      Imf::Slice::Make(Imf::FLOAT, &floatRow(picture, 0)[0][k], window, sizeof(vec4),
                                       picture.bytesPerLine(), 1, 1, k == 3 ? 1 : 0));
    }
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);
    for (int y = 0; isGrey && y < picture.height(); ++y) {
        for (vec4& pixel : floatRow(picture, y))
            pixel.g = pixel.b = pixel.r;
    }
    return picture;
}

/// A row at a time, since the library does not convert as it writes.
template <class Number>
void writeRows(const QImage& picture, Imf::PixelType type, float largest, Imf::OStream& stream) {
    Imf::Header header(picture.width(), picture.height());
    std::vector<std::array<Number, 4>> row(picture.width());
    Imf::FrameBuffer buffer;
    for (int k = 0; k < 4; ++k) {
        header.channels().insert(channelNames[k], Imf::Channel(type));
        buffer.insert(channelNames[k],
                      Imf::Slice(type, reinterpret_cast<char*>(&row[0][k]), sizeof row[0], 0));
    }
    Imf::OutputFile file(stream, header);
    file.setFrameBuffer(buffer);
    for (int y = 0; y < picture.height(); ++y) {
        const std::span<const vec4> pixels = floatRow(picture, y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            for (int k = 0; k < 4; ++k)
                row[x][k] = Number(std::min(pixels[x][k], largest));
        }
        file.writePixels(1);
    }
}

} // namespace

bool isExr(QByteArrayView bytes) {
    return bytes.size() >= 4 && Imf::isImfMagic(bytes.data());
}

QImage decodeExr(QByteArrayView bytes) {
    try {
        Imf::StdISStream stream;
        stream.str(std::string(bytes.data(), bytes.size()));
        Imf::InputFile file(stream);
        return pixelsOf(file);
    } catch (const Error&) {
        throw;
    } catch (const std::exception&) {
        throw Error(Text::tr("The file is damaged or cut short."));
    }
}

QByteArray encodeExr(const QImage& picture, ExrPrecision precision) {
    Imf::StdOSStream stream;
    if (precision == ExrPrecision::Half)
        writeRows<Imath::half>(picture, Imf::HALF, HALF_MAX, stream);
    else
        writeRows<float>(picture, Imf::FLOAT, std::numeric_limits<float>::max(), stream);
    return QByteArray::fromStdString(stream.str());
}

} // namespace coif
