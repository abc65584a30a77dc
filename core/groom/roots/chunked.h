#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace coif {

/// A long array in immutable pieces, so that a local edit can share all the pieces that it does not touch.
template <class T>
class Chunked {
public:
    using Chunk = std::vector<T>;

    void append(Chunk chunk) { append(std::make_shared<const Chunk>(std::move(chunk))); }
    void append(std::shared_ptr<const Chunk> chunk) {
        m_starts.push_back(size() + chunk->size());
        m_chunks.push_back(std::move(chunk));
    }

    std::size_t size() const { return m_starts.back(); }
    std::size_t chunkCount() const { return m_chunks.size(); }
    const Chunk& chunk(std::size_t index) const { return *m_chunks[index]; }
    const std::shared_ptr<const Chunk>& shared(std::size_t index) const { return m_chunks[index]; }
    /// The index in the whole array of a chunk's first element.
    std::size_t chunkStart(std::size_t index) const { return m_starts[index]; }

    std::vector<T> flattened() const {
        std::vector<T> all;
        all.reserve(size());
        for (const auto& piece : m_chunks)
            all.insert(all.end(), piece->begin(), piece->end());
        return all;
    }

private:
    std::vector<std::shared_ptr<const Chunk>> m_chunks;
    std::vector<std::size_t> m_starts{0};
};

} // namespace coif
