#pragma once

#include "core/groom/binding/binding.h"
#include "core/groom/roots/source_strands.h"
#include "core/groom/sculpt/sculpted_guides.h"

namespace coif {

/// One kind of root on a mesh: those of the strands, the guides, the clumps or the sub-clumps.
struct Scattering {
    std::shared_ptr<const RootField> field;
    std::shared_ptr<const PaintedRoots> painted;
};

/// The results of growth's stages. Each is shared with every other geometry that has the same inputs to it,
/// so comparing pointers tells what changed.
struct GroomGeometry {
    std::shared_ptr<const Surface> surface; ///< Null for strands from a file whose entity has no mesh.
    PaintAndSculpt paintAndSculpt;          ///< The groom's, fitted to the surface.
    std::shared_ptr<const Obstacles> obstacles;
    std::shared_ptr<const Mask> mask; ///< Null for strands from a file.
    std::array<Scattering, 4> scatterings;
    std::shared_ptr<const RootSet> roots;
    std::shared_ptr<const GeneratedGuides> generated;
    std::shared_ptr<const SculptedGuides> sculpted;
    std::shared_ptr<const Guides> unsculpted; ///< The guides as the fields and the maps alone shape them.
    std::shared_ptr<const Guides> guides;
    std::shared_ptr<const Binding> binding;
    std::shared_ptr<const SourceStrands> source; ///< Null for grown strands.
    uint64_t bindingLineage = 0;                 ///< A binding can build on another only if this is the same.
    float meshSize = 1;
    float rootDensity = 0; ///< A square metre, where the density is 1. 0 for strands from a file.
    double generateMs = 0;
    QStringList warnings;
};

} // namespace coif
