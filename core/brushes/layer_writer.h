#pragma once

#include "core/groom/grown/geometry.h"

namespace coif {

/// For each guide, whether an edit may touch it. Empty for all.
using GuideFilter = std::vector<bool>;

inline bool allows(const GuideFilter& filter, std::size_t guide) {
    return filter.empty() || filter[guide];
}

/// Gathers new shapes for guides, and stores them as the edits of one sculpt layer.
class LayerWriter {
public:
    /// `paintAndSculpt` must equal the geometry's, apart from new, empty layers on top. With no `index`, it
    /// writes PaintAndSculpt::frozen.
    LayerWriter(const GroomGeometry& geometry, PaintAndSculpt& paintAndSculpt,
                std::optional<std::size_t> index);

    /// These may be called for different guides at once.
    void setShape(std::size_t guide, const GuideCurve& shape);
    /// Lays a guide along a path that starts at its root, and gives it the path's length.
    void setPath(std::size_t guide, std::span<const vec3> path);
    /// Does nothing if the guide is already so.
    void setFrozen(std::size_t guide, bool isFrozen);

    /// Returns how many guides it changed.
    std::size_t store();

private:
    const GroomGeometry& m_geometry;
    std::optional<std::size_t> m_index;
    SculptLayer& m_layer;
    std::vector<std::optional<SparseArray<GuideEdit>::Change>> m_changes;
};

/// Takes guides out of the groom, by their indices, as long as one is left. Returns how many.
std::size_t deleteGuides(const GroomGeometry& geometry, std::span<const std::size_t> guides,
                         SculptLayer& layer);

} // namespace coif
