#pragma once

#include "core/base/progress.h"
#include "core/groom/chunked.h"
#include "core/groom/mask.h"

namespace coif {

struct Root {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec2 barycentric;
    uint32_t triangle;
    /// With the triangle, names the root whatever the count and the masks. It also seeds its strand.
    uint32_t id;
    /// The roots per square metre at which this one appears. Those below any rank are evenly spread.
    float rank;
};

/// One chunk for each of the mask's patches.
using RootSet = Chunked<Root>;

/// Exactly `count` roots as blue noise, thinned by the mask; none if it leaves no area. They are the first
/// of one ranked sequence for the surface and the seed, so a larger count keeps them all.
RootSet scatterRoots(const Mask& mask, int count, uint32_t seed, const Progress& progress);

} // namespace coif
