#pragma once

#include <QString>

#include <array>
#include <cstddef>

namespace coif {

/// How strands become pixels. Auto is Compute wherever the device can run it.
enum class Raster { Auto, Compute, Ribbons };

/// As commands spell them, indexed by Raster.
inline constexpr std::array<const char*, 3> rasterNames{"auto", "compute", "ribbons"};

/// What a frame shows. The views up to Overdraw are for inspecting a groom; the rest are a capture's render
/// passes, which hold data. A normal is in world space, as 0.5 + 0.5 n.
enum class View { Shaded, Guides, Roots, Clumps, Tangents, Detail, Overdraw, Albedo, Normal, Depth, Mask };
inline constexpr int firstPassView = int(View::Albedo);

/// As commands spell them, indexed by View.
inline constexpr std::array<const char*, 11> viewNames{"shaded",   "guides", "roots",    "clumps",
                                                       "tangents", "lod",    "overdraw", "albedo",
                                                       "normal",   "depth",  "mask"};
QString viewLabel(View view);

/// The parts of a frame that are timed separately.
enum class Pass { Skinning, Simulation, Follow, Shadow, Stage, Binning, Shading, Raster, Resolve };
inline constexpr std::size_t passCount = 9;

/// The pass's name in command replies.
const char* passName(Pass pass);
QString passLabel(Pass pass);

using PassTimes = std::array<double, passCount>; ///< Milliseconds, indexed by Pass.

/// What a device can time: nothing, whole frames, or the passes within one too.
enum class Timestamps { None, Frames, Passes };

/// GPU timestamps of one frame. The time that the passes do not account for was spent on uploads.
struct FrameTimes {
    double frameMs = 0;
    PassTimes passMs{};
};

/// What a frame drew of a groom, or of all.
struct DrawnCount {
    std::size_t strands = 0;
    std::size_t points = 0;
};

} // namespace coif
