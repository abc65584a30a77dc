#pragma once

#include "core/base/error.h"
#include "core/io/strands/streams.h"

#include <vector>

/// Alembic's container: a tree of groups whose leaves are blocks of bytes.
namespace coif::formats::ogawa {

/// The position of a group or a block in the file. An empty one has no position.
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
    /// Reads a block that describes the file's structure, and counts it against m_allowance. Not for samples,
    /// which many properties may share.
    QByteArray description(Node block);
    void raiseAllowance(std::uint64_t bytes) { m_allowance += bytes; }

private:
    void spend(std::uint64_t bytes);

    Input& m_input;
    Node m_root;
    /// The bytes of structure that may still be read. A valid tree is read once, but a damaged file whose
    /// groups share children could be read for ever.
    std::uint64_t m_allowance;
};

/// Children are written before their group, so only their positions are kept in memory.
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
