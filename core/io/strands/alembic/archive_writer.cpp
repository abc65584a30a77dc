#include "core/io/strands/alembic/archive_writer.h"

#include <algorithm>
#include <bit>

namespace coif::formats::alembic {
namespace {

/// The release of Alembic whose layout this is.
constexpr std::int32_t libraryVersion = 10808;

template <class... Values>
std::string packed(const Values&... values) {
    return (std::string(reinterpret_cast<const char*>(&values), sizeof values) + ...);
}

std::string counted(const std::string& text) {
    return packed(std::uint32_t(text.size())) + text;
}

std::string packedDigestOf(const std::string& bytes) {
    return packed(digestOf(std::as_bytes(std::span(bytes))));
}

std::uint64_t avalanche(std::uint64_t bits) {
    bits = (bits ^ bits >> 33) * 0xff51afd7ed558ccd;
    bits = (bits ^ bits >> 33) * 0xc4ceb9fe1a85ec53;
    return bits ^ bits >> 33;
}

} // namespace

SampleDigest digestOf(std::span<const std::byte> bytes) {
    constexpr std::uint64_t c1 = 0x87c37b91114253d5, c2 = 0x4cf5ad432745937f;
    const auto scrambled = [](std::span<const std::byte> some) {
        SampleDigest words{};
        std::ranges::copy(some, std::as_writable_bytes(std::span(words)).begin());
        return SampleDigest{std::rotl(words[0] * c1, 31) * c2, std::rotl(words[1] * c2, 33) * c1};
    };
    const std::uint64_t size = bytes.size();
    std::uint64_t a = 0, b = 0;
    for (; bytes.size() >= digestBytes; bytes = bytes.subspan(digestBytes)) {
        const SampleDigest words = scrambled(bytes.first(digestBytes));
        a = (std::rotl(a ^ words[0], 27) + b) * 5 + 0x52dce729;
        b = (std::rotl(b ^ words[1], 31) + a) * 5 + 0x38495ab5;
    }
    const SampleDigest tail = scrambled(bytes);
    b ^= tail[1] ^ size;
    a = (a ^ tail[0] ^ size) + b;
    b = avalanche(b + a);
    a = avalanche(a) + b;
    return {a, b + a};
}

void ArchiveWriter::addBytes(NewProperty& property, std::span<const std::byte> bytes, bool isSingle) {
    property.isSingle = isSingle;
    const SampleDigest& digest = property.digests.emplace_back(digestOf(bytes));
    property.blocks.push_back(m_ogawa.block(std::as_bytes(std::span(digest)), bytes));
    // The count of numbers follows from their size, but that of strings does not.
    if (property.kind == Kind::Array)
        property.blocks.push_back(block(property.pod == Pod::Text ? packed(std::uint64_t(1)) : ""));
}

ogawa::Node ArchiveWriter::block(const std::string& bytes) {
    return m_ogawa.block(std::as_bytes(std::span(bytes)));
}

/// The index of the metadata in the archive's table. The few strings that Coif writes always fit in the
/// table.
std::uint8_t ArchiveWriter::indexOf(const std::string& metadata) {
    const auto index = std::size_t(std::ranges::find(m_metadata, metadata) - m_metadata.begin());
    if (index == m_metadata.size())
        m_metadata.push_back(metadata);
    Q_ASSERT(index < inlineMetadata && metadata.size() < 256);
    return std::uint8_t(index);
}

std::string ArchiveWriter::headerOf(const NewProperty& property) {
    constexpr std::uint32_t fourByteCounts = 2 << info::sizeShift;
    std::uint32_t word = std::uint32_t(property.kind) | fourByteCounts |
                         std::uint32_t(indexOf(property.metadata)) << info::metadataShift;
    if (property.kind == Kind::Compound)
        return packed(word) + counted(property.name);
    const bool isAnimated = m_timing.frames > 1;
    word |= std::uint32_t(property.isSingle) | std::uint32_t(property.pod) << info::podShift |
            property.extent << info::extentShift | info::keepsItsSize |
            (property.digests.size() == 1 ? info::isConstant : 0) | (isAnimated ? info::hasTimeSampling : 0);
    return packed(word, m_timing.frames) + (isAnimated ? packed(std::uint32_t(1)) : "") +
           counted(property.name);
}

ogawa::Node ArchiveWriter::write(const NewProperty& property, std::string& digests) {
    std::vector<ogawa::Node> nodes = property.blocks;
    for (const SampleDigest& digest : property.digests)
        digests += packed(digest);
    std::string headers;
    for (const NewProperty& member : property.members) {
        nodes.push_back(write(member, digests));
        headers += headerOf(member);
    }
    if (!headers.empty())
        nodes.push_back(block(headers));
    digests += headers;
    return m_ogawa.group(nodes);
}

ogawa::Node ArchiveWriter::write(const NewObject& object, std::string& digests) {
    std::string own = packed(m_timing.fps, m_timing.startSeconds), below, headers;
    std::vector<ogawa::Node> nodes{write(object.properties, own)};
    for (const NewObject& child : object.children) {
        nodes.push_back(write(child, below));
        headers += counted(child.name) + packed(indexOf(child.metadata));
    }
    const std::string both = packedDigestOf(own) + packedDigestOf(below + headers);
    nodes.push_back(block(headers + both));
    digests += both;
    return m_ogawa.group(nodes);
}

void ArchiveWriter::finish(const NewObject& top) {
    std::array<ogawa::Node, RootChildren> root;
    root[LayoutVersion] = block(packed(std::int32_t(0)));
    root[LibraryVersion] = block(packed(libraryVersion));
    std::string digests;
    root[TopObject] = write(top, digests);
    root[TopMetadata] = block(top.metadata);

    // A time sampling is its number of samples, its period, and a list of one start time. The first sampling
    // is always that of static data.
    constexpr std::uint32_t one = 1;
    std::string samplings = packed(one, 1.0, one, 0.0);
    if (m_timing.frames > 1)
        samplings += packed(m_timing.frames, 1 / m_timing.fps, one, m_timing.startSeconds);
    root[TimeSamplings] = block(samplings);

    std::string table;
    for (const std::string& metadata : std::span(m_metadata).subspan(1))
        table += packed(std::uint8_t(metadata.size())) + metadata;
    root[MetadataTable] = block(table);
    m_ogawa.finish(m_ogawa.group(root));
}

} // namespace coif::formats::alembic
