#pragma once

#include "core/groom/curves/strand_bones.h"
#include "core/groom/evaluate/groom_curves.h"

#include <span>

namespace coif {

class Grower;

/// The skin weights at the roots of the strands that curvesOf() returns, or of the guides if no strands are
/// requested. The bones are those of the mesh's file, never those of a test move.
StrandBones bonesAtRoots(std::span<const NamedGroom> grooms, CurveRequest wishes, const Document& document,
                         Grower& grower, const Progress& progress);

} // namespace coif
