#pragma once

#include "core/groom/grown/geometry.h"
#include "core/groom/grown/grown_groom.h"

namespace coif {

/// Which side is copied onto the other.
enum class MirrorFrom { PlusX, MinusX, BothSides };

/// Mirrors the paint and sculpt data of one groom.
class Mirroring {
public:
    /// The geometry must outlive this.
    Mirroring(const GroomGeometry& geometry, MirrorFrom from);

    /// The geometry must have a surface.
    PaintMap of(const PaintMap& map, const Progress& progress) const;
    /// With one side copied, the points of that side and their images.
    Shared<std::vector<SkinPoint>> of(const Shared<std::vector<SkinPoint>>& points) const;
    SkinPoint imageOf(const SkinPoint& point) const;

    /// Mirrors a layer in two steps, between which the groom must be grown again. The first changes which
    /// guides there are. The second gives the guides of `now` the shapes that their twins have in this
    /// geometry, which holds even where the hair under the layer is not symmetrical.
    void mirrorGuideLists(SculptLayer& layer) const;
    void mirrorEdits(SculptLayer& layer, std::size_t index, const GroomGeometry& now) const;
    /// After those, gives each strand the cut of the one that was rooted nearest to its image. `before` has
    /// this geometry, and `regrow` grows the groom with `layers` as they then are.
    void mirrorCuts(std::span<SculptLayer> layers, const GrownGroom& before,
                    const std::function<GrownGroom()>& regrow, const Progress& progress) const;

private:
    /// Whether a point is on a side that takes the other's data.
    bool isReplaced(vec3 point) const;

    const GroomGeometry& m_geometry;
    MirrorFrom m_from;
    mat4 m_mirror;
};

} // namespace coif
