#pragma once

#include "core/groom/binding.h"
#include "core/groom/source_strands.h"

namespace coif {

/// The results of growth's stages. Each is shared with every other geometry that has the same inputs to it,
/// so comparing pointers tells what changed.
struct GroomGeometry {
    std::shared_ptr<const Obstacles> obstacles;
    std::shared_ptr<const Mask> mask; ///< Null for strands from a file.
    std::shared_ptr<const RootSet> roots;
    std::shared_ptr<const Guides> guides;
    std::shared_ptr<const Binding> binding;
    std::shared_ptr<const SourceStrands> source; ///< Null for grown strands.

    float meshSize = 1;
    double generateMs = 0;
    QStringList warnings;
};

} // namespace coif
