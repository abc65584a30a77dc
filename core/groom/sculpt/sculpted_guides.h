#pragma once

#include "core/groom/guides/generated_guides.h"
#include "core/groom/sculpt/guide_curve.h"

namespace coif {

/// The anchors of a layer that one guide takes its edit from.
struct AnchorLink {
    uvec3 anchors{0};
    vec3 weights{0};
};

/// A sculpt layer, with a link from each of the current guides to the layer's anchors.
struct LinkedLayer {
    SculptLayer layer;
    std::shared_ptr<const std::vector<AnchorLink>> links;
    bool isExact = false; ///< The layer's anchors are exactly the current guides' roots, in order.

    /// Whether the layer is active, and has an edit for this guide.
    bool changes(std::size_t guide) const;
    /// The blend of the edits at a guide's anchors. Its turns are in the mesh's space.
    GuideEdit editOf(std::size_t guide, std::size_t steps) const;
};

/// A groom's guides with its sculpt layers applied.
class SculptedGuides {
public:
    /// Reshapes only the guides whose edits differ from those of `earlier`, which may be null.
    SculptedGuides(std::shared_ptr<const GeneratedGuides> generated, const PaintAndSculpt& paintAndSculpt,
                   const SculptedGuides* earlier, const Progress& progress);

    const GeneratedGuides& generated() const { return *m_generated; }
    /// The same object as the generated guides if nothing is sculpted or frozen.
    const std::shared_ptr<const Guides>& guides() const { return m_guides; }

    /// One for each of PaintAndSculpt::layers, in the same order.
    std::span<const LinkedLayer> layers() const { return std::span(m_layers).first(m_layers.size() - 1); }
    const LinkedLayer& frozen() const { return m_layers.back(); }

    /// A guide with the lowest `layerCount` layers applied, before it is pushed out of the skin.
    GuideCurve withLayers(std::size_t guide, std::size_t layerCount) const;

    /// Converts a turn from the mesh's space to the groom's, or back. The two differ where the entity's scale
    /// is negative.
    vec3 mirrored(vec3 turn) const { return turn * m_mirroring; }

private:
    LinkedLayer linked(const SculptLayer& layer, const SculptedGuides* earlier) const;
    std::vector<bool> changedGuides(const SculptedGuides* earlier) const;
    void reshape(Guides& guides, std::size_t guide) const;

    std::shared_ptr<const GeneratedGuides> m_generated;
    vec3 m_mirroring;
    std::vector<LinkedLayer> m_layers; ///< The last is PaintAndSculpt::frozen.
    std::shared_ptr<const Guides> m_guides;
};

/// Resamples a layer so that it has one anchor at each current guide, and the same effect on those guides.
SculptLayer anchoredAtGuides(const LinkedLayer& linked, const GeneratedGuides& generated);

} // namespace coif
