#pragma once

#include "core/base/hash.h"

#include <QByteArray>
#include <QString>

#include <deque>
#include <map>
#include <memory>
#include <mutex>
#include <type_traits>

namespace coif {

/// The inputs of a stage, as bytes.
class CacheKey {
public:
    CacheKey() = default;

    template <class... Parts>
    explicit CacheKey(const Parts&... parts) {
        (add(parts), ...);
    }

    template <class T>
        requires std::is_trivially_copyable_v<T>
    void add(const T& value) {
        m_bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
    }
    void add(const QByteArray& bytes) {
        add(bytes.size());
        m_bytes.append(bytes);
    }
    void add(const QString& text) { add(text.toUtf8()); }
    void add(const CacheKey& key) { add(key.m_bytes); }

    uint64_t digest() const { return Digest().addAll(std::span(m_bytes)).value(); }

    bool operator<(const CacheKey& other) const { return m_bytes < other.m_bytes; }

private:
    QByteArray m_bytes;
};

/// A stage's result, with the key that later stages build theirs on.
template <class T>
struct Keyed {
    CacheKey key;
    std::shared_ptr<const T> value;

    const T& operator*() const { return *value; }
    const T* operator->() const { return value.get(); }
};

/// A cache of one stage's results. It holds weak pointers, so it finds any result that is still in use
/// elsewhere, and it keeps the `kept` most recently used results alive itself.
template <class T>
class GrowthCache {
public:
    explicit GrowthCache(std::size_t kept = 2) : m_kept(kept) {}

    /// Returns the cached result, or else that of `make`. The mutex is not held while `make` runs, so a slow
    /// stage blocks no other thread.
    template <class Make>
    Keyed<T> get(const CacheKey& key, const Make& make) {
        if (auto found = remember(key, nullptr))
            return {key, found};
        // make_shared would move the result; `new` constructs it in place.
        return {key, remember(key, std::shared_ptr<const T>(new T(make())))};
    }

    /// As get(), but constructs the result from `arguments`, for a type that cannot be moved.
    template <class... Arguments>
    Keyed<T> emplace(const CacheKey& key, const Arguments&... arguments) {
        if (auto found = remember(key, nullptr))
            return {key, found};
        return {key, remember(key, std::make_shared<const T>(arguments...))};
    }

private:
    /// Returns the result that is stored under the key. If there is none, stores and returns `fresh`, which
    /// may be null.
    std::shared_ptr<const T> remember(const CacheKey& key, std::shared_ptr<const T> fresh) {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<const T> result = m_results[key].lock();
        if (!result) {
            result = std::move(fresh);
            m_results[key] = result;
            if (m_results.size() > 2 * m_sizeAfterSweep) {
                std::erase_if(m_results, [](const auto& entry) { return entry.second.expired(); });
                m_sizeAfterSweep = m_results.size();
            }
        }
        if (result) {
            std::erase(m_latest, result);
            m_latest.push_back(result);
            if (m_latest.size() > m_kept)
                m_latest.pop_front();
        }
        return result;
    }

    std::size_t m_kept;
    std::mutex m_mutex;
    std::map<CacheKey, std::weak_ptr<const T>> m_results;
    /// Expired entries are swept out only when the map has doubled, so that a sweep costs little per entry.
    std::size_t m_sizeAfterSweep = 0;
    std::deque<std::shared_ptr<const T>> m_latest;
};

} // namespace coif
