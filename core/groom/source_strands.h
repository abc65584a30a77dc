#pragma once

#include "core/groom/roots.h"
#include "core/groom/strands.h"

namespace coif {

/// Strands from a file, with what binding needs of them.
struct SourceStrands {
    Strands strands; ///< In the space that the groom lives in.
    RootSet roots;   ///< On no triangle.
    Bounds bounds;
    uint32_t mostPoints = 2; ///< Of any one strand.
};

/// `stretch` is the entity's scale, which strands from a file share with the mesh that they were made for.
SourceStrands adoptStrands(Strands strands, const mat3& stretch);

/// How far along its strand each point is, from 0 to 1, in the 16 bits that the GPU keeps.
void arcFractions(std::span<const vec3> strand, std::vector<float>& fractions);

} // namespace coif
