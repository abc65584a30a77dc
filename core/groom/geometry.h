#pragma once

#include "core/groom/binding.h"
#include "core/groom/source_strands.h"
#include "core/scene/handwork.h"

namespace coif {

/// The results of growth's stages. Each is shared with every other geometry that has the same inputs to it,
/// so comparing pointers tells what changed.
struct GroomGeometry {
    std::shared_ptr<const Surface> surface; ///< Null for strands from a file whose entity has no mesh.
    Handwork handwork;                      ///< The groom's, fitted to the surface.
    std::shared_ptr<const Obstacles> obstacles;
    std::shared_ptr<const Mask> mask; ///< Null for strands from a file.
    std::shared_ptr<const RootSet> roots;
    std::shared_ptr<const Guides>
        unsculpted; ///< The same guides, as the fields and the maps alone shape them.
    std::shared_ptr<const Guides> guides;
    std::shared_ptr<const Binding> binding;
    std::shared_ptr<const SourceStrands> source; ///< Null for grown strands.

    std::shared_ptr<const struct GrowthMemory> memory; ///< What lets the next growth redo only what changed.
    float meshSize = 1;
    double generateMs = 0;
    QStringList warnings;
};

} // namespace coif
