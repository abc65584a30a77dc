#include "core/io/strands/streams.h"

#include "core/base/error.h"

#include <algorithm>

namespace coif::formats {
namespace {

/// Progress is reported once in this many bytes.
constexpr std::size_t chunkBytes = 4 << 20;

} // namespace

void Input::require(std::uint64_t bytes) const {
    if (bytes > remaining())
        throw Error(Text::tr("the file is truncated: it has %1 bytes and needs %2.")
                        .arg(m_device.size())
                        .arg(m_device.pos() + bytes));
}

void Input::skip(std::uint64_t bytes) {
    require(bytes);
    m_device.seek(m_device.pos() + qint64(bytes));
}

void Input::readBytes(std::span<std::byte> bytes) {
    require(bytes.size());
    while (!bytes.empty()) {
        const std::size_t start = m_device.pos(), count = std::min(bytes.size(), chunkBytes);
        if (m_device.read(reinterpret_cast<char*>(bytes.data()), qint64(count)) != qint64(count))
            throw Error(m_device.errorString());
        bytes = bytes.subspan(count);
        if ((start + count) / chunkBytes != start / chunkBytes)
            m_progress.report(Text::tr("Reading strands"), float(start + count) / float(m_device.size()));
    }
}

void Output::writeBytes(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const std::size_t start = m_writtenBytes, count = std::min(bytes.size(), chunkBytes);
        m_device.write(reinterpret_cast<const char*>(bytes.data()), qint64(count));
        bytes = bytes.subspan(count);
        m_writtenBytes += count;
        if (m_writtenBytes / chunkBytes != start / chunkBytes)
            m_progress.report(Text::tr("Writing strands"),
                              std::min(float(m_writtenBytes) / float(m_expectedBytes), 1.0f));
    }
}

} // namespace coif::formats
