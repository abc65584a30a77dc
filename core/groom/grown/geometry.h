#pragma once

#include "core/groom/binding/divided_binding.h"
#include "core/groom/roots/source_strands.h"
#include "core/groom/sculpt/sculpted_guides.h"
#include "core/groom/ties/tied_guides.h"

namespace coif {

/// One kind of root on a mesh: those of the strands, of the guides, or of one level of clumps.
struct Scattering {
    std::shared_ptr<const RootField> field;
    std::shared_ptr<const PaintedRoots> painted;
};

/// The results of growth's stages. Geometries that have the same inputs to a stage share its result, so
/// comparing pointers tells what changed.
struct GroomGeometry {
    std::shared_ptr<const Surface> surface; ///< Null for imported strands whose entity has no mesh.
    PaintAndSculpt paintAndSculpt;          ///< The groom's, transferred to `surface`.
    std::shared_ptr<const Obstacles> obstacles;
    std::shared_ptr<const Mask> mask; ///< Null for imported strands.
    std::vector<Scattering> scatterings;
    std::shared_ptr<const RootSet> roots;
    std::shared_ptr<const GeneratedGuides> generated; ///< With the ties applied.
    std::vector<PlacedTie> ties;
    std::shared_ptr<const SculptedGuides> sculpted;
    std::shared_ptr<const Guides> unsculpted; ///< The guides as the fields, the maps and the ties shape them.
    std::shared_ptr<const Guides> guides;
    std::shared_ptr<const DividedBinding> divided;
    std::shared_ptr<const Binding> binding;      ///< That of `divided`.
    std::shared_ptr<const SourceStrands> source; ///< Null for grown strands.
    /// A binding can reuse the chunks of an earlier one only if both have the same value here.
    uint64_t bindingLineage = 0;
    float meshSize = 1;
    float rootDensity = 0; ///< Roots per square metre where the density map is 1. 0 for imported strands.
    double generateMs = 0;
    QStringList warnings;
};

} // namespace coif
