#pragma once

#include <atomic>
#include <cstdint>
#include <memory>

namespace coif {

/// A number that this process has not given out before. It is never 0.
inline std::uint64_t nextSerial() {
    static std::atomic<std::uint64_t> latest = 0;
    return ++latest;
}

/// An immutable value whose copies share its memory.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : m_value(std::make_shared<const T>(std::move(value))), m_serial(nextSerial()) {}

    const T& operator*() const {
        static const T empty{};
        return m_value ? *m_value : empty;
    }
    const T* operator->() const { return &**this; }

    /// Only copies of this object have the same serial, so it can stand for the value in a cache key.
    std::uint64_t serial() const { return m_serial; }

    bool operator==(const Shared& other) const { return m_serial == other.m_serial || **this == *other; }

private:
    std::shared_ptr<const T> m_value;
    std::uint64_t m_serial = 0;
};

} // namespace coif
