#pragma once

#include "core/base/error.h"
#include "core/io/strands/streams.h"

#include <vector>

/// Alembic's container: a tree of groups whose leaves are blocks of bytes.
namespace coif::formats::ogawa {

/// Where a group or a block lies. An empty one lies nowhere.
struct Node {
    static constexpr std::uint64_t blockBit = std::uint64_t(1) << 63;
    std::uint64_t bits = 0;

    bool isBlock() const { return bits & blockBit; }
    std::uint64_t offset() const { return bits & ~blockBit; }
};

bool isOgawa(const QByteArray& firstBytes);

/// For a structure that no writer would have made.
Error damaged();

/// Every member checks what the file claims against its size, and throws an Error.
class Reader {
public:
    explicit Reader(Input& input);

    Node root() const { return m_root; }
    std::vector<Node> children(Node group);

    /// Returns the block's size, and leaves the input at its first byte.
    std::uint64_t open(Node block);
    /// For a block that describes the file, and not for a sample, which many may share.
    QByteArray description(Node block);

private:
    void spend(std::uint64_t bytes);

    Input& m_input;
    Node m_root;
    /// A tree is read once. One whose branches meet again could be read for ever.
    std::uint64_t m_allowance;
};

/// Children are written before their group, so nothing is held but their places.
class Writer {
public:
    explicit Writer(Output& output);

    Node block(std::span<const std::byte> head, std::span<const std::byte> rest = {});
    Node group(std::span<const Node> children);
    void finish(Node root);

private:
    Output& m_output;
};

} // namespace coif::formats::ogawa
