#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <type_traits>

namespace coif {

/// A 64-bit digest of values' bytes, the same in every run. It serves to detect changes, as in cache keys; it
/// is not cryptographic.
class Digest {
public:
    template <class... Values>
    explicit Digest(const Values&... values) {
        (add(values), ...);
    }

    template <class T>
    Digest& addAll(std::span<const T> values) {
        static_assert(std::is_trivially_copyable_v<T>);
        const std::span bytes = std::as_bytes(values);
        std::size_t i = 0;
        for (std::uint64_t word = 0; i + sizeof word <= bytes.size(); i += sizeof word) {
            std::memcpy(&word, &bytes[i], sizeof word);
            mix(word);
        }
        if (std::uint64_t word = 0; i < bytes.size()) {
            std::memcpy(&word, &bytes[i], bytes.size() - i);
            mix(word);
        }
        return *this;
    }

    template <class T>
    Digest& add(const T& value) {
        return addAll(std::span(&value, 1));
    }

    std::uint64_t value() const { return m_state; }

private:
    void mix(std::uint64_t word) {
        m_state = (m_state ^ word) * 0x9e3779b97f4a7c15u;
        m_state ^= m_state >> 29;
    }

    std::uint64_t m_state = 0x243f6a8885a308d3u;
};

} // namespace coif
