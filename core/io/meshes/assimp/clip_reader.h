#pragma once

#include "core/model/mesh/rig.h"

#include <QHash>
#include <QStringList>

struct aiScene;

namespace coif {

/// Maps the names in a file's animation channels to the joints and blend shapes that they move.
struct ClipTargets {
    /// The blend shapes of one part.
    struct Shapes {
        QStringList names; ///< The names of the part's node and of its mesh.
        uint32_t first = 0;
        uint32_t count = 0;
    };

    QHash<QString, uint32_t> joints;
    std::vector<Shapes> shapes;
};

/// The file's animations that move any of the targets. Keys that are not finite or out of order are skipped.
std::vector<Clip> readClips(const aiScene& scene, const ClipTargets& targets);

} // namespace coif
