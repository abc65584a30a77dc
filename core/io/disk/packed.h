#pragma once

#include <QByteArray>
#include <QString>

#include <bit>
#include <memory>
#include <span>

/// Bulk numbers inside a JSON file: little-endian binary, then zlib, then base64.
namespace coif {

static_assert(std::endian::native == std::endian::little, "Values are packed as they lie in memory");

class Packer {
public:
    template <class T>
    void add(const T& value) {
        static_assert(std::is_trivially_copyable_v<T>);
        m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }

    std::string text() const;

private:
    QByteArray m_bytes;
};

/// Inflates only as much as is read, so that a false size in damaged data allocates nothing. Every member
/// throws an Error that names the cause.
class Unpacker {
public:
    explicit Unpacker(const QString& text);
    ~Unpacker();

    template <class T>
    T take() {
        static_assert(std::is_trivially_copyable_v<T>);
        T value{};
        fill(std::as_writable_bytes(std::span(&value, 1)));
        return value;
    }

    /// Checks that nothing is left, and the checksum.
    void finish();

private:
    void fill(std::span<std::byte> bytes);
    bool inflateMore();

    struct Stream;
    std::unique_ptr<Stream> m_stream;
    std::span<const std::byte> m_unread;
};

} // namespace coif
