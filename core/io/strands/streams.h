#pragma once

#include "core/base/progress.h"

#include <QIODevice>

#include <bit>
#include <span>

namespace coif::formats {

static_assert(std::endian::native == std::endian::little,
              "Arrays are read and written as they lie in memory");

/// A file being read, with progress and cancellation.
class Input {
public:
    Input(QIODevice& device, const Progress& progress)
        : m_device(device), m_progress(progress), m_size(device.size()) {}

    std::uint64_t size() const { return m_size; }
    std::uint64_t remaining() const { return m_size - m_device.pos(); }
    /// Empty if the bytes are in memory.
    QString path() const;
    const Progress& progress() const { return m_progress; }

    /// Throws an Error unless this many bytes are left. Call it before allocating for them.
    void require(std::uint64_t bytes) const;
    void skip(std::uint64_t bytes);
    void seek(std::uint64_t offset);
    void readBytes(std::span<std::byte> bytes);

    template <class T>
    T read() {
        T value{};
        readBytes(std::as_writable_bytes(std::span(&value, 1)));
        return value;
    }

    template <class Vector>
    Vector readArray(std::size_t count) {
        require(count * sizeof(typename Vector::value_type));
        Vector values(count);
        readBytes(std::as_writable_bytes(std::span(values)));
        return values;
    }

private:
    QIODevice& m_device;
    const Progress& m_progress;
    std::uint64_t m_size; ///< Asking the device is a system call.
};

/// A file being written, with progress and cancellation. A write that fails throws an Error.
class Output {
public:
    /// Progress is the share of `expectedBytes` that has been written.
    Output(QIODevice& device, const Progress& progress, std::uint64_t expectedBytes)
        : m_device(device), m_progress(progress), m_expectedBytes(expectedBytes) {}

    std::uint64_t size() const { return m_writtenBytes; }
    const Progress& progress() const { return m_progress; }
    void writeBytes(std::span<const std::byte> bytes);
    /// Replaces bytes that were written earlier. Nothing may be written after it.
    void finishWith(std::uint64_t offset, std::span<const std::byte> bytes);

    template <class T>
    void write(const T& value) {
        writeBytes(std::as_bytes(std::span(&value, 1)));
    }

    template <class Range>
    void writeArray(const Range& values) {
        writeBytes(std::as_bytes(std::span(values)));
    }

private:
    QIODevice& m_device;
    const Progress& m_progress;
    std::uint64_t m_expectedBytes;
    std::uint64_t m_writtenBytes = 0;
};

} // namespace coif::formats
