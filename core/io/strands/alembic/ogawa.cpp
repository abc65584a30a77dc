#include "core/io/strands/alembic/ogawa.h"

#include <algorithm>
#include <array>

namespace coif::formats::ogawa {
namespace {

struct Header {
    std::array<char, 5> magic{'O', 'g', 'a', 'w', 'a'};
    std::uint8_t finished = 0; ///< 0xff once the writer has closed the file.
    std::array<std::uint8_t, 2> version{0, 1};
    Node root;
};
static_assert(sizeof(Header) == 16);

} // namespace

bool isOgawa(const QByteArray& firstBytes) {
    return firstBytes.startsWith("Ogawa");
}

Error damaged() {
    return Error(Text::tr("its structure is damaged."));
}

Reader::Reader(Input& input) : m_input(input), m_allowance(4 * input.size()) {
    const auto header = input.read<Header>();
    if (QByteArrayView(header.magic.data(), header.magic.size()).startsWith("\x89HDF"))
        throw Error(Text::tr("it is in Alembic's old HDF5 form. Export it again as Ogawa."));
    if (header.magic != Header().magic)
        throw Error(Text::tr("it does not begin with %1.").arg("Ogawa"));
    if (header.finished != 0xff)
        throw Error(Text::tr("the program that was writing it has not finished."));
    if (header.version != Header().version)
        throw Error(Text::tr("it is version %1, and only version %2 is known.")
                        .arg(256 * header.version[0] + header.version[1])
                        .arg(1));
    m_root = header.root;
}

void Reader::spend(std::uint64_t bytes) {
    if (bytes > m_allowance)
        throw Error(Text::tr("its offsets lead round in a cycle."));
    m_allowance -= bytes;
}

std::vector<Node> Reader::children(Node group) {
    if (group.isBlock())
        throw damaged();
    if (group.offset() == 0)
        return {};
    m_input.seek(group.offset());
    const auto count = m_input.read<std::uint64_t>();
    auto nodes = m_input.readArray<std::vector<Node>>(std::min(count, ~std::uint64_t(0) / sizeof(Node)));
    spend(sizeof(Node) * (count + 1));
    return nodes;
}

std::uint64_t Reader::open(Node block) {
    if (!block.isBlock())
        throw damaged();
    if (block.offset() == 0)
        return 0;
    m_input.seek(block.offset());
    const auto size = m_input.read<std::uint64_t>();
    m_input.require(size);
    return size;
}

QByteArray Reader::description(Node block) {
    const std::uint64_t size = open(block);
    spend(size);
    QByteArray bytes(qsizetype(size), Qt::Uninitialized);
    m_input.readBytes(std::as_writable_bytes(std::span(bytes)));
    return bytes;
}

Writer::Writer(Output& output) : m_output(output) {
    output.write(Header());
}

Node Writer::block(std::span<const std::byte> head, std::span<const std::byte> rest) {
    if (head.empty() && rest.empty())
        return {Node::blockBit};
    const Node node{m_output.size() | Node::blockBit};
    m_output.write(std::uint64_t(head.size() + rest.size()));
    m_output.writeBytes(head);
    m_output.writeBytes(rest);
    return node;
}

Node Writer::group(std::span<const Node> children) {
    if (children.empty())
        return {};
    const Node node{m_output.size()};
    m_output.write(std::uint64_t(children.size()));
    m_output.writeArray(children);
    return node;
}

void Writer::finish(Node root) {
    const Header header{.finished = 0xff, .root = root};
    m_output.finishWith(0, std::as_bytes(std::span(&header, 1)));
}

} // namespace coif::formats::ogawa
