#pragma once

#include "core/groom/surface/surface.h"

namespace coif {

/// A file's strands stay in their entity's space, where no head is looked for.
enum class MirrorUse { GrownHair, FileStrands };

/// The reflection across the plane at this x.
mat4 reflectionAcross(float x);
/// The x of the mirror plane of something with these bounds: 0, unless it lies well to one side.
float middleOf(const Bounds& bounds);

/// The reflection across the mesh's X axis, in the surface's space. The mirror plane is x = 0, with two
/// exceptions: it goes through the nose of a head whose nose is off that plane, and through the middle of any
/// other mesh that lies well to one side. On a head that does not face +Z, the plane is the one between its
/// left and its right.
mat4 mirrorOf(const Surface& surface, MirrorUse use);

} // namespace coif
