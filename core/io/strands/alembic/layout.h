#pragma once

#include <cstddef>
#include <cstdint>

/// How Alembic lays objects and properties out in Ogawa.
///
/// - The root group: two versions, the top object, its metadata, the time samplings and a table of metadata.
/// - An object: its compound of properties, its children, and a block with their headers and two digests.
/// - A compound: its members, and a block with their headers.
/// - A scalar property: a block for each sample. An array has a second one with its dimensions.
/// - A sample: a digest, and the values.
namespace coif::formats::alembic {

enum RootChild {
    LayoutVersion,
    LibraryVersion,
    TopObject,
    TopMetadata,
    TimeSamplings,
    MetadataTable,
    RootChildren
};

enum class Kind { Compound, Scalar, Array };

/// The type of a number.
enum class Pod { Bool, U8, I8, U16, I16, U32, I32, U64, I64, F16, F32, F64, Text, WideText };

inline constexpr std::size_t digestBytes = 16;

/// Stands for metadata that follows in the header, and is not in the table.
inline constexpr std::uint32_t inlineMetadata = 0xff;

/// The word that starts a property's header.
namespace info {
inline constexpr std::uint32_t kindMask = 3; ///< 3 is an array of one element.
inline constexpr int sizeShift = 2;          ///< 2 bits: the counts that follow take 1, 2 or 4 bytes.
inline constexpr int podShift = 4;           ///< 4 bits.
inline constexpr std::uint32_t hasTimeSampling = 0x100;
inline constexpr std::uint32_t hasChangedRange = 0x200;
inline constexpr std::uint32_t keepsItsSize = 0x400;
inline constexpr std::uint32_t isConstant = 0x800;
inline constexpr int extentShift = 12;   ///< 8 bits.
inline constexpr int metadataShift = 20; ///< 8 bits.
} // namespace info

/// Alembic has no units or axes, so Coif notes its own in the archive's metadata.
inline constexpr const char* unitKey = "coif_metersPerUnit";
inline constexpr const char* widthUnitKey = "coif_metersPerWidthUnit";
inline constexpr const char* upAxisKey = "coif_upAxis";

} // namespace coif::formats::alembic
