#pragma once

#include "core/export/hair/hair.h"

namespace coif {

enum class Curls {
    Baked,   ///< Drawn in the textures of plain cards.
    Followed ///< The cards wind as the strands do.
};

/// The lines that cards follow: a groom's strands with their curls smoothed out, and without their woven
/// ends. What that leaves out is drawn in textures.
struct Axes {
    /// `strands` must outlive this object.
    Axes(const Hair& strands, Curls curls);

    const Hair& real;
    /// Point k of a line stands for point k of its strand. Its width makes up for the length that it lost,
    /// and its colour is the mean of its neighbours'.
    Hair lines;
    /// How far the strands lie from their lines, as a root mean square. It is 0 unless they curl.
    float curlRadius = 0;
    bool hasRinglets = false; ///< Its curls are baked, but are few enough along a strand to be followed.
    /// The strands' length, divided by their lines'.
    float takeUp = 1;
};

/// A Gaussian filter along a line, which keeps both ends where they are. `metres` has each point's distance
/// along it.
std::vector<vec3> smoothedLine(std::span<const vec3> points, std::span<const float> metres, float deviation);

} // namespace coif
