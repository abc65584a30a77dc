#pragma once

#include "core/base/progress.h"
#include "core/groom/coat/body_clues.h"
#include "core/model/scene/coat.h"

namespace coif {

struct FoundBody {
    BodyMarks marks; ///< In the space of the mesh that was searched.
    bool standsOnFourLegs = false;
};

/// Finds an upright animal that faces any way: by its shape if it stands on four legs, and else by its
/// skeleton.
std::optional<FoundBody> findBody(const Mesh& mesh, const BodyClues& clues, const Progress& progress);

} // namespace coif
