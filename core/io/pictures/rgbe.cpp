#include "core/io/pictures/rgbe.h"

#include "core/base/error.h"

#include <QList>

#include <array>
#include <cmath>
#include <vector>

namespace coif {
namespace {

using Rgbe = std::array<uchar, 4>;

class RgbeReader {
public:
    explicit RgbeReader(QByteArrayView bytes) : m_rest(bytes) {}

    QByteArray line() {
        const qsizetype end = m_rest.indexOf('\n');
        return take(end < 0 ? m_rest.size() + 1 : end + 1).trimmed().toByteArray();
    }

    /// A row is stored either as plain pixels, or run-length encoded one channel at a time.
    void readRow(std::span<Rgbe> row) {
        const bool hasRuns = row.size() >= 8 && m_rest.size() >= 4 && m_rest[0] == 2 && m_rest[1] == 2 &&
                             uchar(m_rest[2]) < 128;
        if (!hasRuns) {
            for (Rgbe& pixel : row)
                pixel = {byte(), byte(), byte(), byte()};
            return;
        }
        const QByteArrayView start = take(4);
        require(std::size_t(uchar(start[2]) << 8 | uchar(start[3])) == row.size());
        for (std::size_t channel = 0; channel < 4; ++channel) {
            for (std::size_t x = 0; x < row.size();) {
                const uchar code = byte();
                const bool repeats = code > 128;
                const std::size_t count = repeats ? code - 128 : code;
                require(count > 0 && x + count <= row.size());
                const uchar repeated = repeats ? byte() : 0;
                for (const std::size_t end = x + count; x < end; ++x)
                    row[x][channel] = repeats ? repeated : byte();
            }
        }
    }

    /// No row takes less than a byte for 16 pixels.
    bool canHold(qint64 width, qint64 height) const { return width * height / 16 <= m_rest.size(); }

    static void require(bool isSound) {
        if (!isSound)
            throw Error(Text::tr("The file is damaged or cut short."));
    }

private:
    QByteArrayView take(qsizetype count) {
        require(count <= m_rest.size());
        const QByteArrayView taken = m_rest.first(count);
        m_rest = m_rest.sliced(count);
        return taken;
    }
    uchar byte() { return uchar(take(1)[0]); }

    QByteArrayView m_rest;
};

} // namespace

bool isRgbe(QByteArrayView bytes) {
    return bytes.startsWith("#?");
}

QImage decodeRgbe(QByteArrayView bytes) {
    RgbeReader reader(bytes);
    for (QByteArray line = reader.line(); !line.isEmpty(); line = reader.line()) {
        if (line.startsWith("FORMAT=") && !line.endsWith("rgbe"))
            throw Error(Text::tr("Its colours are not RGB."));
    }
    const QList<QByteArray> words = reader.line().simplified().split(' ');
    if (words.size() != 4 || (words[0] != "-Y" && words[0] != "+Y") || words[2] != "+X")
        throw Error(Text::tr("Its rows do not run from left to right."));
    const int width = words[3].toInt();
    const int height = words[1].toInt();
    RgbeReader::require(reader.canHold(width, height));

    QImage picture = floatPicture(width, height);
    std::vector<Rgbe> row(width);
    for (int y = 0; y < height; ++y) {
        reader.readRow(row);
        const std::span<vec4> pixels = floatRow(picture, words[0] == "-Y" ? y : height - 1 - y);
        for (std::size_t x = 0; x < row.size(); ++x) {
            const auto [r, g, b, exponent] = row[x];
            pixels[x] = vec4(vec3(r, g, b) * (exponent == 0 ? 0 : std::ldexp(1.0f, exponent - 136)), 1);
        }
    }
    return picture;
}

} // namespace coif
