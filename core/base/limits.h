#pragma once

#include <cstdint>

/// Past these, work is refused before anything large is allocated.
namespace coif::limits {

inline constexpr int strands = 4'000'000;
inline constexpr int grownSegments = 254;
inline constexpr int stackClumps = 120'000; ///< The sum of the counts of a groom's clump modifiers.
inline constexpr std::int64_t groomPoints = 64'000'000;
inline constexpr std::int64_t meshTriangles = 20'000'000;
inline constexpr int jsonDepth = 64;
inline constexpr int pictureSide = 8192;
inline constexpr int samples = 4096;

} // namespace coif::limits
