#pragma once

#include "core/groom/guides/generated_guides.h"
#include "core/groom/sculpt/guide_curve.h"

namespace coif {

/// The anchors of a layer that one guide takes its edit from.
struct AnchorLink {
    uvec3 anchors{0};
    vec3 weights{0};
};

/// A sculpt layer, laid on the guides that there are now.
struct LinkedLayer {
    SculptLayer layer;
    std::shared_ptr<const std::vector<AnchorLink>> links;
    bool isExact = false; ///< Its anchors are these very guides, in order.

    /// Turns are in the mesh's space.
    GuideEdit editOf(std::size_t guide, std::size_t steps) const;
};

/// A groom's guides with its sculpt layers applied.
class SculptedGuides {
public:
    /// Reshapes only the guides whose edits differ from those of `earlier`, which may be null.
    SculptedGuides(std::shared_ptr<const GeneratedGuides> generated, const PaintAndSculpt& paintAndSculpt,
                   const SculptedGuides* earlier, const Progress& progress);

    const GeneratedGuides& generated() const { return *m_generated; }
    /// The planting's own if nothing is sculpted or frozen.
    const std::shared_ptr<const Guides>& guides() const { return m_guides; }

    /// In step with the handwork's.
    std::span<const LinkedLayer> layers() const { return std::span(m_layers).first(m_layers.size() - 1); }
    const LinkedLayer& frozen() const { return m_layers.back(); }

    /// A guide under the lowest so many layers, before it is kept out of the skin.
    GuideCurve shapedBy(std::size_t guide, std::size_t layerCount) const;

    /// Between the mesh's space and the one that the hair grows in, either way.
    vec3 mirrored(vec3 turn) const { return turn * m_mirroring; }

private:
    LinkedLayer linked(const SculptLayer& layer, const SculptedGuides* earlier) const;
    std::vector<bool> changedGuides(const SculptedGuides* earlier) const;
    void reshape(Guides& guides, std::size_t guide) const;

    std::shared_ptr<const GeneratedGuides> m_generated;
    vec3 m_mirroring;
    std::vector<LinkedLayer> m_layers; ///< The frozen one last.
    std::shared_ptr<const Guides> m_guides;
};

/// The layer with one anchor at each of the guides, and the same effect on them.
SculptLayer anchoredAtGuides(const LinkedLayer& linked, const GeneratedGuides& generated);

} // namespace coif
