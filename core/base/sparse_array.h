#pragma once

#include "core/base/shared.h"

#include <algorithm>
#include <array>
#include <functional>
#include <vector>

namespace coif {

/// An immutable array in which most elements are empty. A changed copy shares all the items, and all the
/// blocks of elements, that did not change. That keeps an undo step as small as its brush stroke.
template <class T>
class SparseArray {
public:
    using Item = std::shared_ptr<const T>;

    struct Change {
        std::uint32_t index = 0;
        Item item; ///< Null empties the element.
    };

    const Item& item(std::size_t index) const {
        static const Item none;
        const Block* block = blockAt(index / blockSize);
        return block ? (*block)[index % blockSize] : none;
    }
    /// Null if the element is empty.
    const T* find(std::size_t index) const { return item(index).get(); }

    bool isEmpty() const { return m_blocks->empty(); }
    std::uint64_t serial() const { return m_blocks.serial(); }

    SparseArray with(std::vector<Change> changes) const {
        if (changes.empty())
            return *this;
        std::ranges::stable_sort(changes, {}, &Change::index);
        Blocks blocks = *m_blocks;
        blocks.resize(std::max<std::size_t>(blocks.size(), changes.back().index / blockSize + 1));
        for (auto change = changes.begin(); change != changes.end();) {
            const std::size_t b = change->index / blockSize;
            Block block = blocks[b] ? *blocks[b] : Block();
            for (; change != changes.end() && change->index / blockSize == b; ++change)
                block[change->index % blockSize] = std::move(change->item);
            blocks[b] = std::ranges::all_of(block, std::logical_not())
                            ? nullptr
                            : std::make_shared<const Block>(std::move(block));
        }
        while (!blocks.empty() && !blocks.back())
            blocks.pop_back();
        SparseArray result;
        if (!blocks.empty())
            result.m_blocks = Shared(std::move(blocks));
        return result;
    }

    /// The indices, in order, at which the two arrays do not share the same item. Items are compared by
    /// pointer.
    std::vector<std::uint32_t> differences(const SparseArray& other) const {
        std::vector<std::uint32_t> indices;
        if (serial() == other.serial())
            return indices;
        for (std::size_t b = 0; b < std::max(m_blocks->size(), other.m_blocks->size()); ++b) {
            if (blockAt(b) == other.blockAt(b))
                continue;
            for (std::size_t i = b * blockSize; i < (b + 1) * blockSize; ++i) {
                if (find(i) != other.find(i))
                    indices.push_back(std::uint32_t(i));
            }
        }
        return indices;
    }

    /// The indices that hold an item, in order.
    std::vector<std::uint32_t> indices() const { return differences({}); }

    /// The memory that this does not share with `other`.
    std::size_t bytesBeyond(const SparseArray& other) const {
        if (serial() == other.serial())
            return 0;
        std::size_t bytes = m_blocks->size() * sizeof(Item);
        for (std::size_t b = 0; b < m_blocks->size(); ++b)
            bytes += blockAt(b) && blockAt(b) != other.blockAt(b) ? sizeof(Block) : 0;
        for (const std::uint32_t index : differences(other))
            bytes += find(index) ? find(index)->bytes() : 0;
        return bytes;
    }

    bool operator==(const SparseArray& other) const {
        return std::ranges::all_of(differences(other), [&](std::uint32_t i) {
            return find(i) && other.find(i) && *find(i) == *other.find(i);
        });
    }

private:
    static constexpr std::size_t blockSize = 64;
    using Block = std::array<Item, blockSize>;
    using Blocks = std::vector<std::shared_ptr<const Block>>;

    const Block* blockAt(std::size_t b) const {
        return b < m_blocks->size() ? (*m_blocks)[b].get() : nullptr;
    }

    Shared<Blocks> m_blocks;
};

} // namespace coif
