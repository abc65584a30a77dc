#include "core/io/disk/packed.h"

#include "core/base/error.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <limits>
#include <new>

namespace coif {

std::string Packer::text() const {
    uLongf size = compressBound(uLong(m_bytes.size()));
    QByteArray packed(qsizetype(size), Qt::Uninitialized);
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &size,
                 reinterpret_cast<const Bytef*>(m_bytes.constData()), uLong(m_bytes.size())) != Z_OK)
        throw std::bad_alloc();
    packed.truncate(qsizetype(size));
    return packed.toBase64().toStdString();
}

struct Unpacker::Stream {
    QByteArray packed;
    z_stream zlib{};
    bool hasEnded = false;
    std::array<std::byte, 1 << 14> buffer{};
};

Unpacker::Unpacker(const QString& text) : m_stream(std::make_unique<Stream>()) {
    auto decoded = QByteArray::fromBase64Encoding(text.toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!decoded || std::size_t(decoded.decoded.size()) > std::numeric_limits<uInt>::max())
        throw Error(Text::tr("It is not base64."));
    m_stream->packed = std::move(decoded.decoded);
    m_stream->zlib.next_in = reinterpret_cast<Bytef*>(m_stream->packed.data());
    m_stream->zlib.avail_in = uInt(m_stream->packed.size());
    if (inflateInit(&m_stream->zlib) != Z_OK)
        throw std::bad_alloc();
}

Unpacker::~Unpacker() {
    inflateEnd(&m_stream->zlib);
}

bool Unpacker::inflateMore() {
    z_stream& zlib = m_stream->zlib;
    while (m_unread.empty() && !m_stream->hasEnded) {
        zlib.next_out = reinterpret_cast<Bytef*>(m_stream->buffer.data());
        zlib.avail_out = uInt(m_stream->buffer.size());
        const int status = inflate(&zlib, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            throw Error(Text::tr("Its compressed data is corrupt or cut short."));
        m_stream->hasEnded = status == Z_STREAM_END;
        m_unread = std::span(m_stream->buffer).first(m_stream->buffer.size() - zlib.avail_out);
    }
    return !m_unread.empty();
}

void Unpacker::fill(std::span<std::byte> bytes) {
    while (!bytes.empty()) {
        if (!inflateMore())
            throw Error(Text::tr("It holds less than its counts say."));
        const std::size_t count = std::min(bytes.size(), m_unread.size());
        std::ranges::copy(m_unread.first(count), bytes.begin());
        m_unread = m_unread.subspan(count);
        bytes = bytes.subspan(count);
    }
}

void Unpacker::finish() {
    if (inflateMore() || m_stream->zlib.avail_in > 0)
        throw Error(Text::tr("It holds more than its counts say."));
}

} // namespace coif
