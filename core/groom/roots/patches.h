#pragma once

#include "core/groom/roots/mask_edges.h"

#include <mutex>

namespace coif {

/// A surface's triangles in compact groups: the units in which roots are scattered, bound and uploaded.
class Patches {
public:
    /// `counted` is the density paint under which the number of roots is exact
    /// (PaintAndSculpt::countedDensity). The first patches, called the counted patches, cover the triangles
    /// on which the mask under that paint has any weight.
    Patches(std::shared_ptr<const Mask> mask, PaintMap counted);

    const Mask& mask() const { return *m_mask; }
    const PaintMap& countedPaint() const { return m_counted; }

    std::size_t countedPatches() const { return m_covered.size(); }
    float countedArea() const { return m_countedArea; }
    /// An estimate of the integral of the mask's weight over the counted patches.
    float weightedArea() const { return m_weightedArea; }

    /// These three also cover the rest of the surface, whose patches are made on first use.
    std::size_t allPatches() const { return m_covered.size() + rest().patches.size(); }
    std::span<const uint32_t> triangles(std::size_t patch) const;
    /// For each patch, whether its paint may differ between maps `a` and `b`.
    std::vector<bool> touched(const PaintMap& a, const PaintMap& b) const;

    /// The soft edges under a density map; null if the groom has none.
    std::shared_ptr<const MaskEdges> edgesUnder(const PaintMap& paint) const;
    /// For each patch, whether its roots may differ between two density maps: by their paint, or by edges
    /// nearby.
    std::vector<bool> touched(const MaskEdges& a, const MaskEdges& b) const;

    /// The integral of the weight over a patch under any paint, estimated from `samples` samples per square
    /// metre.
    double weightedArea(std::size_t patch, const PaintMap& paint, double samples) const;

private:
    using Groups = std::vector<std::vector<uint32_t>>;
    struct Rest {
        Groups patches;
        std::vector<uint32_t> patchOfTriangle;
        std::vector<Bounds> boundsOfPatch;
    };

    Groups gather(bool covered, float& area) const;
    const Rest& rest() const;

    std::shared_ptr<const Mask> m_mask;
    PaintMap m_counted;
    float m_countedArea = 0;
    float m_weightedArea = 0;
    Groups m_covered;
    Lazy<Rest> m_rest;
    std::shared_ptr<const MaskEdges> m_countedEdges;
    /// Kept because each kind of root asks for the same edges in turn, and the next dab changes few of them.
    mutable std::shared_ptr<const MaskEdges> m_latestEdges;
    mutable std::mutex m_edgesMutex;
};

} // namespace coif
