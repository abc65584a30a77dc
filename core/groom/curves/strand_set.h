#pragma once

#include "core/groom/curves/strands.h"

#include <QString>

#include <map>

namespace coif {

/// Strands with the attributes that files store besides their shape. The array of an unknown attribute is
/// empty.
struct Curves {
    Strands strands;
    std::vector<vec2> rootUvs;
    std::vector<std::int32_t> ids;
    BulkVector<vec3> colors;            ///< Linear, one per point.
    std::vector<ivec3> closestGuides;   ///< Indices among the guides of the set; -1 for none.
    std::vector<vec3> guideWeights;     ///< The weights of closestGuides.
    std::vector<std::int32_t> clumpIds; ///< 0 for a strand in no clump.
    BulkVector<float> roughness;        ///< One per point, from 0 to 1, as is the next.
    BulkVector<float> occlusion;        ///< The share of the ambient light that arrives.
};

/// All that a strand file holds.
struct StrandSet : Curves {
    Curves guides;
    std::map<uint32_t, QString> groupNames;
};

inline uint32_t groupOf(const Strands& strands, std::size_t index) {
    return strands.groups.empty() ? 0 : strands.groups[index];
}

/// The strands at `indices`, in that order.
Strands gathered(const Strands& strands, std::span<const uint32_t> indices);
Curves gathered(const Curves& curves, std::span<const uint32_t> indices);

/// At most `count` of the indices below `total`, evenly spread and rising.
std::vector<uint32_t> evenIndices(std::size_t total, std::size_t count);

/// Appends `more` to `curves`. An attribute that only one of them has is filled in for the other.
void append(Curves& curves, Curves more);

/// Resamples strand i to the points [offsets[i], offsets[i + 1]), evenly spaced along it. A strand whose
/// number of points stays the same is left unchanged.
void resample(Curves& curves, std::vector<uint32_t> offsets);

/// Widths that run evenly from root to tip.
void taper(Strands& strands, float rootMm, float tipMm);

/// Multiplies points and widths by `scale`; `zUp` maps (x, y, z) to (x, z, -y).
void convertUnits(Strands& strands, float scale, bool zUp);

} // namespace coif
