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

/// Finds every result that is still in use anywhere, and keeps the latest few alive itself.
template <class T>
class GrowthCache {
public:
    explicit GrowthCache(std::size_t kept = 2) : m_kept(kept) {}

    /// No lock is held while `make` runs, so a slow stage holds up no other thread.
    template <class Make>
    Keyed<T> get(const CacheKey& key, const Make& make) {
        if (auto found = remember(key, nullptr))
            return {key, found};
        // Not make_shared, which would move it.
        return {key, remember(key, std::shared_ptr<const T>(new T(make())))};
    }

    /// For a type that cannot be moved.
    template <class... Arguments>
    Keyed<T> emplace(const CacheKey& key, const Arguments&... arguments) {
        if (auto found = remember(key, nullptr))
            return {key, found};
        return {key, remember(key, std::make_shared<const T>(arguments...))};
    }

private:
    /// The result for the key: an earlier one if there is one, else `fresh`.
    std::shared_ptr<const T> remember(const CacheKey& key, std::shared_ptr<const T> fresh) {
        const std::scoped_lock lock(m_mutex);
        std::shared_ptr<const T> result = m_results[key].lock();
        if (!result) {
            result = std::move(fresh);
            m_results[key] = result;
            std::erase_if(m_results, [](const auto& entry) { return entry.second.expired(); });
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
    std::deque<std::shared_ptr<const T>> m_latest;
};

} // namespace coif
