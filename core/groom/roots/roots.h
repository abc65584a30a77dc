#pragma once

#include "core/base/lazy.h"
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
    uint32_t triangle; ///< For an imported strand, this is the strand's index instead.
    /// Together with `triangle`, identifies the root whatever the strand count and the masks. It also seeds
    /// the root's strand.
    uint32_t id;
    /// The density, in roots per square metre, at which this root appears. The roots below any rank are
    /// evenly spread.
    float rank;
    float edgeDepth = MaskEdges::deep; ///< As MaskEdges::depthAt().
    uint32_t section = 0; ///< As ScalpSections::at(), once a guide, a clump or a strand is bound.

    TrianglePoint place() const { return {position, triangle, barycentric}; }
    /// A hash that tells this root from every other.
    uint64_t identity() const;
};

Root rootAt(const Surface& surface, const TrianglePoint& place, uint32_t id);

/// One chunk for each patch.
using RootSet = Chunked<Root>;

/// The roots that a density map gives, with that map.
struct PaintedRoots {
    PaintMap paint;
    RootSet roots;
    std::shared_ptr<const MaskEdges>
        edges; ///< Null if the groom has no soft edges, or for the counted roots.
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

    /// The roots at the same density under another density map, which adds and removes roots but moves none.
    /// Only the patches where the map differs from that of `earlier` are filled again; `earlier` may be null,
    /// or else must come from this field. Returns nothing if there would be more than `most` roots.
    std::optional<PaintedRoots> painted(const PaintMap& paint, const PaintedRoots* earlier, std::size_t most,
                                        const Progress& progress) const;

    /// The roots of `painted` that are not among the counted roots.
    std::vector<Root> extras(const RootSet& painted) const;

private:
    /// Ids, and for coincident faces the triangles, break ties between ranks.
    using Order = std::pair<uint64_t, uint32_t>;
    static Order orderOf(const Root& root);
    BlueNoiseTile tileFor(float density) const;

    std::vector<Root> fill(std::size_t patch, const PaintMap& paint, const MaskEdges* edges) const;

    std::shared_ptr<const Patches> m_patches;
    uint32_t m_seed;
    float m_density = 0; ///< The density at which candidates are made: a little above the last root's rank.
    std::optional<BlueNoiseTile> m_tile;
    /// For the triangles whose density is painted above 1.
    std::optional<Lazy<BlueNoiseTile>> m_denseTile;
    Order m_last{~uint64_t(0), ~0u};
    RootSet m_counted;
};

} // namespace coif
