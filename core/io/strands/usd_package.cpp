#include "core/io/strands/usd_package.h"

#include "core/base/error.h"
#include "core/groom/curves/strands.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <limits>
#include <string_view>

// A zip archive that is not compressed, and whose data starts at a multiple of 64 bytes.
namespace coif::formats {
namespace {

constexpr std::string_view layerName = "groom.usdc";
constexpr uint32_t dataOffset = 64;
constexpr std::uint16_t zipVersion = 10;

#pragma pack(push, 1)
/// What both of a file's headers hold.
struct Entry {
    std::uint16_t versionNeeded = zipVersion;
    std::uint16_t flags = 0;
    std::uint16_t compression = 0;
    std::uint16_t time = 0;
    std::uint16_t date = 0x21; ///< The first day of 1980, so that the same hair gives the same bytes.
    uint32_t crc = 0;
    uint32_t packedBytes = 0;
    uint32_t bytes = 0;
    std::uint16_t nameBytes = layerName.size();
};

/// The extra field that OpenUSD pads with.
struct Padding {
    std::uint16_t id = 0x1986;
    std::uint16_t bytes = 20;
    std::array<char, 20> zeros{};
};

struct LocalHeader {
    uint32_t signature = 0x04034b50;
    Entry entry;
    std::uint16_t extraBytes = sizeof(Padding);
};

struct DirectoryHeader {
    uint32_t signature = 0x02014b50;
    std::uint16_t versionMade = zipVersion;
    Entry entry;
    std::array<std::uint16_t, 6> unused{};
    uint32_t localOffset = 0;
};

struct DirectoryEnd {
    uint32_t signature = 0x06054b50;
    uint32_t disks = 0;
    std::array<std::uint16_t, 2> entries{1, 1};
    uint32_t bytes = sizeof(DirectoryHeader) + layerName.size();
    uint32_t offset = 0;
    std::uint16_t commentBytes = 0;
};
#pragma pack(pop)
static_assert(sizeof(LocalHeader) + layerName.size() + sizeof(Padding) == dataOffset);
static_assert(sizeof(DirectoryHeader) == 46 && sizeof(DirectoryEnd) == 22);

} // namespace

void writeUsdPackage(Input& crate, Output& output) {
    if (crate.size() >= std::numeric_limits<uint32_t>::max() - dataOffset)
        throw Error(Text::tr("a .usdz file holds at most 4 GB. Write a .usdc file instead."));
    output.write(LocalHeader());
    output.writeArray(layerName);
    output.write(Padding());
    uLong crc = 0;
    while (crate.remaining() > 0) {
        const auto bytes = crate.readArray<BulkVector<Bytef>>(std::min<uint64_t>(crate.remaining(), 1 << 20));
        crc = crc32(crc, bytes.data(), uInt(bytes.size()));
        output.writeArray(bytes);
    }
    const auto size = uint32_t(crate.size());
    const LocalHeader local{.entry = {.crc = uint32_t(crc), .packedBytes = size, .bytes = size}};
    output.write(DirectoryHeader{.entry = local.entry});
    output.writeArray(layerName);
    output.write(DirectoryEnd{.offset = dataOffset + size});
    output.finishWith(0, std::as_bytes(std::span(&local, 1)));
}

} // namespace coif::formats
