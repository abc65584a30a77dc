#include "core/io/strands/streams.h"

#include "core/base/error.h"

#include <QFileDevice>

#include <algorithm>

namespace coif::formats {
namespace {

/// Progress is reported once in this many bytes.
constexpr std::size_t chunkBytes = 4 << 20;

Error truncation(std::uint64_t size, std::uint64_t needed) {
    return Error(Text::tr("the file is truncated: it has %1 bytes and needs %2.").arg(size).arg(needed));
}

} // namespace

QString Input::path() const {
    const auto* file = qobject_cast<const QFileDevice*>(&m_device);
    return file ? file->fileName() : QString();
}

void Input::seek(std::uint64_t offset) {
    if (offset > m_size)
        throw truncation(m_size, offset);
    m_device.seek(qint64(offset));
}

void Input::require(std::uint64_t bytes) const {
    if (bytes > remaining())
        throw truncation(m_size, std::max<std::uint64_t>(bytes, m_device.pos() + bytes));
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
            m_progress.report(Text::tr("Reading strands"), float(start + count) / float(m_size));
    }
}

void Output::writeBytes(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const std::size_t start = m_writtenBytes, count = std::min(bytes.size(), chunkBytes);
        if (m_device.write(reinterpret_cast<const char*>(bytes.data()), qint64(count)) != qint64(count))
            throw Error(m_device.errorString() + u'.');
        bytes = bytes.subspan(count);
        m_writtenBytes += count;
        if (m_writtenBytes / chunkBytes != start / chunkBytes)
            m_progress.report(Text::tr("Writing strands"),
                              std::min(float(m_writtenBytes) / float(m_expectedBytes), 1.0f));
    }
}

void Output::finishWith(std::uint64_t offset, std::span<const std::byte> bytes) {
    if (!m_device.seek(qint64(offset)))
        throw Error(m_device.errorString() + u'.');
    writeBytes(bytes);
}

} // namespace coif::formats
