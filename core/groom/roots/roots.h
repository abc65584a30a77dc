#pragma once

#include "core/base/progress.h"
#include "core/groom/roots/blue_noise.h"
#include "core/groom/roots/chunked.h"
#include "core/groom/roots/patches.h"

namespace coif {

struct Root {
    vec3 position;
    vec3 normal;
    vec2 uv;
    vec2 barycentric;
    uint32_t triangle; ///< Of a strand from a file: its index.
    /// With the triangle, names the root whatever the count and the masks. It also seeds its strand.
    uint32_t id;
    /// The roots per square metre at which this one appears. Those below any rank are evenly spread.
    float rank;

    TrianglePoint place() const { return {position, triangle, barycentric}; }
    /// Tells it from every other root.
    uint64_t identity() const;
};

Root rootAt(const Surface& surface, const TrianglePoint& place, uint32_t id);

/// One chunk for each patch.
using RootSet = Chunked<Root>;

/// The roots under some paint.
struct PaintedRoots {
    PaintMap paint;
    RootSet roots;
};

/// Blue noise over a surface, at the density that gives exactly `count` roots under the mask and the counted
/// paint; none if they leave no area. They are the first of one ranked sequence for the surface and the seed,
/// so a larger count keeps them all.
class RootField {
public:
    RootField(std::shared_ptr<const Patches> patches, int count, uint32_t seed, const Progress& progress);

    const Patches& patches() const { return *m_patches; }
    /// Roots a square metre where the weight is 1.
    float density() const { return m_tile ? glm::uintBitsToFloat(uint32_t(m_last.first >> 32)) : 0; }
    const RootSet& counted() const { return m_counted; }

    /// The roots at the same density under other paint, which adds and removes some and moves none. Only the
    /// patches where it differs from that of `earlier`, which must come from this field, are filled again.
    /// Nothing if there would be more than `most`.
    std::optional<PaintedRoots> painted(const PaintMap& paint, const PaintedRoots* earlier, std::size_t most,
                                        const Progress& progress) const;

    /// Those of `painted` that are not among the counted roots.
    std::vector<Root> extras(const RootSet& painted) const;

private:
    /// Ids, and for coincident faces the triangles, break ties between ranks.
    using Order = std::pair<uint64_t, uint32_t>;
    static Order orderOf(const Root& root);

    std::vector<Root> fill(std::size_t patch, const PaintMap& paint) const;

    std::shared_ptr<const Patches> m_patches;
    uint32_t m_seed;
    float m_density = 0; ///< A little above the last rank.
    std::optional<BlueNoiseTile> m_tile;
    Order m_last{~uint64_t(0), ~0u};
    RootSet m_counted;
};

} // namespace coif
